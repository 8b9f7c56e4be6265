// Package camp is the home screen: the company at a glance, the last game, and
// the one thing to do next.
package camp

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/printout"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type camp struct {
	host    screen.Host
	content fyne.CanvasObject
	shown   int64 // the revision

	next     *widgets.Button
	detail   *widgets.Text
	owed     *widgets.List[*widgets.Tile]
	owing    fyne.CanvasObject
	figures  *widgets.List[*sheetview.FigureCard]
	company  fyne.CanvasObject
	lastGame *widgets.Text
	report   *sheetview.Report
	lastTime fyne.CanvasObject
	ways     fyne.CanvasObject
}

// New builds the screen.
func New(host screen.Host) screen.Screen {
	c := &camp{
		host: host, next: widgets.NewButton("", nil).Primary().Big().WithIcon(theme.IconNext), detail: widgets.Story(""),
		owed: widgets.NewList(paint.Grid(290), widgets.NewTile), lastGame: widgets.NewText("", theme.Heading, theme.Plain), report: sheetview.NewReport(),
	}
	c.figures = widgets.NewList(paint.Grid(290), func() *sheetview.FigureCard { return sheetview.NewFigureCard(sheetview.Glance, host.Lookup) })
	c.owing = paint.Column(widgets.NewSection("Still to settle"), c.owed)
	c.company = paint.Column(paint.Row(paint.Grow(widgets.NewSection("The company")),
		widgets.NewButton("Print the sheets", func() { host.Print(string(printout.Sheet)) }).WithIcon(theme.IconPrint).Small()), c.figures)
	c.lastTime = paint.Column(paint.Row(paint.Grow(widgets.NewSection("Last time")),
		widgets.NewButton("Read the journal", c.goTo(screen.Journal, "")).WithIcon(theme.IconJournal).Small()),
		widgets.NewPanel(c.lastGame, c.report))
	c.ways = c.otherWays()
	c.content = container.NewVScroll(paint.Spaced(0, c.banner(),
		paint.Inset(paint.Margin, paint.Gap, paint.Spaced(paint.Wide, c.owing, paint.Sides(c.company, c.lastTime, 0.3, 300), c.ways))))
	return c
}

func (c *camp) banner() fyne.CanvasObject {
	words := paint.Column(paint.Grow(), paint.Row(c.next), c.detail, paint.Grow(), paint.Grow())
	return paint.Inset(0, 0, widgets.Landscape(170, 8), paint.Inset(paint.Margin, paint.Margin, paint.Sides(words, paint.Column(), 0.3, 0)))
}

// otherWays fills the camp of a company that has nobody in it yet.
func (c *camp) otherWays() fyne.CanvasObject {
	round := widgets.NewTrail("Build a ranger", "Recruit companions", "Play a scenario", "Tend wounds, share treasure")
	return paint.Spaced(paint.Wide, widgets.NewSection("The road ahead"), round, widgets.NewSection("Other ways to begin"), paint.Columns(260,
		widgets.TileFor(widgets.Choice{
			Title: "Bring a ranger from paper", Icon: theme.IconPencil,
			Detail: "Enter a veteran as he stands, with his levels, scars, gear and companions.",
		}, c.goTo(screen.Company, screen.ItemVeteran)),
		widgets.TileFor(widgets.Choice{
			Title: "Look over the missions", Icon: theme.IconMissions,
			Detail: "See which miniatures and terrain each scenario calls for.",
		}, c.goTo(screen.Missions, "")),
		widgets.TileFor(widgets.Choice{
			Title: "Print a blank sheet", Icon: theme.IconPrint,
			Detail: "For a ranger and his companions, to fill in by pencil.",
		}, func() { c.host.Print(string(printout.Blank)) })))
}

func (c *camp) goTo(page screen.Page, item string) func() {
	return func() { c.host.Go(screen.Route{Page: page, Item: item}) }
}

func (c *camp) Content() fyne.CanvasObject { return c.content }

// TypedKey has Enter take the next step.
func (c *camp) TypedKey(e *fyne.KeyEvent) {
	if widgets.IsEnter(e) {
		c.next.Press()
	}
}

func (c *camp) Refresh() {
	if c.shown == c.host.Record().Revision() {
		return
	}
	c.shown = c.host.Record().Revision()
	step := c.host.View().Rangers().Guide.NextStep()
	c.next.SetText(step.Label)
	c.next.OnTapped = func() { c.host.Go(screen.RouteTo(step)) }
	c.detail.SetText(step.Detail)
	c.showOwed()
	c.showCompany()
	c.showLastGame()
}

func (c *camp) showCompany() {
	var figures []sheet.Figure
	tones := map[string]theme.Tone{}
	for _, band := range c.host.View().Bands() {
		tones[band.Leader.ID] = theme.Accent
		figures = append(append(figures, *band.Leader), band.Followers...)
	}
	widgets.Fill(c.figures, figures, func(card *sheetview.FigureCard, figure sheet.Figure) {
		card.OnTapped, card.Tone = c.goTo(screen.Company, figure.ID), tones[figure.ID]
		card.Set(figure)
	})
	paint.SetVisible(c.company, len(figures) > 0)
	paint.SetVisible(c.ways, len(figures) == 0)
}

func (c *camp) showOwed() {
	guide := c.host.View().Rangers().Guide
	var owed []widgets.Action
	add := func(title string, do func()) {
		owed = append(owed, widgets.Action{Choice: widgets.Choice{Title: title, Icon: theme.IconStar}, Do: do})
	}
	for _, name := range guide.Heirless() {
		add("Settle who follows "+name+"'s heir.", c.goTo(screen.Company, screen.ItemBand))
	}
	for _, o := range guide.Owed() {
		add(o.Question, func() { parts.Host{Host: c.host}.Settle(o) })
	}
	widgets.Fill(c.owed, owed, (*widgets.Tile).Offer)
	paint.SetVisible(c.owing, len(owed) > 0)
}

func (c *camp) showLastGame() {
	reports, _ := c.host.Record().Reports() // the Journal says why, if they cannot be read
	paint.SetVisible(c.lastTime, len(reports) > 0)
	if len(reports) > 0 {
		last := reports[len(reports)-1]
		c.lastGame.SetText(last.Title)
		c.report.Set(last)
	}
}
