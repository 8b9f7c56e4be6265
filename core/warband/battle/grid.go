package battle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

// Grid is the check that figures take turn after turn, by one of the scenario's actions.
type Grid struct {
	*catalog.Check
	Difficulty int

	action string
	battle *Battle
}

// Grid finds that of the game on the table.
func (b *Battle) Grid() (Grid, error) {
	if err := b.run.Game.Playing(); err != nil {
		return Grid{}, err
	}
	id := b.season.Stage().Grid
	for _, action := range b.run.Hooks().Actions {
		if test := script.FirstTest(b.run.Library.Opening(action.Do)); action.ID == id && test != nil {
			if name, target := testOf(test); b.catalog.Test(name) != nil {
				check := b.catalog.Test(name)
				return Grid{check, target + b.run.Query().Count(check.Harder, scenario.Context{}), id, b}, nil
			}
		}
	}
	return Grid{}, errors.New("this scenario has no test that figures take as they activate")
}

// Row is one figure's place in the grid.
type Row struct {
	Grid
	Figure *scenario.Figure
}

// Row finds a figure that takes the grid's check.
func (b *Battle) Row(key string) (Row, error) {
	grid, err := b.Grid()
	f, unknown := b.run.Game.Figure(key)
	if err = cmp.Or(err, unknown); err == nil && (!f.Hero || f.Place != sheet.OnTable) {
		err = fmt.Errorf("%s takes no such test", f.Name)
	}
	return Row{grid, f}, err
}

// Rows lists the players' figures that are on the table.
func (g Grid) Rows() []Row {
	return slice.Map(g.battle.run.Query().HeroesAt(sheet.OnTable), func(f *scenario.Figure) Row { return Row{g, f} })
}

func (r Row) stored() Tested { return (*r.battle.state).Tested[r.Figure.ID] }

func (r Row) store(t Tested) {
	state := *r.battle.state
	if state.Tested == nil {
		state.Tested = map[string]Tested{}
	}
	state.Tested[r.Figure.ID] = t
}

// Has reports whether a standing modifier is set, by its number.
func (r Row) Has(modifier int) bool { return slices.Contains(r.stored().Picks, strconv.Itoa(modifier)) }

// Applied lists all the modifiers that its next test would have.
func (r Row) Applied() []catalog.Modifier {
	return r.battle.applied(r.Check, r.Figure, r.stored().Picks)
}

// Outcome is the number of what its test came to in this turn, or 0. Taking its tick off clears that.
func (r Row) Outcome() int {
	if t, run := r.stored(), r.battle.run; t.Turn == run.Game.Turn && run.Activations().Acted(r.Figure.ID) {
		return t.Outcome
	}
	return 0
}

// Set switches a standing modifier.
func (r Row) Set(c command.SetModifier) (string, error) {
	if c.Modifier < 1 || c.Modifier > len(r.Modifiers) || !r.Modifiers[c.Modifier-1].Asked() {
		return "", fmt.Errorf("the test has no modifier %d to set", c.Modifier)
	}
	t, id, label := r.stored(), strconv.Itoa(c.Modifier), r.Figure.Name+": "+text.LowerFirst(r.Modifiers[c.Modifier-1].Label)
	if t.Picks = slice.Without(t.Picks, id); c.Off {
		label += " no longer"
	} else {
		t.Picks = append(t.Picks, id)
	}
	r.store(t)
	return label, nil
}

// CanTest says why the figure cannot take its test now.
func (r Row) CanTest() error {
	if r.Outcome() > 0 {
		return fmt.Errorf("%s has tested in this turn: undo that, or take the tick off to test again", r.Figure.Name)
	}
	return r.battle.run.Ready()
}

// Give tries the grid's action, and answers the check's questions from the row.
func (r Row) Give(c command.GiveOutcome) (string, error) {
	run := r.battle.run
	if err := cmp.Or(r.CanTest(), text.Within("an outcome", c.Outcome, 1, len(r.Outcomes))); err != nil {
		return "", err
	}
	run.Activations().Act(r.Figure, r.action)
	if _, err := run.Actions().Attempt(r.action, r.Figure.ID); err != nil {
		return "", err
	}
	given := false
	err := r.battle.answerWhile(func(top scenario.Frame) (scenario.Answer, bool) {
		if given || top.Verb != script.NameOf[*script.Test]() {
			return scenario.Answer{}, false
		}
		given = top.Kind == taskOutcome
		return scenario.Answer{Picks: r.stored().Picks, Choice: strconv.Itoa(c.Outcome)}, true
	})
	return r.Figure.Name + ": " + text.LowerFirst(r.Outcomes[c.Outcome-1].Label), err
}

// remember keeps what a figure's check came to, if it is the grid's.
func (b *Battle) remember(check *catalog.Check, step scenario.ScriptStep, outcome int) {
	if row, err := b.Row(step.Subject.ID); err == nil && row.Check == check {
		row.store(Tested{Picks: step.Picks, Turn: b.run.Game.Turn, Outcome: outcome})
	}
}
