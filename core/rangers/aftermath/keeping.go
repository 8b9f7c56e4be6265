package aftermath

import (
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// keeping fills the items that store spells left uncast.
type keeping struct{ *game }

// frames has a step for each such item.
func (k *keeping) frames() []scenario.Frame {
	var frames []scenario.Frame
	for _, h := range k.figures.Heroes() {
		for _, g := range k.roster.Kit(h).Gear() {
			if g.Def.Keeps == 0 || g.Item == "" || k.figures.Of(h).Place == sheet.Away {
				continue
			}
			frames = append(frames, scenario.Frame{Kind: taskKeep, Ref: g.Item, Context: scenario.Context{Figure: h.ID}})
		}
	}
	return frames
}

func (k *keeping) askKeep(h *company.Hero, st scenario.ScriptStep) *sheet.Prompt {
	item, cat := h.Item(st.Ref), k.roster.Member(h).Catalog()
	if item == nil || len(item.Spells) >= cat.Item(item.Def).Keeps {
		return nil
	}
	p := &sheet.Prompt{
		Kind: sheet.Choose, Title: "What goes into " + h.Name + "'s " + cat.Items.Name(item.Def) + "?",
		Text: "A spell that was not cast in this game can be kept for a later one.",
	}
	for _, u := range k.roster.Powers(h).All() {
		if u.Kind == company.UsableSpell && u.Left() > 0 {
			p.Options = append(p.Options, u.Option())
		}
	}
	if len(p.Options) == 0 {
		return nil
	}
	p.Options = append(p.Options, sheet.Option{ID: task.Done, Label: "Nothing"})
	return p
}

func (k *keeping) doKeep(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice == "" || a.Choice == task.Done {
		return nil
	}
	powers, item := k.roster.Powers(h), h.Item(st.Ref)
	spell, err := powers.Find(a.Choice)
	if err != nil {
		return err
	}
	item.Spells = append(item.Spells, spell.Def)
	k.roster.Report(sheet.LineReward, h.Name+" keeps "+spell.Name+" in the "+k.roster.Member(h).Catalog().Items.Name(item.Def)+".")
	k.run.Push(st.Frame)
	return powers.Spend(spell)
}
