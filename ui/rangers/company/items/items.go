// Package items is where things pass between the figures and the store.
package items

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// companionsPart is how much of a band's row its companions take.
const companionsPart = 0.662

type page struct {
	host       parts.Host
	content    fyne.CanvasObject
	bands      *widgets.List[*bandRow]
	store      *loadCard
	heading    *widgets.Section
	leaderless *widgets.List[*loadCard]
}

// New builds the page.
func New(host parts.Host) screen.Screen {
	p := &page{host: host, store: newLoadCard(host), heading: widgets.NewSection("Without a ranger"), leaderless: newLoadCards(host)}
	p.bands = widgets.NewList(paint.Spaced(paint.Margin), func() *bandRow { return newBandRow(host) })
	p.content = paint.Scroll(widgets.Muted("Click an item, then whoever is to have it."), p.bands, p.heading, p.leaderless,
		widgets.NewSection("At home"), paint.Sides(p.store, paint.Column(), companionsPart, 0))
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	items := p.host.Company().Items
	widgets.Fill(p.bands, items.Bands(), (*bandRow).set)
	leaderless := items.Leaderless()
	widgets.Fill(p.leaderless, leaderless, (*loadCard).set)
	paint.SetVisible(p.heading, len(leaderless) > 0)
	paint.SetVisible(p.leaderless, len(leaderless) > 0)
	p.store.set(items.Store())
}

// bandRow is a ranger's load, beside those of the companions who can carry anything.
type bandRow struct {
	paint.Composite
	ranger     *loadCard
	companions *widgets.List[*loadCard]
}

func newBandRow(host parts.Host) *bandRow {
	r := &bandRow{ranger: newLoadCard(host), companions: newLoadCards(host)}
	r.Init(r, paint.Sides(paint.Column(r.ranger), r.companions, companionsPart, 0))
	return r
}

func (r *bandRow) set(band []companyview.Load) {
	r.ranger.set(band[0])
	widgets.Fill(r.companions, band[1:], (*loadCard).set)
}

func newLoadCards(host parts.Host) *widgets.List[*loadCard] {
	return widgets.NewList(paint.Grid(290), func() *loadCard { return newLoadCard(host) })
}
