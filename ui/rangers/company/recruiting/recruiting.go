// Package recruiting is where a ranger hires companions and chooses who comes along.
package recruiting

import (
	"errors"

	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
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

	content               fyne.CanvasObject
	finder                *parts.Finder
	market                *market
	points, places        *widgets.Meter
	arithmetic            *widgets.Text
	problem               *widgets.Text
	band, reserves        *hiredList
	same, mission, anyway *widgets.Button
}

// New builds the page, for whichever ranger is chosen at each refresh.
func New(host parts.Host, ranger func() string) screen.Screen {
	p := &page{
		host: host, ranger: ranger, points: widgets.NewMeter(), places: widgets.NewMeter(),
		arithmetic: widgets.Muted(""), problem: widgets.NewText("", theme.Small, theme.Accent),
		band: newHiredList(host, "Coming along", "Nobody yet. Click a companion in the list to hire one."), reserves: newHiredList(host, "In reserve", ""),
		same:    widgets.NewButton("Same company as last time", nil).WithIcon(theme.IconUndo),
		anyway:  widgets.NewButton("", nil).WithIcon(theme.IconWarning),
		mission: widgets.NewButton("", nil).WithIcon(theme.IconDown),
	}
	p.market, p.finder = newMarket(p.hire), host.NewFinder(p.Refresh, p.hireType)
	p.finder.Seek(companyview.Sought{Kind: companyview.KindCompanion})
	sheets := widgets.NewButton("Print the sheets", func() { host.Print(string(printout.Sheet)) }).WithIcon(theme.IconPrint)
	side := paint.Column(p.mission, widgets.NewPanel(p.points, p.arithmetic, p.places, p.problem, p.anyway),
		paint.Grow(paint.Scroll(p.band, p.reserves)), p.same, sheets)
	p.content = paint.Sides(paint.Column(p.finder.Field, paint.Grow(paint.Scroll(p.market, p.finder.Offers))), side, 0.26, 290)
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.content }

func (p *page) Refresh() {
	now := p.host.Company().Market.For(p.ranger())
	p.points.Set(now.Points.Label, now.Points.Figure, now.Points.Value, now.Points.Full)
	p.places.Set(now.Places.Label, now.Places.Figure, now.Places.Value, now.Places.Full)
	p.arithmetic.SetText(now.Arithmetic)
	p.problem.SetText(now.Problem)
	p.market.set(p.sift(now))
	p.band.set(now.Band)
	p.reserves.set(now.Reserves)
	p.same.OnTapped = func() { p.host.Send(now.Same.Command) }
	p.same.SetBlocked(text.Sentence(now.Same.Barred))
	paint.SetVisible(p.same, now.Same.Command != nil)
	p.anyway.Set(now.Anyway.Label, text.Sentence(now.Anyway.Barred), func() { p.host.Send(now.Anyway.Command) })
	paint.SetVisible(p.anyway, now.Anyway.Command != nil)
	p.offerMissions(now.Missions)
}

// sift leaves the candidates that match what is typed.
func (p *page) sift(now companyview.Recruitment) (found []companyview.Candidate, closed string) {
	var options []parts.Option
	for _, c := range now.Candidates {
		if companyview.Matches(c.Profile.Name, p.finder.Typed()) {
			found, options = append(found, c), append(options, parts.Option{Title: c.Profile.Name, Why: now.Closed, Add: func() { p.hire(c) }})
		}
	}
	p.finder.Options(options)
	return found, now.Closed
}

func (p *page) hire(c companyview.Candidate) { openHire(p.host, p.ranger(), c) }

// hireType goes on to hire a type of companion that has just been added.
func (p *page) hireType(id string) error {
	now := p.host.Company().Market.For(p.ranger())
	if now.Closed != "" {
		return errors.New(now.Closed)
	}
	for _, c := range now.Candidates {
		if c.Profile.ID == id {
			p.hire(c)
		}
	}
	return nil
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
