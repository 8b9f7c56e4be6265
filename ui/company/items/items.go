// Package items is where things pass between the figures and the store.
package items

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/ui/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

type page struct {
	desk    parts.Desk
	content fyne.CanvasObject
	packs   *widgets.List[*pack]
	store   *pack
}

// New builds the page.
func New(desk parts.Desk) screen.Screen {
	p := &page{desk: desk, store: newPack(desk)}
	p.packs = widgets.NewList(widgets.Grid(310), func() *pack { return newPack(desk) })
	p.content = widgets.Sides(
		widgets.Scroll(widgets.Muted("Click an item, then whoever is to have it."), p.packs), widgets.Scroll(p.store), 0.26, 290)
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	s := p.desk.Session()
	var bearers []*rangers.Hero
	for _, ranger := range s.Company.Rangers() {
		bearers = slices.Concat(bearers, []*rangers.Hero{ranger}, s.Company.Band(ranger), s.Company.Reserves(ranger))
	}
	bearers = slices.DeleteFunc(bearers, func(h *rangers.Hero) bool { return s.Slots(h) == 0 && len(h.Items) == 0 })
	widgets.Fill(p.packs, bearers, func(card *pack, h *rangers.Hero) { card.set(heroLoad(s, h)) })
	p.store.set(storeLoad(s))
}
