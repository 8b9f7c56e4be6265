package scenario

import (
	"fmt"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Award finds a line of the present game's experience list.
func (r *Runner) Award(id string) (script.Award, error) {
	awards := r.Hooks().Awards
	if i := slices.IndexFunc(awards, func(a script.Award) bool { return a.ID == id }); i >= 0 {
		return awards[i], nil
	}
	return script.Award{}, fmt.Errorf("this scenario has no objective %q", id)
}

// Awarded counts how often an award has been earned.
func (r *Runner) Awarded(id string) int {
	count := 0
	for _, e := range r.Earned {
		if e.Award == id {
			count += e.Count
		}
	}
	return count
}

// Earn books a line of experience.
func (r *Runner) Earn(line Earned) {
	if line.Count <= 0 {
		return
	}
	r.Earned = merge(r.Earned, line)
	label := line.Label
	if f := r.FigureByID(line.Figure); f != nil {
		label += " (" + f.Name + ")"
	}
	if line.XP != 0 {
		r.Tellf(sheet.LineReward, "%s: %+d XP.", label, line.XP*line.Count)
	}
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

// EarnAward books an award, no more often than it allows. With a figure it is
// personal, and the limit is that figure's own.
func (r *Runner) EarnAward(award script.Award, count int, f *Figure) {
	line := Earned{Award: award.ID, Label: award.Label, XP: award.XP}
	if f != nil {
		line.Side, line.Figure = f.Side, f.ID
	}
	left := award.Limit()
	for _, e := range r.Earned {
		if e.Award == award.ID && e.Figure == line.Figure {
			left -= e.Count
		}
	}
	line.Count = min(count, left)
	r.Earn(line)
}

func (r *Runner) doAward(s Step, _ Answer) error {
	award, err := r.Award(s.Effect.Award)
	if err == nil {
		r.EarnAward(award, r.Amount(s, max(s.Effect.Count, 1)), s.earner())
	}
	return err
}

func (r *Runner) doXP(s Step) {
	line := Earned{Label: s.Fill(s.Effect.Text), XP: s.Effect.XP, Count: r.Amount(s, 1)}
	if f := s.earner(); f != nil {
		line.Side, line.Figure = f.Side, f.ID
	}
	r.Earn(line)
}

func (s Step) earner() *Figure {
	if s.Effect.Personal {
		return s.Subject
	}
	return nil
}

// Tally itemises the experience so far. Kills are read off the table, so an
// enemy that is put back on it stops paying.
func (r *Runner) Tally() []Earned {
	var lines []Earned
	for _, f := range r.Matching(&script.Filter{Who: script.Enemies, Places: []sheet.Place{sheet.Down}}, Context{}) {
		if model, ok := r.Host.Profile(f.Profile); ok && f.XP != 0 {
			lines = merge(lines, KillLine(model.Name, f.XP, 1))
		}
	}
	for _, line := range r.Earned {
		if line.XP != 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// KillLine is the experience for killing creatures of one kind.
func KillLine(name string, xp, count int) Earned {
	return Earned{Label: name + " killed", XP: xp, Count: count}
}

// Total adds up the lines that everybody shares and those of one side.
func Total(lines []Earned, side string) int {
	total := 0
	for _, line := range lines {
		if line.Side == "" || line.Side == side {
			total += line.XP * line.Count
		}
	}
	return total
}

// Fact shows the line with its arithmetic.
func (e Earned) Fact() sheet.Fact {
	fact := sheet.Fact{Label: e.Label, Value: fmt.Sprintf("%+d", e.XP*e.Count)}
	if e.Count > 1 {
		fact.Detail = fmt.Sprintf("%d × %d", e.Count, e.XP)
	}
	return fact
}

// Unclaimed lists the open objectives that players may know of.
func (r *Runner) Unclaimed() []script.Award {
	return slices.DeleteFunc(r.Hooks().Awards, func(a script.Award) bool {
		return a.Secret || a.XP == 0 && r.Game.Custom == nil || r.Awarded(a.ID) >= a.Limit()
	})
}

// TallyFacts shows the tally, each personal line under its figure's name.
func (r *Runner) TallyFacts() []sheet.Fact {
	var facts []sheet.Fact
	for _, line := range r.Tally() {
		fact := line.Fact()
		if f := r.FigureByID(line.Figure); f != nil {
			fact.Label = f.Name + ": " + fact.Label
		}
		facts = append(facts, fact)
	}
	return facts
}

// MaxLabel is the longest title, objective or reason, in characters.
const MaxLabel = 200
