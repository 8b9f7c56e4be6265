package aftermath

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// keeping fills the items that store spells left uncast.
type keeping struct{ *game }

// frames has a step for each such item. Only of a game on paper is it unknown what was cast from one.
func (k *keeping) frames() []scenario.Frame {
	var frames []scenario.Frame
	for _, h := range k.figures.Heroes() {
		for _, g := range k.roster.Kit(h).Gear() {
			if g.Def.Keeps == 0 || g.Item == "" || k.figures.Of(h).Place == sheet.Away {
				continue
			}
			about := scenario.Context{Figure: h.ID}
			if k.run.Game.Paper {
				frames = append(frames, scenario.Frame{Kind: taskKeptCast, Ref: g.Item, Context: about})
			}
			frames = append(frames, scenario.Frame{Kind: taskKeep, Ref: g.Item, Context: about})
		}
	}
	return frames
}

func (k *keeping) askCast(h *company.Hero, st scenario.ScriptStep) *sheet.Prompt {
	item, cat := h.Item(st.Ref), k.roster.Member(h).Catalog()
	if item == nil || len(item.Spells) == 0 {
		return nil
	}
	p := &sheet.Prompt{
		Kind: sheet.Choose, Title: "Did " + h.Name + " cast from the " + cat.Items.Name(item.Def) + "?",
		Options: []sheet.Option{{ID: task.Done, Label: "No, it keeps what it holds"}},
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(item.Spells))) {
		p.Options = append(p.Options, sheet.Option{ID: id, Label: "Yes, " + cat.Spells.Name(id)})
	}
	return p
}

func (k *keeping) doCast(h *company.Hero, st scenario.ScriptStep, a scenario.Answer) error {
	if a.Choice == "" || a.Choice == task.Done {
		return nil
	}
	item, cat := h.Item(st.Ref), k.roster.Member(h).Catalog()
	item.Spells = catalog.WithoutOne(item.Spells, a.Choice)
	k.run.Journal.Tellf(sheet.LinePlain, "%s cast %s from the %s.", h.Name, cat.Spells.Name(a.Choice), cat.Items.Name(item.Def))
	k.run.Push(st.Frame)
	return nil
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
	for _, m := range k.roster.Powers(h).All() {
		if m.Kind == company.UsableSpell && m.Left() > 0 {
			p.Options = append(p.Options, m.Option())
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
