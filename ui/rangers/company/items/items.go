// Package items is where things pass between the figures and the store.
package items

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/company"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// companionsPart is how much of a band's row its companions take.
const companionsPart = 0.662

type page struct {
	host    parts.Host
	content fyne.CanvasObject
	bands   *widgets.List[*bandRow]
	store   *pack
}

// New builds the page.
func New(host parts.Host) screen.Screen {
	p := &page{host: host, store: newPack(host)}
	p.bands = widgets.NewList(paint.Spaced(paint.Margin), func() *bandRow { return newBandRow(host) })
	p.content = paint.Scroll(widgets.Muted("Click an item, then whoever is to have it."), p.bands,
		widgets.NewSection("At home"), paint.Sides(p.store, paint.Column(), companionsPart, 0))
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	s := p.host.Session()
	widgets.Fill(p.bands, s.Company.Rangers(), func(row *bandRow, ranger *company.Hero) { row.set(s, ranger) })
	p.store.set(storeLoad(s))
}

// bandRow is a ranger's pack, beside those of the companions who can carry anything.
type bandRow struct {
	paint.Composite
	ranger     *pack
	companions *widgets.List[*pack]
}

func newBandRow(host parts.Host) *bandRow {
	r := &bandRow{ranger: newPack(host), companions: widgets.NewList(paint.Grid(290), func() *pack { return newPack(host) })}
	r.Init(r, paint.Sides(paint.Column(r.ranger), r.companions, companionsPart, 0))
	return r
}

func (r *bandRow) set(s *rangers.Rules, ranger *company.Hero) {
	bearers := slices.DeleteFunc(slices.Concat(s.Company.Band(ranger), s.Company.Reserves(ranger)), func(h *company.Hero) bool {
		return s.Roster.Kit(h).Slots() == 0 && len(h.Items) == 0
	})
	r.ranger.set(heroLoad(s, ranger))
	widgets.Fill(r.companions, bearers, func(card *pack, h *company.Hero) { card.set(heroLoad(s, h)) })
}
