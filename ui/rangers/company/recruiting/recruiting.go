// Package recruiting is where a ranger hires companions and chooses who comes along.
package recruiting

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type page struct {
	host   parts.Host
	ranger func() *company.Hero

	content        fyne.CanvasObject
	market         *market
	points, places *widgets.Meter
	arithmetic     *widgets.Text
	problem        *widgets.Text
	band, reserves *roll
	same           *widgets.Button
}

// New builds the page, for whichever ranger is chosen at each refresh.
func New(host parts.Host, ranger func() *company.Hero) screen.Screen {
	p := &page{
		host: host, ranger: ranger, points: widgets.NewMeter(), places: widgets.NewMeter(),
		arithmetic: widgets.Muted(""), problem: widgets.NewText("", theme.Small, theme.Accent),
		band: newRoll(host, "Coming along", "Nobody yet. Click a companion in the list to hire one."), reserves: newRoll(host, "In reserve", ""),
		same: widgets.NewButton("Same company as last time", nil).WithIcon(theme.IconUndo),
	}
	p.market = newMarket(func(profile *catalog.Profile) { openHire(host, ranger().ID, profile) })
	side := paint.Column(widgets.NewPanel(p.points, p.arithmetic, p.places, p.problem),
		paint.Grow(paint.Scroll(p.band, p.reserves)), p.same)
	p.content = paint.Sides(paint.Scroll(p.market), side, 0.26, 290)
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	s, ranger := p.host.Session(), p.ranger()
	budget := s.Roster.Band(ranger).Budget()
	left := fmt.Sprintf("%d left", budget.Left())
	if budget.Left() < 0 {
		left = fmt.Sprintf("%d over", -budget.Left())
	}
	p.points.Set("Recruitment points", left, budget.Spent, budget.Total)
	p.arithmetic.SetText(fmt.Sprintf("%d spent of %d: %s.", budget.Spent, budget.Total, budget.Arithmetic))
	p.places.Set("Companions", fmt.Sprintf("%d of %d", budget.Companions, budget.Limit), budget.Companions, budget.Limit)

	closed := widgets.Sentence(s.Camp.Market.CanHire(ranger))
	p.market.set(s, ranger, closed)
	p.problem.SetText(cmp.Or(widgets.Sentence(s.Roster.Band(ranger).CheckBudget()), closed))

	p.band.set(s, s.Company.Band(ranger))
	p.reserves.set(s, s.Company.Reserves(ranger))
	p.same.OnTapped = p.host.Sends(camp.SameCompany{Ranger: ranger.ID})
	p.same.SetBlocked(widgets.Sentence(s.Camp.Market.CanSameCompany(ranger)))
	paint.SetVisible(p.same, len(ranger.LastBand) > 0)
}
