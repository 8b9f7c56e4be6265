package rangers

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// A check's frame keeps the declared bonus in N and the face in Dice. Its Picks hold these marks.
const (
	markHeroic = "heroic" // an ability or spell has been used on it
	markAgain  = "again"  // it is a re-roll
)

const accept = "accept"

func (s *Session) askCheck(st step) *prompt {
	c := s.bestCheck(st.Subject, st.Effect)
	if c.sure {
		return nil
	}
	p := &prompt{
		Kind: sheet.RollDice, Title: st.Subject.Name + ": " + c.name(), Text: st.Fill(st.Effect.Text),
		Dice: []sheet.Die{{Sides: 20}},
		Rows: []sheet.Fact{{Label: "Adds", Value: c.bonus.Format(c.bonus.Effective() + float64(st.N)), Detail: c.bonus.Explain()}},
	}
	if slices.Contains(st.Picks, markAgain) {
		return p
	}
	p.Rows = append(p.Rows, sheet.Fact{Label: "Chance", Value: c.odds().String()})
	for _, e := range s.circumstances(st, c) {
		p.Extras = append(p.Extras, e.option)
	}
	for _, m := range s.helps(st.Subject, c.bonus.ID, BeforeCheck) {
		p.Extras = append(p.Extras, option{ID: m.id, Label: fmt.Sprintf("%s %+d", m.name, m.power.Bonus)})
	}
	for _, id := range slices.Sorted(maps.Keys(st.Effect.Test)) {
		for _, m := range s.helps(st.Subject, id, InsteadOfCheck) {
			p.Options = append(p.Options, m.option())
		}
	}
	return p
}

// circumstance is a bonus that only the player, looking at the table, can confirm.
type circumstance struct {
	option
	bonus int
}

func (s *Session) circumstances(st step, c check) []circumstance {
	var all []circumstance
	add := func(label string, bonus int) {
		all = append(all, circumstance{option{ID: "+" + strconv.Itoa(len(all)+1), Label: fmt.Sprintf("%s %+d", label, bonus)}, bonus})
	}
	for _, part := range c.bonus.Parts {
		if part.When != "" {
			add(part.Source+" "+strings.ReplaceAll(part.When, "-", " "), int(part.By))
		}
	}
	if st.Effect.Assist != 0 {
		for _, friend := range s.Run.Matching(&script.Filter{Others: true}, st.Context) {
			add(friend.Name+" helps", st.Effect.Assist)
		}
	}
	return all
}

func (s *Session) doCheck(st step, a answer) error {
	c := s.bestCheck(st.Subject, st.Effect)
	used := slices.Clone(a.Extras)
	for _, e := range s.circumstances(st, c) {
		if slices.Contains(used, e.ID) {
			used, st.N = without(used, e.ID), st.N+e.bonus
		}
	}
	if a.Choice != "" {
		used = []string{a.Choice}
	}
	if err := s.boost(&st, used); err != nil {
		return err
	}
	if len(a.Dice) == 0 || a.Choice != "" {
		s.Run.Tellf(sheet.LineRoll, "%s passes without a roll.", st.Subject.Name)
		s.Run.Conclude(st, scenario.Outcome{Passed: true, Best: true})
		return nil
	}
	st.Dice = a.Dice
	s.Run.Push(then(st, taskSecondChance))
	return nil
}

// boost spends means on a check and adds their bonuses to its frame.
func (s *Session) boost(st *step, ids []string) error {
	heroic := slices.Contains(st.Picks, markHeroic)
	powers, err := s.invoke(s.heroOf(st.Subject), ids, &heroic)
	for _, power := range powers {
		st.N += power.Bonus
	}
	if heroic && !slices.Contains(st.Picks, markHeroic) {
		st.Picks = append(st.Picks, markHeroic)
	}
	return err
}

func outcomeOf(st step, c check, extra int) scenario.Outcome {
	face := st.Dice[0]
	o := scenario.Outcome{Passed: c.passes(face, extra), Total: c.total(face, extra), Best: face == 20 && !st.Effect.ByTotal}
	if !o.Passed {
		o.Margin = max(c.target-o.Total, 0)
	}
	return o
}

// grade counts the steps that an outcome has climbed: none for a miss.
func grade(e *script.Effect, o scenario.Outcome) int {
	if !o.Passed {
		return 0
	}
	reached := 1
	for i, band := range e.Bands {
		if i > 0 && (o.Best || o.Total >= band.From) {
			reached++
		}
	}
	return reached
}

func (s *Session) askSecondChance(st step) *prompt {
	c := s.bestCheck(st.Subject, st.Effect)
	now := outcomeOf(st, c, st.N)
	reached := grade(st.Effect, now)
	if reached >= max(len(st.Effect.Bands), 1) {
		return nil
	}
	options := []option{{ID: accept, Label: "Let it stand"}}
	for _, m := range slices.Concat(s.helps(st.Subject, c.bonus.ID, AfterCheck), s.helps(st.Subject, c.bonus.ID, Reroll)) {
		better := slices.Contains(m.power.When, Reroll) || grade(st.Effect, outcomeOf(st, c, st.N+m.power.Bonus)) > reached
		if better && (!m.heroic() || !slices.Contains(st.Picks, markHeroic)) {
			options = append(options, m.option())
		}
	}
	if st.Effect.Magic && !now.Passed {
		for _, m := range s.helps(st.Subject, c.bonus.ID, CancelSpell) {
			options = append(options, m.option())
		}
	}
	if len(options) == 1 {
		return nil
	}
	return &prompt{Kind: sheet.Choose, Title: "A second chance?", Text: tellRoll(st, c, now), Options: options}
}

func tellRoll(st step, c check, o scenario.Outcome) string {
	verdict := "misses"
	if o.Passed {
		verdict = "passes"
	}
	face := st.Dice[0]
	return fmt.Sprintf("%s rolls %d%+d = %d for %s and %s.", st.Subject.Name, face, o.Total-face, o.Total, c.name(), verdict)
}

func (s *Session) doSecondChance(st step, a answer) error {
	c := s.bestCheck(st.Subject, st.Effect)
	if a.Choice == "" || a.Choice == accept {
		outcome := outcomeOf(st, c, st.N)
		s.Run.Tell(sheet.LineRoll, tellRoll(st, c, outcome))
		if c.bonus.ID == Will {
			wearOff(st.Subject, statusStrongHeart)
		}
		s.Run.Conclude(st, outcome)
		return nil
	}
	m, err := s.findMeans(s.heroOf(st.Subject), a.Choice)
	if err == nil {
		err = s.boost(&st, []string{a.Choice})
	}
	if slices.Contains(m.power.When, CancelSpell) {
		s.Run.Conclude(st, scenario.Outcome{Passed: true})
		return err
	}
	if slices.Contains(m.power.When, Reroll) {
		st.Kind, st.Picks = st.Verb, append(st.Picks, markAgain)
	}
	s.Run.Push(st.Frame)
	return err
}

// wearOff takes one level from a status that stacks.
func wearOff(f *scenario.Figure, status string) {
	if i := slices.IndexFunc(f.Statuses, func(s scenario.Status) bool { return s.ID == status }); i >= 0 {
		f.Statuses = slices.Delete(f.Statuses, i, i+1)
	}
}
