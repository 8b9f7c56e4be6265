// Package floorplan shows a mission that is played room by room: its map, the
// chosen room, the notes read so far and the final search.
package floorplan

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Pane is the map with its side panel. It fills the room that it is given and
// brings no margin.
type Pane struct {
	host    screen.Host
	content fyne.CanvasObject
	side    *container.Scroll
	plan    *floorPlan
	card    *roomCard
	clues   *clueJournal

	mission  string
	stage    stage
	selected string
}

// New makes a pane. It calls onRoom with the scenario that the player wants to play.
func New(host screen.Host, onRoom func(scenarioID string)) *Pane {
	p := &Pane{host: host, card: newRoomCard(host, onRoom), clues: newClueJournal(host)}
	p.plan = newFloorPlan(p.pick)
	p.side = paint.Scroll(p.card.panel, p.clues.content)
	p.content = paint.Sides(p.plan.content(), p.side, 0.28, 330)
	return p
}

// Content is the pane's object.
func (p *Pane) Content() fyne.CanvasObject { return p.content }

// Show brings the pane up to date for a mission. Call it on every refresh.
func (p *Pane) Show(missionID string) {
	run := p.host.Campaign().Runner()
	mission := run.Library.Mission(missionID)
	if mission == nil {
		return
	}
	if missionID != p.mission {
		p.plan.forget()
		p.mission, p.selected = missionID, ""
	}
	survey := newSurvey(run, mission)
	if stage := survey.stage(); stage != p.stage {
		p.stage, p.selected = stage, ""
		p.side.ScrollToTop()
	}
	p.plan.set(survey.plan, p.selected)
	p.card.show(survey, p.selected)
	clues := survey.clues()
	if survey.justSearched() && p.selected == "" {
		clues = clues[:len(clues)-1] // the card has it
	}
	p.clues.show(clues)
}

// pick shows a room's card, or for no room what to do next. A room that
// was picked by key is then one more key from being entered, or searched.
func (p *Pane) pick(scenarioID string, byKey bool) {
	p.selected = scenarioID
	p.Show(p.mission)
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
