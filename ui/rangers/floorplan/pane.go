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
	content      fyne.CanvasObject
	chart, route fyne.CanvasObject
	side         *container.Scroll
	plan         *floorPlan
	games        *widgets.List[*gamePanel]
	card         *roomCard
	clues        *clueJournal

	survey   view.Survey
	selected string
}

var roomTones = map[sheet.RoomState]theme.Tone{sheet.RoomExplored: theme.Good, sheet.RoomOpen: theme.Accent, sheet.RoomOutOfReach: theme.Muted}

// New makes a pane. It calls onRoom with the scenario that the player wants to play.
func New(host screen.Host, onRoom func(scenarioID string)) *Pane {
	p := &Pane{host: host, card: newRoomCard(host, onRoom), clues: newClueJournal(host), games: widgets.NewList(paint.Column(), newGamePanel)}
	p.plan = newFloorPlan(p.pick)
	p.chart, p.route, p.side = p.plan.content(), paint.Scroll(p.games), paint.Scroll(p.card.panel, p.clues.content)
	p.content = paint.Sides(paint.Inset(0, 0, p.chart, p.route), p.side, 0.28, 330)
	return p
}

// Content is the pane's object.
func (p *Pane) Content() fyne.CanvasObject { return p.content }

// Show brings the pane up to date. Call it on every refresh.
func (p *Pane) Show(s view.Survey) {
	if s.ID != p.survey.ID {
		p.plan.forget()
	}
	if stageOf(s) != stageOf(p.survey) {
		p.selected = ""
		p.side.ScrollToTop()
	}
	p.survey = s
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
func (p *Pane) TypedRune(r rune) { p.plan.pickLetter(r) }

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
