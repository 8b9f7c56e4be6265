package company

import (
	"slices"

	"rangerbook/core/rangers"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

func askName(host parts.Host, h *rangers.Hero) {
	widgets.AskText(host.Window(), "Rename", "Name", h.Name, "Rename", func(name string) error {
		if name == h.Name {
			return nil
		}
		return host.Do(rangers.Rename{Hero: h.ID, Name: name})
	})
}

func askNotes(host parts.Host, h *rangers.Hero) {
	notes := widgets.NewTextArea("Looks, history, grudges, which miniature. They are printed on the sheet.", 8)
	notes.Set(h.Notes)
	widgets.Form(host.Window(), "Notes: "+h.Name, "Keep", func() error {
		if notes.Text == h.Notes {
			return nil
		}
		return host.Do(rangers.SetNotes{Hero: h.ID, Text: notes.Text})
	}, notes)
}

func askCure(host parts.Host, h *rangers.Hero, potion string) {
	suffered := slices.DeleteFunc(parts.InjuryChoices(host.Session().Catalog), func(c rangers.Choice) bool {
		return !slices.Contains(h.Injuries, c.ID)
	})
	host.Pick(potion, "Choose the injury that it mends. The potion is used up.", suffered, func(injury string) error {
		return host.Do(rangers.CureInjury{Hero: h.ID, Injury: injury})
	})
}
