package journal

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// historyPage is how many steps are read from the database at once.
const historyPage = 200

// history lists every step, the latest first, down to step 0: the empty campaign.
type history struct {
	host    screen.Host
	content fyne.CanvasObject

	pages    map[int][]ledger.Moment
	selected int

	picker        *widgets.Picker
	title, effect *widgets.Text
	jump          *widgets.Button
}

func newHistory(host screen.Host, goTo func(position int)) *history {
	h := &history{host: host, title: widgets.NewText("", theme.Heading, theme.Plain), effect: widgets.Body("")}
	h.picker = widgets.NewPicker(func(index int) {
		h.choose(host.Record().Steps() - index)
		paint.Relayout(h.content)
	})
	h.jump = widgets.NewButton("", func() { goTo(h.selected) }).Primary()
	h.content = paint.Sides(h.picker, paint.Scroll(widgets.NewPanel(h.title, h.effect, h.jump,
		widgets.Muted("Undone steps wait here, and can be brought back, until you do something new."))), 0.3, 300)
	return h
}

func (h *history) show() error {
	h.pages = map[int][]ledger.Moment{}
	position := h.host.Record().Position()
	h.choose(position)
	_, err := h.moment(position)
	return err
}

func (h *history) moment(number int) (ledger.Moment, error) {
	if number == 0 {
		return ledger.Moment{Label: "The campaign begins"}, nil
	}
	page, at := (number-1)/historyPage, (number-1)%historyPage
	var err error
	if h.pages[page] == nil {
		h.pages[page], err = h.host.Record().History(ledger.Present, page*historyPage, (page+1)*historyPage)
	}
	if at >= len(h.pages[page]) {
		return ledger.Moment{Label: "An unreadable step"}, err
	}
	return h.pages[page][at], err
}

func (h *history) choose(number int) {
	steps, position := h.host.Record().Steps(), h.host.Record().Position()
	h.selected = number
	h.picker.Set(steps+1, steps-number, func(index int) widgets.PickerRow { return h.row(steps-index, position) })
	h.title.SetText(h.row(number, position).Title)
	paint.SetVisible(h.jump, number != position)
	switch {
	case number < position:
		h.effect.SetText(fmt.Sprintf("This undoes %s.", countSteps(position-number)))
		h.jump.SetText("Go back to here")
	case number > position:
		h.effect.SetText(fmt.Sprintf("This brings back %s.", countSteps(number-position)))
		h.jump.SetText("Go forward to here")
	default:
		h.effect.SetText("The campaign stands here. Pick another step to return to it.")
	}
}

func (h *history) row(number, position int) widgets.PickerRow {
	moment, _ := h.moment(number) // its label says so if it cannot be read
	row := widgets.PickerRow{Lead: strconv.Itoa(number), Title: moment.Label, Dim: number > position}
	switch {
	case number > position:
		row.Note = "undone"
	case number == position:
		row.Note = "now"
	case !moment.At.IsZero():
		row.Note = moment.At.Local().Format("2 Jan 2006, 15:04")
	}
	return row
}

func countSteps(n int) string { return text.Count(n, "step") }
