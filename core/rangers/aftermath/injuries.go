package aftermath

import (
	"cmp"
	"fmt"

	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// injuries rolls permanent injuries, cures them, and retires those past curing.
type injuries struct {
	*game
	loot     *loot
	survival *survival
}

func (in *injuries) askInjury(h *company.Hero, _ scenario.ScriptStep) *sheet.Prompt {
	p := &sheet.Prompt{Kind: sheet.RollDice, Title: h.Name + "'s permanent injury", Dice: []sheet.Die{{Sides: 20}}}
	for _, def := range in.catalog.Injuries.All() {
		p.Rows = append(p.Rows, sheet.Fact{Label: text.Span(def.From, def.To), Value: def.Name, Detail: def.Summary})
	}
	return p
}

func (in *injuries) doInjury(_ *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	st.Dice = a.Dice
	if in.catalog.InjuryAt(a.Dice[0]) == nil {
		return text.Refuse("The injury table has no result for %d.", a.Dice[0])
	}
	in.run.Push(task.Then(st, taskInjured))
	return nil
}

func (in *injuries) askInjured(h *company.Hero, st scenario.ScriptStep) *sheet.Prompt {
	def, rerolls := in.catalog.InjuryAt(st.Dice[0]), in.survival.tableRerolls(h)
	if len(rerolls) == 0 {
		return nil
	}
	keep := sheet.Option{ID: task.Accept, Label: fmt.Sprintf("Keep %d: %s", st.Dice[0], def.Name), Detail: def.Summary}
	return &sheet.Prompt{Kind: sheet.Choose, Title: h.Name + "'s injury", Options: append([]sheet.Option{keep}, rerolls...)}
}

func (in *injuries) doInjured(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice != "" && a.Choice != task.Accept {
		in.run.Push(task.About(taskInjury, h.ID))
		_, err := in.roster.Powers(h).Invoke(a.Choice)
		return err
	}
	def := cmp.Or(in.roster.Member(h).Catalog().InjuryAt(st.Dice[0]), in.catalog.InjuryAt(st.Dice[0]))
	if def.ForfeitsPoints {
		in.current.Unrewarded = append(in.current.Unrewarded, h.ID)
	}
	effect := def.Summary
	if !in.roster.Member(h).Injure(def) {
		effect = "It can do no more harm than it has."
	}
	in.roster.Report(sheet.LineRoll, fmt.Sprintf("%s's injury, %d: %s. %s", h.Name, st.Dice[0], def.Name, effect))
	in.run.Push(task.About(taskLastHope, h.ID), task.About(taskRetire, h.ID))
	return nil
}

// restorative finds an item in the party that cures an injury.
func (in *injuries) restorative() (*company.Hero, *company.Item) {
	for _, holder := range in.figures.Heroes() {
		for i, item := range holder.Items {
			if in.catalog.Item(item.Def).CuresInjury {
				return holder, &holder.Items[i]
			}
		}
	}
	return nil, nil
}

const drink = "drink"

func (in *injuries) askLastHope(h *company.Hero, _ scenario.ScriptStep) *sheet.Prompt {
	injury := in.roster.Member(h).CareerEndingInjury()
	_, potion := in.restorative()
	if injury == nil || potion == nil {
		return nil
	}
	return &sheet.Prompt{Kind: sheet.Choose, Title: h.Name + " cannot go on like this", Options: []sheet.Option{
		{ID: drink, Label: "Drink the " + in.catalog.Items.Name(potion.Def), Detail: "It cures one " + injury.Name + "."},
		{ID: task.Accept, Label: "Retire", Detail: h.Name + "'s adventures are over."},
	}}
}

func (in *injuries) doLastHope(h *company.Hero, _ scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice != drink {
		return nil
	}
	injury := in.roster.Member(h).CareerEndingInjury()
	holder, potion := in.restorative()
	in.roster.Report(sheet.LineReward, fmt.Sprintf("%s cures %s's %s.", in.catalog.Items.Name(potion.Def), h.Name, injury.Name))
	if _, err := in.roster.Kit(holder).SpendUse(potion.ID); err != nil {
		return err
	}
	return in.roster.Member(h).Cure(injury.ID)
}

func (in *injuries) doRetire(h *company.Hero, _ scenario.ScriptStep, _ scenario.Answer) error {
	if in.roster.Member(h).CareerEndingInjury() == nil {
		return nil
	}
	in.roster.Report(sheet.LinePlain, h.Name+" can adventure no more, and retires.")
	in.survival.lose(h, company.Retired, "retired after an injury")
	if in.figures.LeaderLost() {
		in.roster.StoreFinds(h) // everyone is going home
		return nil
	}
	for _, item := range h.Items {
		in.loot.offer(item)
	}
	h.Items = nil
	return nil
}

func (in *injuries) doCure(h *company.Hero, _ scenario.ScriptStep, _ scenario.Answer) error {
	if len(h.Injuries) > 0 {
		h.Injuries = nil
		in.roster.Report(sheet.LineReward, h.Name+" is cured of every old injury.")
	}
	in.figures.Refit(h)
	return nil
}
