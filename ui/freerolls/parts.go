package freerolls

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/free"
	"rangerbook/core/sheet"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/widgets"
)

type chips = widgets.List[*widgets.Chip]

// newNames holds a chip for each figure, in columns.
func newNames() *chips { return widgets.NewList(paint.DenseGrid(170), widgets.NewChip) }

// offer fills chips whose refusals wait for a click, because the page is still being filled in.
func offer(list *chips, actions []sheet.Action, do func(sheet.Command)) {
	widgets.Fill(list, actions, func(chip *widgets.Chip, a sheet.Action) {
		chip.Set(widgets.Choice{Title: a.Label, Note: a.Note}, func() { do(a.Command) })
	})
}

func section(title string, content ...fyne.CanvasObject) *fyne.Container {
	return paint.Spaced(6, append([]fyne.CanvasObject{widgets.NewSection(title)}, content...)...)
}

func sections(all ...fyne.CanvasObject) *fyne.Container { return paint.Spaced(paint.Padding, all...) }

// keep adds a part to the page's draft.
func (pg *page) keep(name string, part draft.Part) {
	if pg.parts == nil {
		pg.parts = draft.Parts{}
	}
	pg.parts[name] = part
}

func (pg *page) field(name, placeholder string) *widgets.Field {
	f := widgets.NewField(placeholder)
	f.OnChanged = func(string) { pg.refresh() }
	pg.keep(name, draft.Text(f))
	return f
}

func (pg *page) stepper(name string, usual, least int) *widgets.Stepper {
	s := widgets.NewStepper(func(int) { pg.refresh() })
	s.Name = name
	s.Set(usual, least, free.MaxNumber)
	pg.keep(name, draft.Number(s))
	return s
}

func (pg *page) toggle(label string, on *bool) *widgets.Chip {
	chip, part := play.Toggle(label, func(to bool) {
		*on = to
		pg.refresh()
	})
	pg.keep(label, part)
	return chip
}

func labelled(label string, object fyne.CanvasObject) *fyne.Container {
	return paint.Row(widgets.Body(label), object)
}

// running lists timers or conditions, each with a button that ends it. With none it takes no room.
type running struct {
	*fyne.Container
	rows *widgets.List[*runningRow]
}

type runningRow struct {
	paint.Composite
	name, note *widgets.Text
	end        *widgets.Button
}

func newRunning(title, verb string) running {
	rows := widgets.NewList(paint.Spaced(paint.Tight), func() *runningRow {
		r := &runningRow{name: widgets.Strong("").OneLine(), note: widgets.Muted("").OneLine(), end: widgets.NewButton(verb, nil).Small()}
		r.Init(r, paint.Row(r.name, paint.Grow(r.note), r.end))
		return r
	})
	return running{section(title, rows), rows}
}

func (r running) set(pg *page, actions []sheet.Action) {
	paint.SetVisible(r.Container, len(actions) > 0)
	widgets.Fill(r.rows, actions, func(row *runningRow, a sheet.Action) {
		row.name.SetText(a.Label)
		row.note.SetText(a.Note)
		row.end.OnTapped = func() { pg.do(a.Command) }
	})
}
