package aftermath

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

func (ex *experience) doTeach(h *company.Hero, st scenario.ScriptStep, _ scenario.Answer) error {
	e, member := st.Effect.(*script.Teach), ex.roster.Member(h)
	part, about := ex.catalog.Lesson(e.ID)
	known, barred := h.Known(part), member.Limits().HasRoom(part, e.ID)
	if part == catalog.PartSpell && member.SpellPicks() > 0 {
		barred = text.Refuse("Such a caster chooses spells afresh before each scenario.")
	}
	switch {
	case e.Clear && slices.Contains(*known, e.ID):
		*known = slice.WithoutOne(*known, e.ID)
		ex.roster.Report(sheet.LinePlain, h.Name+" no longer has "+about.Name+".")
	case e.Clear:
	case barred != nil:
		ex.run.Journal.Tellf(sheet.LinePlain, "%s cannot learn %s. %v", h.Name, about.Name, barred)
	default:
		*known = append(*known, e.ID)
		ex.roster.Report(sheet.LineReward, h.Name+" learns "+about.Name+".")
	}
	ex.figures.Refit(h)
	return nil
}
