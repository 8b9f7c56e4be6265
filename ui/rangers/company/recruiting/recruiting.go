// Package recruiting is where a ranger hires companions and chooses who comes along.
package recruiting

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type page struct {
	host   parts.Host
	ranger func() string

	content        fyne.CanvasObject
	market         *market
	points, places *widgets.Meter
	arithmetic     *widgets.Text
	problem        *widgets.Text
	band, reserves *hiredList
	same, mission  *widgets.Button
}

// New builds the page, for whichever ranger is chosen at each refresh.
func New(host parts.Host, ranger func() string) screen.Screen {
	p := &page{
		host: host, ranger: ranger, points: widgets.NewMeter(), places: widgets.NewMeter(),
		arithmetic: widgets.Muted(""), problem: widgets.NewText("", theme.Small, theme.Accent),
		band: newHiredList(host, "Coming along", "Nobody yet. Click a companion in the list to hire one."), reserves: newHiredList(host, "In reserve", ""),
		same:    widgets.NewButton("Same company as last time", nil).WithIcon(theme.IconUndo),
		mission: widgets.NewButton("", nil).WithIcon(theme.IconDown),
	}
	p.market = newMarket(func(c companyview.Candidate) { openHire(host, ranger(), c) })
	side := paint.Column(p.mission, widgets.NewPanel(p.points, p.arithmetic, p.places, p.problem),
		paint.Grow(paint.Scroll(p.band, p.reserves)), p.same)
	p.content = paint.Sides(paint.Scroll(p.market), side, 0.26, 290)
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	now := p.host.Company().Market.For(p.ranger())
	p.points.Set(now.Points.Label, now.Points.Figure, now.Points.Value, now.Points.Full)
	p.places.Set(now.Places.Label, now.Places.Figure, now.Places.Value, now.Places.Full)
	p.arithmetic.SetText(now.Arithmetic)
	p.problem.SetText(now.Problem)
	p.market.set(now)
	p.band.set(now.Band)
	p.reserves.set(now.Reserves)
	p.same.OnTapped = func() { p.host.Send(now.Same.Command) }
	p.same.SetBlocked(widgets.Sentence(now.Same.Barred))
	paint.SetVisible(p.same, now.Same.Command != nil)
	p.offerMissions(now.Missions)
}

// offerMissions names the mission that sets the budget, and opens the others.
func (p *page) offerMissions(missions []sheet.Action) {
	var menu []widgets.Action
	for i, mission := range missions {
		menu = append(menu, p.host.Action(mission))
		if mission.On && i == 0 {
			p.mission.SetText("Recruit for a mission…")
		} else if mission.On {
			p.mission.SetText("For " + text.Clip(mission.Label))
		}
	}
	p.mission.OnTapped = func() { widgets.Menu(p.mission, menu...) }
	paint.SetVisible(p.mission, len(missions) > 0)
}
