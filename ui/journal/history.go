package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const (
	// historyPage is how many steps are read from the database at once.
	historyPage = 200
	// deepest keeps a label in view however many lines it is inside.
	deepest = 6
)

// history lists the steps game by game, with the lines that have been set aside.
type history struct {
	host    screen.Host
	content fyne.CanvasObject

	tree     tree
	unfolded map[place]bool
	rows     []row
	pages    map[place][]ledger.ListedStep // by line and page
	chosen   place
	newest   int // the latest branch that has been shown

	picker              *widgets.Picker
	title, when, effect *widgets.Text
	jump                *widgets.Button
}

func newHistory(host screen.Host, goTo func(branch, step int)) *history {
	h := &history{
		host: host, unfolded: map[place]bool{},
		title: widgets.NewText("", theme.Heading, theme.Plain), when: widgets.Muted(""), effect: widgets.Body(""),
	}
	h.picker = widgets.NewPicker(h.pick)
	h.jump = widgets.NewButton("", func() {
		widgets.IgnoreDoubleClick()
		goTo(h.chosen.branch, h.chosen.step)
	}).Primary()
	h.content = paint.Sides(h.picker, paint.Scroll(widgets.NewPanel(h.title, h.when, h.effect, h.jump),
		paint.Inset(paint.Padding, paint.Tight, widgets.Muted(
			"Nothing here is ever lost. If you undo steps and play on, they are set aside where they branched off, and you can bring them back."))), 0.3, 300)
	return h
}

func (h *history) show() error {
	record := h.host.Record()
	games, gamesErr := record.Games()
	branches, branchesErr := record.Branches()
	h.tree, h.pages = newTree(games, branches, record.Steps()), map[place][]ledger.ListedStep{}
	h.chosen = place{ledger.Present, record.Position()}
	h.unfolded[h.tree.eraOf(h.chosen.step)] = true
	if n := len(branches); n > 0 && branches[n-1].ID != h.newest {
		h.newest = branches[n-1].ID
		h.unfolded[h.tree.eraOf(h.tree.root(branches[n-1]))] = true
	}
	h.rows = h.tree.rows(h.unfolded)
	h.choose(slices.IndexFunc(h.rows, func(r row) bool { return r.era == nil && r.place == h.chosen }))
	_, err := h.listed(h.chosen)
	return cmp.Or(gamesErr, branchesErr, err)
}

// pick folds or unfolds a heading. Choosing a heading chooses the last step under it.
func (h *history) pick(index int) {
	if r := h.rows[index]; r.era != nil || r.aside != nil {
		h.unfolded[r.heading()] = !h.unfolded[r.heading()]
		h.rows = h.tree.rows(h.unfolded)
	}
	h.choose(index)
	paint.Relayout(h.content)
}

func (h *history) choose(index int) {
	r, position := h.rows[index], h.host.Record().Position()
	h.chosen = r.place
	h.picker.Set(len(h.rows), index, func(i int) widgets.PickerRow { return h.describe(h.rows[i], position) })
	listed, _ := h.listed(r.place) // its label says so if it cannot be read
	h.title.SetText(listed.Label)
	h.when.SetText(sheet.Dotted(fmt.Sprint("Step ", r.step), playedAt(listed)))
	effect, action := h.journey(position)
	h.effect.SetText(effect)
	h.jump.SetText(action)
	paint.SetVisible(h.jump, action != "")
}

// journey says what going to the chosen step would do, and names the button for it.
func (h *history) journey(position int) (effect, action string) {
	step := h.chosen.step
	switch b, aside := h.tree.branches[h.chosen.branch]; {
	case aside:
		fork := h.tree.root(b)
		effect = fmt.Sprintf("This returns to step %d and brings back %s. The present line's %s after that will be set aside in turn.",
			fork, text.Count(step-fork, "step"), text.Count(h.host.Record().Steps()-fork, "step"))
		if step == b.Last {
			return effect, "Bring this line back"
		}
		return effect, "Bring it back to here"
	case step < position:
		return fmt.Sprintf("This undoes %s.", text.Count(position-step, "step")), "Go back to here"
	case step > position:
		return fmt.Sprintf("This brings back %s.", text.Count(step-position, "step")), "Go forward to here"
	}
	return "The campaign stands here. Pick another step to return to it.", ""
}

func (h *history) listed(at place) (ledger.ListedStep, error) {
	if at.step == 0 {
		return ledger.ListedStep{Label: "The history begins"}, nil
	}
	page := place{at.branch, (at.step - 1) / historyPage * historyPage}
	var err error
	if h.pages[page] == nil {
		h.pages[page], err = h.host.Record().History(at.branch, page.step, page.step+historyPage)
	}
	if i := slices.IndexFunc(h.pages[page], func(m ledger.ListedStep) bool { return m.Number == at.step }); i >= 0 {
		return h.pages[page][i], err
	}
	return ledger.ListedStep{Label: "An unreadable step"}, err
}

func playedAt(listed ledger.ListedStep) string {
	if listed.At.IsZero() {
		return ""
	}
	return listed.At.Local().Format("2 Jan 2006, 15:04")
}

func (h *history) describe(r row, position int) widgets.PickerRow {
	var shown widgets.PickerRow
	switch {
	case r.era != nil:
		shown = h.eraHeading(r, position)
	case r.aside != nil:
		last, _ := h.listed(r.place)
		shown = h.heading(r, r.aside.Fork+1)
		shown.Title, shown.Tone = "Set aside: up to “"+last.Label+"”", theme.Cool
	default:
		shown = h.step(r.place, position)
	}
	shown.Depth = min(r.depth, deepest)
	return shown
}

// heading counts what is under a row, from the first of its steps.
func (h *history) heading(r row, first int) widgets.PickerRow {
	shown := widgets.PickerRow{Icon: theme.IconNext, Note: text.Count(r.step-max(first, 1)+1, "step")}
	if h.unfolded[r.heading()] {
		shown.Icon = theme.IconDown
	}
	if lines := h.tree.within(r.branch, first, r.step); lines > 0 {
		shown.Note = text.Count(lines, "line") + " set aside · " + shown.Note
	}
	return shown
}

func (h *history) eraHeading(r row, position int) widgets.PickerRow {
	shown := h.heading(r, r.era.Step)
	if shown.Title = r.era.Title; r.era.Number > 0 {
		shown.Title = fmt.Sprintf("Game %d: %s", r.era.Number, r.era.Title)
	}
	switch {
	case position < r.era.Step:
		shown.Tone, shown.Note = theme.Muted, "undone · "+shown.Note
	case position <= r.era.last:
		shown.Tone, shown.Note = theme.Accent, "now · "+shown.Note
	}
	return shown
}

func (h *history) step(at place, position int) widgets.PickerRow {
	listed, _ := h.listed(at)
	shown := widgets.PickerRow{Lead: strconv.Itoa(at.step), Title: listed.Label, Note: playedAt(listed), Dim: true}
	switch {
	case at.branch != ledger.Present:
	case at.step > position:
		shown.Note = "undone"
	case at.step == position:
		shown.Note, shown.Dim = "now", false
	default:
		shown.Dim = false
	}
	return shown
}
