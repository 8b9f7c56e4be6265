// Package after is the screen for the steps after a game, and for entering one played on paper.
package after

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
	"rangerbook/core/rangers"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/view"
	"rangerbook/core/scenario"
	"rangerbook/ui/paint"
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
	lastGame   fyne.CanvasObject
	standing   fyne.CanvasObject
	company    *widgets.List[*sheetview.FigureCard]
	nothingYet fyne.CanvasObject
	next       *widgets.Button
	reorganise *widgets.Button
	heir       *widgets.Button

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
	a.company = a.cards()
	a.headline, a.report, a.done = widgets.Title(""), sheetview.NewReport(), widgets.NewTrail()
	a.next = widgets.NewButton("", nil).Primary().WithIcon(theme.IconNext)
	a.reorganise = widgets.NewButton("Reorganise the company", func() {
		a.host.Go(screen.Route{Page: screen.Company, Item: screen.ItemRecruit})
	}).WithIcon(theme.IconCompany)
	a.heir = widgets.NewButton("Build an heir", func() { a.host.Go(screen.Route{Page: screen.Company, Item: screen.ItemBuilder}) }).WithIcon(theme.IconStar)
	a.standing = paint.Spaced(paint.Wide, widgets.NewSection("How they stand now"), a.company)
	a.lastGame = paint.Spaced(paint.Wide, a.done, widgets.NewPanel(a.report), a.standing)
	a.nothingYet = widgets.Story("When a game ends, this page walks you through survival, experience and treasure. If you played without the app, enter the result here.")
	buttons := paint.Flow(a.next, a.heir, a.reorganise,
		widgets.NewButton("Print the sheets", func() { a.host.Print(string(printout.Sheet)) }).WithIcon(theme.IconPrint),
		widgets.NewButton("Record a game played on paper", func() { a.host.Go(screen.Route{Page: screen.After, Item: screen.ItemRecord}) }).WithIcon(theme.IconPencil))
	a.summary = paint.Page(a.headline, buttons, a.nothingYet, a.lastGame)
}

func (a *after) Content() fyne.CanvasObject { return a.content }

// Asking implements screen.Asker.
func (a *after) Asking() bool {
	return a.host.Campaign().Rangers().Guide.NextStep().Kind == view.NextAfter
}

// Visit opens the form for a game on paper: "record", or "record/" and a scenario.
func (a *after) Visit(item string) {
	var scenario string
	if scenario, a.recording = strings.CutPrefix(item, screen.ItemRecord); a.recording {
		if a.form == nil {
			a.form = newRecord(a.host, func() { a.host.Go(screen.Route{Page: screen.After}) })
			a.content.Add(a.form.content)
		}
		a.form.open(strings.TrimPrefix(scenario, "/"))
	}
	a.Refresh()
}

func (a *after) Refresh() {
	s, asking := a.host.Campaign().Rangers(), a.Asking()
	a.recording = a.recording && s.Run.Game == nil
	paint.SetVisible(a.steps, asking)
	paint.SetVisible(a.summary, !asking && !a.recording)
	if a.form != nil {
		paint.SetVisible(a.form.content, a.recording)
	}
	switch {
	case asking:
		a.showSteps(s)
	case a.recording:
		a.form.update()
	default:
		a.showSummary(s)
	}
}

func (a *after) showSteps(s *rangers.Rules) {
	a.title.SetText("After " + s.Run.Def().Title)
	a.trail.Set(s.Aftermath.Steps.Stages())
	a.prompt.Update()
	facts, _ := s.Run.Tally().Summary()
	a.tally.Set(facts)
	paint.SetVisible(a.earned, len(facts) > 0)
	widgets.Fill(a.figures, s.Table.Heroes(), func(card *sheetview.FigureCard, f *scenario.Figure) { card.Set(s.Sheets.Figure(f)) })
}

func (a *after) showSummary(s *rangers.Rules) {
	step, last := s.Guide.NextStep(), s.Company.Career.Last
	a.next.SetText(step.Label)
	a.next.OnTapped = func() { a.host.Go(screen.RouteTo(step)) }
	paint.SetVisible(a.reorganise, last != nil && !s.Company.OnMission && step.Kind == view.NextPrepare)
	paint.SetVisible(a.heir, len(s.Company.Legacies()) > 0 && step.Kind != view.NextBuild)
	paint.SetVisible(a.nothingYet, last == nil)
	paint.SetVisible(a.lastGame, last != nil)
	paint.SetVisible(a.done, s.Run.Game == nil)
	a.headline.SetText("After the game")
	if last != nil {
		a.headline.SetText(fmt.Sprintf("Game %d: %s", last.Number, last.Title))
		a.done.Set(s.Aftermath.Steps.Stages())
		a.report.Set(*last)
		paint.SetVisible(a.standing, len(s.Company.Party()) > 0)
		widgets.Fill(a.company, s.Company.Party(), func(card *sheetview.FigureCard, h *company.Hero) { card.Set(s.Sheets.Hero(h)) })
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
