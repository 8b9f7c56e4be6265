package warband

import (
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/photos"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// modelCard is an entered figure, with its menu.
type modelCard struct {
	paint.Composite
	card *sheetview.FigureCard
	id   string
}

func newModelCard(h host) *modelCard {
	c := &modelCard{card: sheetview.NewFigureCard(sheetview.Full, h.Lookup)}
	var edit *widgets.Button
	edit = widgets.NewButton("Change", func() { h.modelMenu(edit, c.id) }).Small().Quiet().WithIcon(theme.IconPencil)
	c.card.Bare, c.card.OnTapped, c.card.OnPortrait = true, edit.Press, photos.Offer(h.Host)
	c.Init(c, widgets.NewPanel(c.card, paint.Grow(), paint.Row(paint.Grow(), edit)))
	return c
}

func (c *modelCard) set(f sheet.Figure) {
	c.id = f.ID
	c.card.Set(f)
}
