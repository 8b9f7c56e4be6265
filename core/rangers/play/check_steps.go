package play

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

func (cs *Checks) askCheck(st scenario.ScriptStep) *sheet.Prompt {
	c := cs.best(st.Subject, st.Test())
	if c.sure {
		return nil
	}
	p := &sheet.Prompt{
		Kind: sheet.RollDice, Title: st.Subject.Name + ": " + c.name(), Text: st.Fill(st.Test().Text),
		Dice: []sheet.Die{{Sides: 20}},
		Rows: []sheet.Fact{{Label: "Adds", Value: c.bonus.Format(c.bonus.Effective() + float64(st.N)), Detail: c.bonus.Explain()}},
	}
	if slices.Contains(st.Picks, task.MarkAgain) {
		return p
	}
	p.Rows = append(p.Rows, sheet.Fact{Label: "Chance", Value: c.odds().String()})
	for _, e := range cs.circumstances(st, c) {
		p.Extras = append(p.Extras, e.Option)
	}
	for _, m := range cs.helps(st.Subject, c.bonus.ID, catalog.BeforeCheck) {
		p.Extras = append(p.Extras, sheet.Option{ID: m.ID, Label: fmt.Sprintf("%s %+d", m.Name, m.Power.Bonus)})
	}
	for _, id := range slices.Sorted(maps.Keys(st.Test().Targets)) {
		for _, m := range cs.helps(st.Subject, id, catalog.InsteadOfCheck) {
			p.Options = append(p.Options, m.Option())
		}
	}
	return p
}

// circumstance is a bonus that only the player, looking at the table, can confirm.
type circumstance struct {
	sheet.Option
	bonus int
}

func (cs *Checks) circumstances(st scenario.ScriptStep, c check) []circumstance {
	var all []circumstance
	add := func(label string, bonus int) {
		all = append(all, circumstance{sheet.Option{ID: "+" + strconv.Itoa(len(all)+1), Label: fmt.Sprintf("%s %+d", label, bonus)}, bonus})
	}
	for _, part := range c.bonus.Parts {
		if part.When != "" {
			add(part.Source+" "+strings.ReplaceAll(part.When, "-", " "), int(part.By))
		}
	}
	if st.Test().Assist != 0 {
		for _, friend := range cs.run.Query().Matching(&script.Filter{Others: true}, st.Context) {
			add(friend.Name+" helps", st.Test().Assist)
		}
	}
	return all
}

func (cs *Checks) doCheck(st scenario.ScriptStep, a scenario.Answer) error {
	c := cs.best(st.Subject, st.Test())
	used := slices.Clone(a.Extras)
	for _, e := range cs.circumstances(st, c) {
		if slices.Contains(used, e.ID) {
			used, st.N = catalog.Without(used, e.ID), st.N+e.bonus
		}
	}
	if a.Choice != "" {
		used = []string{a.Choice}
	}
	if err := cs.boost(&st, used); err != nil {
		return err
	}
	if len(a.Dice) == 0 || a.Choice != "" {
		cs.run.Journal.Tellf(sheet.LineRoll, "%s passes without a roll.", st.Subject.Name)
		cs.run.Conclude(st, scenario.Outcome{Passed: true, Best: true})
		return nil
	}
	st.Dice = a.Dice
	cs.run.Push(task.Then(st, taskSecondChance))
	return nil
}

// boost spends powers on a check and adds their bonuses to its frame.
func (cs *Checks) boost(st *scenario.ScriptStep, ids []string) error {
	heroic := slices.Contains(st.Picks, task.MarkHeroic)
	powers, err := cs.roster.Powers(cs.figures.HeroOf(st.Subject)).Invoke(ids, &heroic)
	for _, power := range powers {
		st.N += power.Bonus
	}
	if heroic && !slices.Contains(st.Picks, task.MarkHeroic) {
		st.Picks = append(st.Picks, task.MarkHeroic)
	}
	return err
}

func outcomeOf(st scenario.ScriptStep, c check, extra int) scenario.Outcome {
	face := st.Dice[0]
	o := scenario.Outcome{Test: c.name(), Passed: c.passes(face, extra), Total: c.total(face, extra), Best: face == 20 && !st.Test().ByTotal}
	if !o.Passed {
		o.Margin = max(c.target-o.Total, 0)
	}
	return o
}

// grade counts the steps that an outcome has climbed: none for a miss.
func grade(e *script.Test, o scenario.Outcome) int {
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

func (cs *Checks) askSecondChance(st scenario.ScriptStep) *sheet.Prompt {
	c := cs.best(st.Subject, st.Test())
	now := outcomeOf(st, c, st.N)
	reached := grade(st.Test(), now)
	if reached >= max(len(st.Test().Bands), 1) {
		return nil
	}
	options := []sheet.Option{{ID: task.Accept, Label: "Let it stand"}}
	for _, m := range slices.Concat(cs.helps(st.Subject, c.bonus.ID, catalog.AfterCheck), cs.helps(st.Subject, c.bonus.ID, catalog.Reroll)) {
		better := slices.Contains(m.Power.When, catalog.Reroll) || grade(st.Test(), outcomeOf(st, c, st.N+m.Power.Bonus)) > reached
		if better && (!m.Heroic() || !slices.Contains(st.Picks, task.MarkHeroic)) {
			options = append(options, m.Option())
		}
	}
	if st.Test().Magic && !now.Passed {
		for _, m := range cs.helps(st.Subject, c.bonus.ID, catalog.CancelSpell) {
			options = append(options, m.Option())
		}
	}
	if len(options) == 1 {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: "A second chance?", Text: tellRoll(st, c, now), Options: options}
}

func tellRoll(st scenario.ScriptStep, c check, o scenario.Outcome) string {
	verdict := "misses"
	if o.Passed {
		verdict = "passes"
	}
	face := st.Dice[0]
	return fmt.Sprintf("%s rolls %d%+d = %d for %s and %s.", st.Subject.Name, face, o.Total-face, o.Total, c.name(), verdict)
}

func (cs *Checks) doSecondChance(st scenario.ScriptStep, a scenario.Answer) error {
	c := cs.best(st.Subject, st.Test())
	if a.Choice == "" || a.Choice == task.Accept {
		outcome := outcomeOf(st, c, st.N)
		cs.run.Journal.Tell(sheet.LineRoll, tellRoll(st, c, outcome))
		if c.bonus.ID == catalog.Will {
			wearOff(cs.run.Library, st.Subject, catalog.TagUntilWill)
		}
		cs.run.Conclude(st, outcome)
		return nil
	}
	m, err := cs.roster.Powers(cs.figures.HeroOf(st.Subject)).Find(a.Choice)
	if err == nil {
		err = cs.boost(&st, []string{a.Choice})
	}
	if slices.Contains(m.Power.When, catalog.CancelSpell) {
		cs.run.Conclude(st, scenario.Outcome{Passed: true})
		return err
	}
	if slices.Contains(m.Power.When, catalog.Reroll) {
		st.Kind, st.Picks = st.Verb, append(st.Picks, task.MarkAgain)
	}
	cs.run.Push(st.Frame)
	return err
}

// wearOff takes one level from the first status that has a tag.
func wearOff(library *script.Library, f *scenario.Figure, tag string) {
	tagged := func(s scenario.Status) bool {
		def := library.Statuses[s.ID]
		return def != nil && slices.Contains(def.Tags, tag)
	}
	if i := slices.IndexFunc(f.Statuses, tagged); i >= 0 {
		f.Statuses = slices.Delete(f.Statuses, i, i+1)
	}
}
