package warband

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/fate"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/view"
	"rangerbook/ui/draft"
	"rangerbook/ui/fallen"
	"rangerbook/ui/photos"
	"rangerbook/ui/widgets"
)

// modelMenu offers all that can be done with a model between games.
func (h host) modelMenu(under fyne.CanvasObject, id string) {
	m, gone := h.pages().Rosters.Model(id)
	if gone != nil {
		return
	}
	photo := sheet.Action{Label: "Photo…", Command: campaign.SetPhoto{}, Form: true}
	h.menu(under, slices.Insert(m.Actions, 1, photo), func(c sheet.Command) {
		switch c := c.(type) {
		case campaign.SetPhoto:
			photos.Offer(h.Host)(m.Card.Portrait)
		case command.EditModel:
			h.askFigure(m.Band, &m)
		case fate.MarkDead:
			fallen.AskDeath(h.Host, c.Hero, m.Card.Name)
		case command.Advance:
			h.askAdvance(m, c)
		case command.PassItem:
			h.askHandOver(m, c)
		}
	})
}

func (h host) askHandOver(m view.Model, pass command.PassItem) {
	item := m.Card.Items[slices.IndexFunc(m.Card.Items, func(e sheet.Entry) bool { return e.ID == pass.Item })]
	takers := m.Takers()
	pass.To = takers[0].ID
	to := widgets.NewSegments(0, func(i int) { pass.To = takers[i].ID }, slice.Map(takers, func(n view.Named) string { return n.Name })...)
	dialog := widgets.Form(h.Window(), item.Name, "Hand over", func() error { return h.Do(pass) }, widgets.Body(item.Text), to)
	h.Drafts().Keep(dialog, draft.Form{Name: "hand-over", Of: pass.Model + "/" + pass.Item, Parts: draft.Parts{"to": draft.Segment(to)}})
}
