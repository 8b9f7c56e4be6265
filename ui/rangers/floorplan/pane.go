// Package floorplan shows a mission that is played room by room: its map, the
// chosen room, the notes read so far and the final search. It shows any mission
// that is over likewise, with its games where it has no map.
package floorplan

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/rangers/view"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Pane is the map with its side panel. It fills the room that it is given and
// brings no margin.
type Pane struct {
	host         screen.Host
	content      *fyne.Container
	chart, route fyne.CanvasObject
	side         *container.Scroll
	plan         *floorPlan
	games        *widgets.List[*gamePanel]
	card         *roomCard
	clues        *clueJournal
	// journal is the clues beside the map, which has either noClues or widen.
	overview, journal, noClues, widen fyne.CanvasObject
	wide                              *wideJournal // built when first wanted
	isWide                            bool

	survey   view.Survey
	selected string
}

var roomTones = map[sheet.RoomState]theme.Tone{sheet.RoomExplored: theme.Good, sheet.RoomOpen: theme.Accent, sheet.RoomEntered: theme.Cool, sheet.RoomOutOfReach: theme.Muted}

// New makes a pane. It calls onRoom with the scenario that the player wants to play.
func New(host screen.Host, onRoom func(scenarioID string)) *Pane {
	p := &Pane{host: host, card: newRoomCard(host, onRoom), clues: newClueJournal(host, paint.Column()), games: widgets.NewList(paint.Column(), newGamePanel)}
	p.plan = newFloorPlan(p.pick)
	p.noClues = widgets.Muted("Every note that you read is kept here, to pin and to write on.")
	p.widen = widgets.NewButton("Open wide", func() { p.setWide(true) }).WithIcon(theme.IconSearch).Small()
	p.journal = paint.Column(paint.Row(paint.Grow(widgets.NewSection("Clue journal")), p.widen), p.noClues, p.clues.cards)
	p.chart, p.route, p.side = p.plan.content(), paint.Scroll(p.games), paint.Scroll(p.card.panel, p.journal)
	p.overview = paint.Sides(paint.Inset(0, 0, p.chart, p.route), p.side, 0.28, 330)
	p.content = paint.Inset(0, 0, p.overview)
	return p
}

func (p *Pane) setWide(wide bool) {
	if p.wide == nil {
		p.wide = newWideJournal(p.host, func() { p.setWide(false) })
		p.content.Add(p.wide.content)
	}
	p.isWide, p.wide.room = wide, ""
	p.wide.query.Set("")
	p.Show(p.survey)
	paint.Relayout(p.content)
	if p.host.Window().Canvas().Unfocus(); wide {
		widgets.Focus(p.wide.query)
	}
}

// Reset has the next Show begin at the map, with no room picked.
func (p *Pane) Reset() {
	p.isWide, p.selected = false, ""
	p.side.ScrollToTop()
}

// Content is the pane's object.
func (p *Pane) Content() fyne.CanvasObject { return p.content }

// Offer puts on the card the ways out of whatever other mission is under way.
func (p *Pane) Offer(waysOut []widgets.Action) {
	paint.SetVisible(p.card.waysOut, len(waysOut) > 0)
	widgets.Fill(p.card.waysOut, waysOut, (*widgets.Tile).Offer)
}

// Show brings the pane up to date. Call it on every refresh.
func (p *Pane) Show(s view.Survey) {
	if s.ID != p.survey.ID {
		p.plan.forget()
	}
	if stageOf(s) != stageOf(p.survey) {
		p.selected = ""
		p.side.ScrollToTop()
	}
	p.isWide = p.isWide && s.ID == p.survey.ID && s.Number == p.survey.Number && len(s.Clues) > 0
	p.survey = s
	if paint.SetVisible(p.overview, !p.isWide); p.wide != nil {
		paint.SetVisible(p.wide.content, p.isWide)
	}
	if p.isWide {
		p.wide.show(s)
		return
	}
	paint.SetVisible(p.journal, s.Number == 0 || len(s.Clues) > 0)
	paint.SetVisible(p.noClues, len(s.Clues) == 0)
	paint.SetVisible(p.widen, len(s.Clues) > 0)
	paint.SetVisible(p.chart, s.Plan != nil)
	paint.SetVisible(p.route, s.Plan == nil)
	if p.plan.set(s.Plan, p.selected); s.Plan == nil {
		widgets.Fill(p.games, s.Games, (*gamePanel).set)
	}
	card, tone := s.Guidance, theme.Cool
	if chosen, found := s.Rooms[p.selected]; found {
		room, _ := s.Plan.Room(p.selected)
		card, tone = chosen, roomTones[room.State]
	}
	p.card.show(card, tone)
	p.clues.show(s.Number, slices.DeleteFunc(sheet.PinnedFirst(s.Clues), func(c sheet.Clue) bool { return c.Note == card.Note }))
}

// stageOf changes whenever the party moves on, which makes a selection stale.
func stageOf(s view.Survey) string {
	if s.Plan == nil {
		return ""
	}
	return fmt.Sprint(s.ID, s.Number, s.Plan.Route, s.Searched)
}

// pick shows a room's card, or for no room what to do next. A room that
// was picked by key is then one more key from being entered, or searched.
func (p *Pane) pick(scenarioID string, byKey bool) {
	p.selected = scenarioID
	p.Show(p.survey)
	p.side.ScrollToTop()
	paint.Relayout(p.content)
	if byKey && p.card.button.Visible() {
		widgets.Focus(p.card.button)
	} else if p.host.Window().Canvas().Focused() == p.card.button {
		widgets.Focus(p.plan)
	}
}

// TypedRune selects the room with that letter.
func (p *Pane) TypedRune(r rune) {
	if p.isWide {
		p.wide.plan.pickLetter(r)
	} else {
		p.plan.pickLetter(r)
	}
}

// gamePanel is one game of a mission that has no map.
type gamePanel struct {
	paint.Composite
	title  *widgets.Text
	report *sheetview.Report
}

func newGamePanel() *gamePanel {
	g := &gamePanel{title: widgets.Heading(""), report: sheetview.NewReport()}
	g.Init(g, widgets.NewPanel(g.title, g.report))
	return g
}

func (g *gamePanel) set(report sheet.Report) {
	g.title.SetText(fmt.Sprintf("Game %d: %s", report.Number, report.Title))
	g.report.Set(report)
}
