package play

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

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

// secondChances lists the powers that could still change what a roll comes to.
func (cs *Checks) secondChances(st scenario.ScriptStep, c check) []company.Usable {
	now := outcomeOf(st, c, st.N)
	if grade(st.Test(), now) >= max(len(st.Test().Bands), 1) {
		return nil
	}
	chances := append(cs.lateBonuses(st, c, now), cs.helps(st, c.bonus.ID, catalog.Reroll)...)
	if st.Test().Magic && !now.Passed {
		chances = append(chances, cs.helps(st, c.bonus.ID, catalog.CancelSpell)...)
	}
	return chances
}

// lateBonuses lists those that would reach a better result, alone or together, or would lessen the harm of a miss.
func (cs *Checks) lateBonuses(st scenario.ScriptStep, c check, now scenario.Outcome) []company.Usable {
	climbs := func(bonus int) bool { return grade(st.Test(), outcomeOf(st, c, st.N+bonus)) > grade(st.Test(), now) }
	bonuses, together := cs.helps(st, c.bonus.ID, catalog.AfterCheck), 0
	for i, u := range bonuses {
		// What is bought with Health is offered in the least amount that serves.
		for times := 2; u.Endless() && u.Power.Costs > 0 && !climbs(bonuses[i].Power.Bonus); times++ {
			more := u.Times(times)
			if cs.powers(st).Allows(more, cs.usedOn(st)) != nil {
				break
			}
			bonuses[i] = more
		}
		together += bonuses[i].Power.Bonus
	}
	alone := slices.ContainsFunc(bonuses, func(u company.Usable) bool { return climbs(u.Power.Bonus) && u.Power.Costs == 0 })
	softens := now.Margin > 0 && cs.run.Library.Reads(st.Test().Fail, script.Margin)
	return slices.DeleteFunc(bonuses, func(u company.Usable) bool {
		free := u.Power.Costs == 0
		return !climbs(u.Power.Bonus) && (!free || !softens && (alone || !climbs(together)))
	})
}

func unasked(u company.Usable) bool { return u.Declared && !u.Power.At(catalog.Reroll) }

func (cs *Checks) askSecondChance(st scenario.ScriptStep) *sheet.Prompt {
	c := cs.ways(st)[0]
	chances := cs.secondChances(st, c)
	if len(chances) == 0 || slices.ContainsFunc(chances, unasked) {
		return nil
	}
	options := append([]sheet.Option{{ID: task.Accept, Label: "Let it stand"}}, slice.Map(chances, company.Usable.Option)...)
	return &sheet.Prompt{
		Kind: sheet.Choose, Title: "A second chance?", Text: tellRoll(st, c, outcomeOf(st, c, st.N)), Options: options,
		Stakes: cs.run.Stakes(st),
	}
}

func tellRoll(st scenario.ScriptStep, c check, o scenario.Outcome) string {
	face, verdict := st.Dice[0], o.Verdict()
	if face == 1 || face == 20 {
		verdict += fmt.Sprintf(", on a natural %d", face)
	}
	return fmt.Sprintf("%s rolls %d%+d = %d for %s and %s.", st.Subject.Name, face, o.Total-face, o.Total, c.name(), verdict)
}

func (cs *Checks) doSecondChance(st scenario.ScriptStep, a scenario.Answer) error {
	c := cs.ways(st)[0]
	chances := cs.secondChances(st, c)
	i := slices.IndexFunc(chances, func(u company.Usable) bool { return u.ID == a.Choice || a.Choice == "" && unasked(u) })
	if i < 0 {
		outcome := outcomeOf(st, c, st.N)
		kind := sheet.LineRoll
		if st.Improvised != nil {
			kind = sheet.LineAnswer
		}
		cs.run.Journal.Tell(kind, tellRoll(st, c, outcome))
		cs.conclude(st, c, outcome)
		return nil
	}
	st.Ref = c.bonus.ID
	err := cs.take(&st, chances[i])
	switch power := chances[i].Power; {
	case power.At(catalog.CancelSpell):
		cs.conclude(st, c, scenario.Outcome{Passed: true})
		return err
	case power.At(catalog.Reroll):
		st.Kind, st.Picks = st.Verb, append(st.Picks, task.MarkAgain)
	}
	cs.run.Push(st.Frame)
	return err
}

// conclude is where every roll ends, once its die stands.
func (cs *Checks) conclude(st scenario.ScriptStep, c check, o scenario.Outcome) {
	if c.bonus.ID == catalog.Will {
		cs.run.Statuses().WearOff(st.Subject, func(def *script.StatusDef) bool { return slices.Contains(def.Tags, catalog.TagUntilWill) })
	}
	cs.run.Conclude(st, o)
}
