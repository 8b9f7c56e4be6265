package play

import (
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// The answers to a check that are not powers. The first is followed by a stat or skill.
const (
	otherWay = "roll-"
	waived   = "waived"
)

func (cs *Checks) askCheck(st scenario.ScriptStep) *sheet.Prompt {
	ways := cs.ways(st)
	c, shortcuts := ways[0].boosted(), cs.shortcuts(st, ways)
	if c.sure || slices.ContainsFunc(shortcuts, isDeclared) {
		return nil
	}
	p := &sheet.Prompt{
		Kind: sheet.RollDice, Title: st.Subject.Name + ": " + c.name(), Text: st.Fill(st.Test().Text),
		Dice: []sheet.Die{{Sides: 20}},
		Rows: []sheet.Fact{c.adds(st.N)},
	}
	if slices.Contains(st.Picks, task.MarkAgain) {
		return p
	}
	extras := append(cs.circumstances(st, c), cs.boosts(st, ways[0])...)
	p.Extras = slice.Map(extras, func(e extra) sheet.Option { return e.Option })
	p.RowsWith = func(ticked []string, plus int) []sheet.Fact {
		plus += bonusOf(extras, ticked)
		return []sheet.Fact{c.adds(st.N + plus), {Label: "Chance", Value: c.oddsWith(plus).String()}}
	}
	p.Rows, p.Stakes, p.Plus = p.RowsWith(nil, 0), cs.run.Stakes(st), true
	p.Options = slice.Map(shortcuts, company.Usable.Option)
	for _, way := range ways[1:] {
		p.Options = append(p.Options, cs.switchTo(st, way))
	}
	if waive := st.Test().Waive; waive != "" {
		p.Options = append(p.Options, sheet.Option{ID: waived, Label: waive})
	}
	return p
}

// adds is the row that says what goes on the die. Its terms are left out once they would not make up the sum.
func (c check) adds(more int) sheet.Fact {
	row := sheet.Fact{Label: "Adds", Value: c.bonus.Format(c.bonus.Effective() + float64(more))}
	if more == 0 {
		row.Detail = c.bonus.Explain()
	}
	return row
}

// extra is a bonus that the player ticks before the die.
type extra struct {
	sheet.Option
	bonus int
}

func bonusOf(extras []extra, ticked []string) (bonus int) {
	for _, e := range extras {
		if slices.Contains(ticked, e.ID) {
			bonus += e.bonus
		}
	}
	return bonus
}

func isDeclared(u company.Usable) bool { return u.Declared }

// boosts offers the powers that could still be added before the die.
func (cs *Checks) boosts(st scenario.ScriptStep, c check) []extra {
	used := cs.usedOn(st)
	for _, u := range c.declared {
		used = used.With(u)
	}
	var all []extra
	for _, u := range cs.helps(st, c.bonus.ID, catalog.BeforeCheck) {
		if !u.Declared && u.Exempt(used) {
			bonus := u.Power.Bonus
			all = append(all, extra{sheet.Option{ID: u.ID, Label: fmt.Sprintf("%s %+d", u.Name, bonus), Odds: c.oddsWith(bonus)}, bonus})
		}
	}
	return all
}

func (cs *Checks) switchTo(st scenario.ScriptStep, way check) sheet.Option {
	bonus := way.boosted().bonus
	o := sheet.Option{ID: otherWay + bonus.ID, Label: "Roll " + way.name() + " instead", Detail: "Adds " + bonus.Format(bonus.Effective()), Odds: way.oddsWith(0)}
	for _, boost := range cs.boosts(st, way) {
		o.Detail += "; " + boost.Label + " if used"
	}
	return o
}

// shortcuts lists the powers that pass a test without its roll.
func (cs *Checks) shortcuts(st scenario.ScriptStep, ways []check) []company.Usable {
	var all []company.Usable
	for _, way := range ways {
		for _, u := range cs.helps(st, way.bonus.ID, catalog.InsteadOfCheck) {
			if len(st.Dice) == 0 && !slices.ContainsFunc(all, func(o company.Usable) bool { return o.ID == u.ID }) {
				all = append(all, u)
			}
		}
	}
	return all
}

// circumstances are the bonuses that only the player, looking at the table, can confirm.
func (cs *Checks) circumstances(st scenario.ScriptStep, c check) []extra {
	var all []extra
	add := func(label string, bonus int) {
		all = append(all, extra{sheet.Option{ID: "+" + strconv.Itoa(len(all)+1), Label: label, Odds: c.oddsWith(bonus)}, bonus})
	}
	for _, part := range c.open {
		add(confirmation(part).Label, int(part.By))
	}
	if assist := st.Test().Assist; assist != 0 {
		for _, friend := range cs.run.Query().Matching(&script.Filter{Others: true}, st.Context) {
			add(fmt.Sprintf("%s helps %+d", friend.Name, assist), assist)
		}
	}
	return all
}

func (cs *Checks) doCheck(st scenario.ScriptStep, a scenario.Answer) error {
	ways := cs.ways(st)
	if i := slices.IndexFunc(ways, func(c check) bool { return a.Choice == otherWay+c.bonus.ID }); i >= 0 {
		st.Ref = ways[i].bonus.ID
		cs.run.Journal.Headline(st.Subject.Name + " will roll " + ways[i].bonus.Name)
		cs.run.Push(st.Frame)
		return nil
	}
	if len(a.Dice) == 0 || a.Choice != "" {
		return cs.passUnrolled(st, ways, a.Choice)
	}
	if !slices.Contains(st.Picks, task.MarkAgain) {
		if err := cs.boost(&st, ways[0], a); err != nil {
			return err
		}
	}
	st.Ref, st.Dice = ways[0].bonus.ID, a.Dice
	cs.run.Push(task.Then(st, taskSecondChance))
	return nil
}

// boost adds to a check's frame all that was declared, ticked or typed before its die.
func (cs *Checks) boost(st *scenario.ScriptStep, c check, a scenario.Answer) error {
	st.N += a.Number + bonusOf(cs.circumstances(*st, c), a.Extras)
	ticked := slice.Filter(cs.helps(*st, c.bonus.ID, catalog.BeforeCheck), func(u company.Usable) bool { return slices.Contains(a.Extras, u.ID) })
	for _, u := range append(c.declared, ticked...) {
		if err := cs.take(st, u); err != nil {
			return err
		}
	}
	return nil
}

// passUnrolled passes a check that is certain, waived, or met with a power.
func (cs *Checks) passUnrolled(st scenario.ScriptStep, ways []check, choice string) error {
	outcome, shortcuts := scenario.Outcome{Passed: true, Best: choice != waived}, cs.shortcuts(st, ways)
	chosen := func(u company.Usable) bool { return u.ID == choice || choice == "" && u.Declared && !ways[0].sure }
	if i := slices.IndexFunc(shortcuts, chosen); i >= 0 {
		if err := cs.take(&st, shortcuts[i]); err != nil {
			return err
		}
		outcome.Best = !shortcuts[i].Power.Plain
	}
	cs.run.Journal.Tellf(sheet.LineRoll, "%s passes without a roll.", st.Subject.Name)
	cs.run.Conclude(st, outcome)
	return nil
}
