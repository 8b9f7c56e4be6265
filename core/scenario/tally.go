package scenario

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Earned is one line of experience. Side and Figure are set if it is personal.
type Earned struct {
	Award  string `json:"award,omitempty"`
	Label  string `json:"label"`
	XP     int    `json:"xp"` // each
	Count  int    `json:"count"`
	Side   string `json:"side,omitempty"`
	Figure string `json:"figure,omitempty"`
}

// KillLine is the experience for killing creatures of one kind.
func KillLine(name string, tags []string, xp, count int) Earned {
	return Earned{Label: name + " " + script.Undoing(tags), XP: xp, Count: count}
}

// Worth is the XP of the whole line.
func (e Earned) Worth() int { return e.XP * e.Count }

// Fact shows the line with its arithmetic.
func (e Earned) Fact() sheet.Fact {
	fact := sheet.Fact{Label: e.Label, Value: fmt.Sprintf("%+d", e.Worth())}
	if e.Count > 1 {
		fact.Detail = fmt.Sprintf("%d × %d", e.Count, e.XP)
	}
	return fact
}

// earnedBy makes the line personal, if there is a figure.
func (e Earned) earnedBy(f *Figure) Earned {
	if f != nil {
		e.Side, e.Figure = f.Side, f.ID
	}
	return e
}

// Total adds up the lines that everybody shares and those of one side.
func Total(lines []Earned, side string) int {
	total := 0
	for _, line := range lines {
		if line.Side == "" || line.Side == side {
			total += line.Worth()
		}
	}
	return total
}

// awarded counts how often an award has been earned.
func awarded(lines []Earned, id string) int {
	count := 0
	for _, e := range lines {
		if e.Award == id {
			count += e.Count
		}
	}
	return count
}

func merge(lines []Earned, line Earned) []Earned {
	for i, old := range lines {
		if old.Count = line.Count; old == line {
			lines[i].Count += line.Count
			return lines
		}
	}
	return append(lines, line)
}

// Tally books the experience of the game in hand.
type Tally struct {
	game    *Game
	earned  *[]Earned
	hooks   func() script.Hooks
	host    Host
	query   Query
	journal *Journal
}

// Tally is the part that books experience.
func (r *Runner) Tally() Tally {
	return Tally{r.Game, &r.Earned, r.Hooks, r.Host, r.Query(), &r.Journal}
}

// Award finds a line of the game's experience list.
func (t Tally) Award(id string) (script.Award, error) {
	awards := t.hooks().Awards
	if i := slices.IndexFunc(awards, func(a script.Award) bool { return a.ID == id }); i >= 0 {
		return awards[i], nil
	}
	return script.Award{}, fmt.Errorf("this scenario has no objective %q", id)
}

// Spent reports whether an award has been earned as often as it can be.
func (t Tally) Spent(a script.Award) bool { return awarded(*t.earned, a.ID) >= a.Limit() }

// Unclaimed lists the open objectives that players may know of.
func (t Tally) Unclaimed() []script.Award {
	return slices.DeleteFunc(t.hooks().Awards, func(a script.Award) bool {
		return a.Secret || a.XP == 0 && t.game.Custom == nil || t.Spent(a)
	})
}

// Earn books a line of experience.
func (t Tally) Earn(line Earned) {
	if line.Count <= 0 || !t.journal.budget.Keep(line.Label) {
		return
	}
	*t.earned = merge(*t.earned, line)
	label := line.Label
	if f := t.game.FigureByID(line.Figure); f != nil && strings.HasSuffix(f.Name, ")") {
		label += ", for " + f.Name
	} else if f != nil {
		label += " (" + f.Name + ")"
	}
	if line.XP != 0 {
		t.journal.Tellf(sheet.LineReward, "%s: %+d XP.", label, line.Worth())
	}
}

// EarnAward books an award, no more often than it allows. With a figure it is
// personal, and the limit is that figure's own.
func (t Tally) EarnAward(award script.Award, count int, f *Figure) {
	line, left := Earned{Award: award.ID, Label: award.Label, XP: award.XP}.earnedBy(f), award.Limit()
	for _, e := range *t.earned {
		if e.Award == award.ID && e.Figure == line.Figure {
			left -= e.Count
		}
	}
	line.Count = min(count, left)
	t.Earn(line)
}

func (t Tally) award(s ScriptStep, e *script.GiveAward) error {
	award, err := t.Award(e.ID)
	if err == nil {
		t.EarnAward(award, t.query.Amount(max(e.Count, 1), e.Times, s.Context), s.earner(e.Personal))
	}
	return err
}

func (t Tally) xp(s ScriptStep, e *script.XP) error {
	t.Earn(Earned{Label: s.Fill(e.Text), XP: e.Points, Count: t.query.Amount(1, e.Times, s.Context)}.earnedBy(s.earner(e.Personal)))
	return nil
}

func (s ScriptStep) earner(personal bool) *Figure {
	if personal {
		return s.Subject
	}
	return nil
}

// Lines itemises the experience so far. Kills are read off the table, so an
// enemy that is put back on it stops paying.
func (t Tally) Lines() []Earned {
	var lines []Earned
	for _, f := range t.query.Matching(&script.Filter{Who: script.Enemies, Places: []sheet.Place{sheet.Down}}, Context{}) {
		if model, ok := t.host.Profile(f.Profile); ok && f.XP != 0 {
			lines = merge(lines, KillLine(model.Name, model.Tags, f.XP, 1))
		}
	}
	for _, line := range *t.earned {
		if line.XP != 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// Named lists the enemies of the game that are somebody in particular.
func (t Tally) Named() (names []string) {
	for _, f := range t.query.Matching(&script.Filter{Who: script.Enemies, Places: sheet.Places, Tags: []string{script.Named}}, Context{}) {
		names = append(names, f.Name)
	}
	return names
}

// Facts shows the tally, each personal line under its figure's name.
func (t Tally) Facts() []sheet.Fact {
	var facts []sheet.Fact
	for _, line := range t.Lines() {
		fact := line.Fact()
		if f := t.game.FigureByID(line.Figure); f != nil {
			fact.Label = f.Name + ": " + fact.Label
		}
		facts = append(facts, fact)
	}
	return facts
}

// Summary is Facts with the total that all share. What one figure alone earned follows that.
func (t Tally) Summary() (facts []sheet.Fact, total int) {
	var personal []sheet.Fact
	lines := t.Lines()
	for i, fact := range t.Facts() {
		if lines[i].Side == "" {
			facts = append(facts, fact)
		} else {
			personal = append(personal, fact)
		}
	}
	if t.query.sides() == 1 {
		// With one band, nothing is earned apart.
		facts, personal, lines = t.Facts(), nil, shared(lines)
	}
	if total = Total(lines, ""); total != 0 {
		label := "In all"
		if len(personal) > 0 {
			label = "Shared by all"
		}
		facts = append(facts, sheet.Fact{Label: label, Value: fmt.Sprintf("%d XP", total)})
	}
	return append(facts, personal...), total
}

func shared(lines []Earned) []Earned {
	for i := range lines {
		lines[i].Side = ""
	}
	return lines
}

// Cast is the part that each hero has played in the game, and how many enemies have been slain.
func (t Tally) Cast() (cast []sheet.Part, slain int) {
	kind := func(f *Figure) string {
		if f == nil || f.Hero {
			return ""
		}
		model, _ := t.host.Profile(f.Profile)
		return model.Name
	}
	lines := t.Lines()
	for _, f := range t.game.Figures {
		if !f.Hero || f.Place == sheet.Away {
			continue
		}
		part := sheet.Part{ID: f.ID, Name: f.Name, Down: f.Place == sheet.Down || f.Place == sheet.Dead, By: kind(t.game.FigureByID(f.FelledBy))}
		for _, line := range lines {
			if line.Figure == f.ID || line.Side == f.ID {
				part.XP += line.Worth()
			}
		}
		cast = append(cast, part)
	}
	for _, f := range t.game.Figures {
		if !f.slain() {
			continue
		}
		slain++
		if i := slices.IndexFunc(cast, func(p sheet.Part) bool { return p.ID == f.FelledBy }); i >= 0 {
			cast[i].Slew = append(cast[i].Slew, kind(f))
		}
	}
	return cast, slain
}
