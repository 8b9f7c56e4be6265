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

// companionsPart is how much of a band's row its companions take.
const companionsPart = 0.662

type page struct {
	desk    parts.Desk
	content fyne.CanvasObject
	bands   *widgets.List[*bandRow]
	store   *pack
}

// New builds the page.
func New(desk parts.Desk) screen.Screen {
	p := &page{desk: desk, store: newPack(desk)}
	p.bands = widgets.NewList(widgets.Spaced(widgets.Margin), func() *bandRow { return newBandRow(desk) })
	p.content = widgets.Scroll(widgets.Muted("Click an item, then whoever is to have it."), p.bands,
		widgets.NewSection("At home"), widgets.Sides(p.store, widgets.Column(), companionsPart, 0))
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	s := p.desk.Session()
	widgets.Fill(p.bands, s.Company.Rangers(), func(row *bandRow, ranger *rangers.Hero) { row.set(s, ranger) })
	p.store.set(storeLoad(s))
}

// bandRow is a ranger's pack, beside those of the companions who can carry anything.
type bandRow struct {
	widgets.Composite
	ranger     *pack
	companions *widgets.List[*pack]
}

func newBandRow(desk parts.Desk) *bandRow {
	r := &bandRow{ranger: newPack(desk), companions: widgets.NewList(widgets.Grid(290), func() *pack { return newPack(desk) })}
	r.Init(r, widgets.Sides(widgets.Column(r.ranger), r.companions, companionsPart, 0))
	return r
}

func (r *bandRow) set(s *rangers.Session, ranger *rangers.Hero) {
	bearers := slices.DeleteFunc(slices.Concat(s.Company.Band(ranger), s.Company.Reserves(ranger)), func(h *rangers.Hero) bool {
		return s.Slots(h) == 0 && len(h.Items) == 0
	})
	r.ranger.set(heroLoad(s, ranger))
	widgets.Fill(r.companions, bearers, func(card *pack, h *rangers.Hero) { card.set(heroLoad(s, h)) })
}
