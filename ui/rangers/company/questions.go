package company

import (
	"slices"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	rangerscompany "rangerbook/core/rangers/company"

	"rangerbook/ui/draft"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

func askName(host parts.Host, h *rangerscompany.Hero) {
	question := draft.Question{Title: "Rename", Label: "Name", Text: h.Name, Action: "Rename"}
	host.Drafts().Ask(host.Window(), question, draft.Form{Name: "hero-name", Of: h.ID, About: h.Name}, func(name string) error {
		if name == h.Name {
			return nil
		}
		return host.Do(camp.Rename{Hero: h.ID, Name: name})
	})
}

func askNotes(host parts.Host, h *rangerscompany.Hero) {
	notes := widgets.NewTextArea("Looks, history, grudges, which miniature. They are printed on the sheet.", 8)
	notes.Set(h.Notes)
	dialog := widgets.Form(host.Window(), "Notes: "+h.Name, "Keep", func() error {
		if notes.Text == h.Notes {
			return nil
		}
		return host.Do(camp.SetNotes{Hero: h.ID, Text: notes.Text})
	}, notes)
	host.Drafts().Keep(dialog, draft.Form{Name: "hero-notes", Of: h.ID, About: h.Name, Parts: draft.Parts{"text": draft.Text(notes)}})
}

func askCure(host parts.Host, h *rangerscompany.Hero, potion string) {
	suffered := slices.DeleteFunc(parts.InjuryChoices(host.Session().Catalog), func(c catalog.Choice) bool {
		return !slices.Contains(h.Injuries, c.ID)
	})
	host.Pick(potion, "Choose the injury that it mends. The potion is used up.", suffered, func(injury string) error {
		return host.Do(camp.CureInjury{Hero: h.ID, Injury: injury})
	})
}
