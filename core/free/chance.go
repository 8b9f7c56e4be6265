package free

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/dice"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Random leaves a figure or a place on the table to chance.
type Random struct {
	// What is hero, model, enemy, figure, edge, corner or direction.
	What string `json:"what"`
	// Band narrows a figure to one band, by its name.
	Band string `json:"band,omitempty"`
}

// Verb implements Command.
func (Random) Verb() string { return "random" }

var kindOfOne = map[string]Kind{"hero": Heroes, "model": Heroes, "enemy": Enemies, "figure": Everyone}

// Check implements Command.
func (c Random) Check(r *Rolls) error {
	switch what := text.ID(c.What); {
	case placeTable(what) != nil:
	case kindOfOne[what] == "":
		return text.Refuse("Chance can pick a %s, enemy, figure, edge, corner or direction.", r.game.Noun())
	case len(c.candidates(r)) == 0 && c.Band != "":
		return text.Refuse("No band called %q has anyone in play.", text.Clip(c.Band))
	case len(c.candidates(r)) == 0:
		return text.Refuse("There is no %s in play.", what)
	}
	return r.run.Idle()
}

func (c Random) candidates(r *Rolls) []Figure {
	return slice.Filter(ofKind(r.figures(), kindOfOne[text.ID(c.What)]), func(f Figure) bool {
		return c.Band == "" || text.Alike(f.Band, c.Band)
	})
}

// Apply implements Command.
func (c Random) Apply(r *Rolls) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	what := text.ID(c.What)
	step := scenario.Frame{Kind: taskPlace, Ref: what}
	if placeTable(what) == nil {
		step.Kind = taskFigure
		for _, f := range c.candidates(r) {
			step.Picks = append(step.Picks, f.ID)
		}
	}
	return r.call("A random "+what, step)
}

// stillThere lists those of a step's candidates who are still in play.
func (r *Rolls) stillThere(st scenario.ScriptStep) []Figure {
	return slice.Filter(r.figures(), func(f Figure) bool { return slices.Contains(st.Picks, f.ID) })
}

func (r *Rolls) askFigure(st scenario.ScriptStep) *sheet.Prompt {
	candidates := r.stillThere(st)
	if len(candidates) < 2 {
		return nil
	}
	p := &sheet.Prompt{Kind: sheet.Pick, Title: "A random " + st.Ref, Random: true, Min: 1, Max: 1}
	for _, f := range candidates {
		p.Options = append(p.Options, sheet.Option{ID: f.ID, Label: fullName(f, candidates)})
	}
	return p
}

// fullName adds the band to a name that two figures share.
func fullName(f Figure, all []Figure) string {
	if slices.ContainsFunc(all, func(other Figure) bool { return other.Name == f.Name && other.Band != f.Band }) {
		return f.Name + " (" + f.Band + ")"
	}
	return f.Name
}

func (r *Rolls) doFigure(st scenario.ScriptStep, a scenario.Answer) error {
	candidates := r.stillThere(st)
	for _, f := range candidates {
		if len(candidates) == 1 || slices.Contains(a.Picks, f.ID) {
			r.run.Journal.Tellf(sheet.LineAnswer, "Chance falls on %s.", fullName(f, candidates))
		}
	}
	return nil
}

var places = []string{"edge", "corner", "direction"}

// placeTable is how a place is rolled for, or nil. Twelve o'clock points to the top edge.
func placeTable(what string) *script.Table {
	var rows []string
	die := dice.D20
	switch what {
	case "edge":
		rows = []string{"The top edge", "The right edge", "The bottom edge", "The left edge"}
	case "corner":
		rows = []string{"Top left", "Top right", "Bottom right", "Bottom left"}
	case "direction":
		die.Sides = 12
		for hour := 1; hour <= die.Sides; hour++ {
			rows = append(rows, fmt.Sprintf("%d o'clock", hour))
		}
	default:
		return nil
	}
	table, span := &script.Table{Title: "Random " + what, Dice: die}, die.Sides/len(rows)
	for i, title := range rows {
		table.Rows = append(table.Rows, script.Row{From: i*span + 1, To: (i + 1) * span, Title: title})
	}
	return table
}

func askPlace(st scenario.ScriptStep) *sheet.Prompt {
	table := placeTable(st.Ref)
	if table == nil {
		return nil
	}
	p := &sheet.Prompt{Kind: sheet.RollDice, Title: table.Title, Dice: sheet.DiceOf(table.Dice)}
	if len(table.Rows) == table.Dice.Sides {
		p.Text = "The die is the hour on a clock, with 12 towards the top edge."
	} else {
		p.Rows = table.Facts()
	}
	return p
}

func (r *Rolls) doPlace(st scenario.ScriptStep, a scenario.Answer) error {
	if table := placeTable(st.Ref); len(a.Dice) > 0 {
		row := table.Row(a.Dice[0])
		r.run.Journal.Tellf(sheet.LineAnswer, "%s, %d: %s.", table.Title, a.Dice[0], cmp.Or(row.Title, strings.TrimSuffix(row.Text, ".")))
	}
	return nil
}
