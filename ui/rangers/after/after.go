// Package after is the screen for the steps after a game, and for entering one played on paper.
package after

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/photos"
	"rangerbook/ui/play"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type after struct {
	host    screen.Host
	content *fyne.Container

	steps   fyne.CanvasObject
	title   *widgets.Text
	trail   *widgets.Trail
	prompt  *play.Prompt
	tally   *sheetview.Facts
	earned  fyne.CanvasObject
	figures *widgets.List[*sheetview.FigureCard]

	summary    fyne.CanvasObject
	headline   *widgets.Text
	done       *widgets.Trail
	report     *sheetview.Report
	photos     *photos.Strip
	lastGame   fyne.CanvasObject
	standing   fyne.CanvasObject
	company    *widgets.List[*sheetview.FigureCard]
	nothingYet fyne.CanvasObject
	next       *widgets.Button
	reorganise *widgets.Button
	heir       *widgets.Button
	sheets     *widgets.Button

	form      *record // built when first wanted
	recording bool
}

// New builds the screen.
func New(host screen.Host) screen.Screen {
	a := &after{host: host}
	a.buildSteps()
	a.buildSummary()
	a.content = paint.Inset(0, 0, a.steps, a.summary)
	return a
}

func (a *after) buildSteps() {
	a.title, a.trail, a.prompt, a.tally = widgets.Heading(""), widgets.NewTrail(), play.NewPrompt(a.host), sheetview.NewFacts()
	a.figures = a.cards()
	a.earned = paint.Column(widgets.NewSection("Experience"), a.tally)
	side := paint.Scroll(a.earned, widgets.NewSection("The company"), a.figures)
	a.steps = paint.Inset(paint.Margin, paint.Padding, paint.Sides(
		paint.Column(a.trail, paint.Grow(a.prompt)), paint.Column(a.title, paint.Grow(side)), 0.33, 320))
}

func (a *after) cards() *widgets.List[*sheetview.FigureCard] {
	return widgets.NewList(paint.Grid(300), func() *sheetview.FigureCard { return sheetview.NewFigureCard(sheetview.Glance, a.host.Lookup) })
}

func (a *after) buildSummary() {
	a.company, a.photos = a.cards(), photos.NewStrip(a.host)
	a.headline, a.report, a.done = widgets.Title(""), sheetview.NewReport(), widgets.NewTrail()
	a.next = widgets.NewButton("", nil).Primary().WithIcon(theme.IconNext)
	a.reorganise = widgets.NewButton("Reorganise the company", func() {
		a.host.Go(screen.Route{Page: screen.Company, Item: screen.ItemRecruit})
	}).WithIcon(theme.IconCompany)
	a.heir = widgets.NewButton("Build an heir", func() { a.host.Go(screen.Route{Page: screen.Company, Item: screen.ItemBuilder}) }).WithIcon(theme.IconStar)
	a.standing = paint.Spaced(paint.Wide, widgets.NewSection("How they stand now"), a.company)
	a.lastGame = paint.Spaced(paint.Wide, a.done, widgets.NewPanel(a.report, a.photos), a.standing)
	a.nothingYet = widgets.Story("When a game ends, this page walks you through survival, experience and treasure. If you played without the app, enter the result here.")
	a.sheets = widgets.NewButton("Print the sheets", func() { a.host.Print(string(printout.Sheet)) }).WithIcon(theme.IconPrint)
	buttons := paint.Flow(a.next, a.heir, a.reorganise, a.sheets,
		widgets.NewButton("Record a game played on paper", func() { a.host.Go(screen.Route{Page: screen.After, Item: screen.ItemRecord}) }).WithIcon(theme.IconPencil))
	a.summary = paint.Page(a.headline, buttons, a.nothingYet, a.lastGame)
}

func (a *after) Content() fyne.CanvasObject { return a.content }

// Asking implements screen.Asker.
func (a *after) Asking() bool {
	return a.host.View().Stage() == sheet.After
}

// Visit opens the form for a game on paper: "record" for the likeliest, or "record/" and a scenario.
func (a *after) Visit(item string) {
	var scenario string
	if scenario, a.recording = strings.CutPrefix(item, screen.ItemRecord); a.recording {
		if a.form == nil {
			a.form = newRecord(a.host, func() { a.host.LeadOn(screen.Route{Page: screen.After}) })
			a.content.Add(a.form.content)
		}
		own, planned := screen.OwnToRecord(item)
		if planned {
			scenario = ""
		} else if scenario == "" {
			scenario = a.host.View().Rangers().LikeliestOnPaper()
		}
		a.form.open(strings.TrimPrefix(scenario, "/"), own)
	}
	a.Refresh()
}

func (a *after) Refresh() {
	asking := a.Asking()
	a.recording = a.recording && a.host.View().Stage() == sheet.Between
	paint.SetVisible(a.steps, asking)
	paint.SetVisible(a.summary, !asking && !a.recording)
	if a.form != nil {
		paint.SetVisible(a.form.content, a.recording)
	}
	switch {
	case asking:
		a.showSteps(a.host.View().Table())
	case a.recording:
		a.form.update()
	default:
		a.showSummary(a.host.View().Rangers().Summary())
	}
}

func (a *after) showSteps(game *sheet.Table) {
	a.title.SetText("After " + game.Title)
	a.trail.Set(a.host.View().Rangers().Guide.Stages())
	a.prompt.Update()
	a.tally.Set(game.Experience)
	paint.SetVisible(a.earned, len(game.Experience) > 0)
	widgets.Fill(a.figures, game.Heroes, func(card *sheetview.FigureCard, hero *sheet.Piece) { card.Set(hero.Card()) })
}

func (a *after) showSummary(s view.Summary) {
	a.next.SetText(s.Next.Label)
	a.next.OnTapped = func() { a.host.Go(screen.RouteTo(s.Next)) }
	paint.SetVisible(a.reorganise, s.Reorganise)
	paint.SetVisible(a.heir, s.BuildHeir)
	paint.SetVisible(a.sheets, s.Printable)
	paint.SetVisible(a.nothingYet, s.Report == nil)
	paint.SetVisible(a.lastGame, s.Report != nil)
	paint.SetVisible(a.done, a.host.View().Stage() == sheet.Between)
	a.headline.SetText("After the game")
	if s.Report != nil {
		a.headline.SetText(fmt.Sprintf("Game %d: %s", s.Report.Number, s.Report.Title))
		a.done.Set(a.host.View().Rangers().Guide.Stages())
		a.report.Set(*s.Report)
		a.photos.Set(s.Report.Number)
		paint.SetVisible(a.standing, len(s.Party) > 0)
		widgets.Fill(a.company, s.Party, (*sheetview.FigureCard).Set)
	}
}

// TypedKey implements screen.KeyTaker.
func (a *after) TypedKey(e *fyne.KeyEvent) {
	if a.Asking() {
		a.prompt.AnswerKey(e)
	} else if widgets.IsEnter(e) && !a.recording {
		a.next.Press()
	}
}

// TypedRune implements screen.RuneTaker.
func (a *after) TypedRune(r rune) {
	if a.Asking() {
		a.prompt.AnswerRune(r)
	}
}
