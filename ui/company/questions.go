package company

import (
	"slices"

	"rangerbook/core/rangers"
	"rangerbook/ui/company/parts"
	"rangerbook/ui/widgets"
)

func askName(desk parts.Desk, h *rangers.Hero) {
	widgets.AskText(desk.Window(), "Rename", "Name", h.Name, "Rename", func(name string) error {
		if name == h.Name {
			return nil
		}
		return desk.Do(rangers.Rename{Hero: h.ID, Name: name})
	})
}

func askNotes(desk parts.Desk, h *rangers.Hero) {
	notes := widgets.NewTextArea("Looks, history, grudges, which miniature. They are printed on the sheet.", 8)
	notes.Set(h.Notes)
	widgets.Form(desk.Window(), "Notes: "+h.Name, "Keep", func() error {
		if notes.Text == h.Notes {
			return nil
		}
		return desk.Do(rangers.SetNotes{Hero: h.ID, Text: notes.Text})
	}, notes)
}

func askCure(desk parts.Desk, h *rangers.Hero, potion string) {
	suffered := slices.DeleteFunc(parts.InjuryChoices(desk.Session().Catalog), func(c rangers.Choice) bool {
		return !slices.Contains(h.Injuries, c.ID)
	})
	desk.Pick(potion, "Choose the injury that it mends. The potion is used up.", suffered, func(injury string) error {
		return desk.Do(rangers.CureInjury{Hero: h.ID, Injury: injury})
	})
}
