package floorplan

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/printout"
	"rangerbook/core/rangers/view"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// wideJournal spreads the clues over the pane, beside a map that filters them by room.
type wideJournal struct {
	content, chart fyne.CanvasObject
	plan           *floorPlan
	query          *widgets.Field
	tally          *widgets.Text
	everyRoom      *widgets.Button
	clues          *clueJournal

	survey view.Survey
	room   string
}

func newWideJournal(host screen.Host, back func()) *wideJournal {
	// No draft: a search is not worth keeping.
	w := &wideJournal{query: widgets.NewField("Search the notes and your remarks"), tally: widgets.Muted(""), clues: newClueJournal(host, paint.Grid(300))}
	w.query.OnChanged = func(string) { w.filter(w.room) }
	w.plan = newFloorPlan(func(room string, _ bool) {
		if room == w.room {
			room = ""
		}
		w.filter(room)
	})
	w.everyRoom = widgets.NewButton("Every room", func() { w.filter("") }).WithIcon(theme.IconClose).Small()
	w.chart = paint.Column(widgets.Muted("Pick a room to see only its notes."), paint.Grow(w.plan.content()))
	head := paint.Row(
		widgets.NewButton("Back", back).WithIcon(theme.IconBack).Quiet(), widgets.Heading("Clue journal"), paint.Grow(w.query),
		widgets.NewButton("Print the journal", func() { host.Print(string(printout.LogOf(w.survey.Number))) }).WithIcon(theme.IconPrint),
	)
	notes := paint.Column(paint.Row(paint.Grow(w.tally), w.everyRoom), paint.Grow(paint.Scroll(w.clues.cards)))
	w.content = paint.Column(head, paint.Grow(paint.Sides(notes, w.chart, 0.36, 330)))
	return w
}

func (w *wideJournal) filter(room string) {
	w.room = room
	w.show(w.survey)
	paint.Relayout(w.content)
}

func (w *wideJournal) show(s view.Survey) {
	if s.ID != w.survey.ID {
		w.plan.forget()
	}
	w.survey = s
	w.plan.set(s.Plan, w.room)
	paint.SetVisible(w.chart, s.Plan != nil)
	paint.SetVisible(w.everyRoom, w.room != "")
	found := s.Find(w.query.Text, w.room)
	w.clues.show(s.Number, found)
	tally := text.Count(len(s.Clues), "note")
	if len(found) < len(s.Clues) {
		tally = fmt.Sprintf("%d of %s", len(found), tally)
	}
	if w.room != "" {
		tally += ", from " + s.Rooms[w.room].Title
	}
	w.tally.SetText(tally)
}
