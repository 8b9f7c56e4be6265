package warband

import (
	"rangerbook/core/sheet"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// modelCard is an entered figure, with its menu.
type modelCard struct {
	widgets.Composite
	card *widgets.FigureCard
	id   string
}

func newModelCard(d desk) *modelCard {
	c := &modelCard{card: widgets.NewFigureCard(widgets.Full, d.Lookup)}
	var edit *widgets.Button
	edit = widgets.NewButton("Change", func() { d.modelMenu(edit, c.id) }).Small().Quiet().WithIcon(theme.IconPencil)
	c.card.Bare, c.card.OnTapped = true, edit.Press
	c.Init(c, widgets.NewPanel(c.card, widgets.Grow(), widgets.Row(widgets.Grow(), edit)))
	return c
}

func (c *modelCard) set(f sheet.Figure) {
	c.id = f.ID
	c.card.Set(f)
}
