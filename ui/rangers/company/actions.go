package company

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/fallen"
	"rangerbook/ui/photos"
	"rangerbook/ui/rangers/company/items"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/widgets"
)

func action(title, detail string, blocked error, do func()) widgets.Action {
	return widgets.Action{Choice: widgets.Choice{Title: title, Detail: detail, Blocked: text.Sentence(blocked)}, Do: do}
}

// actions is the menu of a hero's card.
func (c *company) actions(h sheet.Figure) []widgets.Action {
	menu := c.host.Company().Heroes.Menu(h.ID)
	actions := []widgets.Action{
		widgets.Titled("Rename", func() { askName(c.host, h) }),
		widgets.Titled("Notes", func() { askNotes(c.host, h) }),
		widgets.Titled("Photo", func() { photos.Offer(c.host.Host)(h.Portrait) }),
	}
	if menu.Ranger != nil {
		actions = append(actions, c.rangerActions(h.ID, menu.Ranger)...)
	}
	if menu.PicksSpells {
		actions = append(actions, widgets.Titled("Change the spells", func() { c.host.OfferSpells(h.ID) }))
	}
	for _, a := range menu.Actions {
		actions = append(actions, c.host.Action(a))
	}
	if menu.Played {
		actions = append(actions, widgets.Titled("Died in an earlier game", func() { fallen.AskDeath(c.host.Host, h.ID, h.Name) }))
	}
	return append(actions, action(menu.Farewell.Label, "", menu.Farewell.Barred, func() { items.ConfirmFarewell(c.host, menu.Farewell) }))
}

func (c *company) rangerActions(ranger string, menu *companyview.RangerMenu) []widgets.Action {
	return []widgets.Action{
		action("Reopen the build", "", menu.Closed, func() {
			c.builder().Reopen(ranger, menu.Build)
			c.show(builderPage)
		}),
		action("Copy as text", "For a forum post or a message.", nil, func() {
			fyne.CurrentApp().Clipboard().SetContent(menu.Text)
			c.host.Tell("Copied, ready to paste.")
		}),
		action("Export", "One file, to visit a friend's campaign or come home.", menu.Detained, func() { c.host.ExportRanger(ranger) }),
	}
}

func askName(host parts.Host, h sheet.Figure) {
	question := draft.Question{Title: "Rename", Label: "Name", Text: h.Name, Action: "Rename"}
	host.Drafts().Ask(host.Window(), question, draft.Form{Name: "hero-name", Of: h.ID, About: h.Name}, func(name string) error {
		if name == h.Name {
			return nil
		}
		return host.Do(camp.Rename{Hero: h.ID, Name: name})
	})
}

func askNotes(host parts.Host, h sheet.Figure) {
	question := draft.Question{Title: "Notes: " + h.Name, Label: "Looks, history, grudges, which miniature. They are printed on the sheet.", Text: h.Notes, Action: "Keep"}
	host.Drafts().AskAtLength(host.Window(), question, 8, draft.Form{Name: "hero-notes", Of: h.ID, About: h.Name}, func(notes string) error {
		if notes == h.Notes {
			return nil
		}
		return host.Do(camp.SetNotes{Hero: h.ID, Text: notes})
	})
}
