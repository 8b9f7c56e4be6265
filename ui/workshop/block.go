package workshop

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/geom"
	"rangerbook/core/workshop"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/editor"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
	"rangerbook/ui/workshop/setup"
)

// paired sets two half blocks side by side, and each of the rest by itself.
func paired(blocks []*workshop.Block) (bands [][]*workshop.Block) {
	for _, b := range blocks {
		if last := len(bands) - 1; b.Half && last >= 0 && len(bands[last]) == 1 && bands[last][0].Half {
			bands[last] = append(bands[last], b)
		} else {
			bands = append(bands, []*workshop.Block{b})
		}
	}
	return bands
}

// band is one or two blocks across the page.
type band = widgets.List[*block]

func newBand(b *bench) *band {
	return widgets.NewList(paint.Columns(340), func() *block { return newBlock(b) })
}

// block is one panel of a page.
type block struct {
	paint.Composite
	bench *bench

	name, hint *widgets.Text
	faults     *faults
	fields     *widgets.List[*field]
	sentences  *editor.Sentences
	slot       *fyne.Container
	diagram    *setup.Editor // made for the first that is shown
	grid       *grid
	actions    *widgets.List[*widgets.Button]
	shown      *workshop.Block
}

func newBlock(owner *bench) *block {
	b := &block{
		bench: owner, name: widgets.Heading(""), hint: widgets.Muted(""), faults: newFaults(), sentences: editor.NewSentences(owner.owner),
		fields: widgets.NewList(paint.Column(), newField), slot: paint.Column(), grid: newGrid(owner),
		actions: widgets.NewList(paint.Flow(), func() *widgets.Button { return widgets.NewButton("", nil).Small() }),
	}
	b.Init(b, widgets.NewPanel(b.name, b.hint, b.faults, b.fields, b.sentences, b.slot, b.grid, b.actions))
	return b
}

func (b *block) set(shown *workshop.Block) {
	b.shown = shown
	b.name.SetText(shown.Name)
	b.hint.SetText(shown.Hint)
	b.faults.set(shown.Faults)
	widgets.Fill(b.fields, shown.Fields, func(f *field, shown *workshop.Field) { f.set(b.bench, shown) })
	paint.SetVisible(b.fields, shown.Fields != nil)
	b.sentences.Set(shown.Sentences)
	b.setDiagram(shown.Diagram)
	b.grid.set(shown)
	widgets.Fill(b.actions, shown.Actions, func(button *widgets.Button, action workshop.Action) {
		icon := theme.IconPlus
		if action.Removes {
			icon = theme.IconClose
		}
		button.WithIcon(icon).SetText(action.Label)
		button.OnTapped = func() { b.bench.act(action, "") }
	})
	paint.SetVisible(b.actions, shown.Actions != nil)
}

func (b *block) setDiagram(shown *workshop.Diagram) {
	if paint.SetVisible(b.slot, shown != nil); shown == nil {
		return
	}
	if b.diagram == nil {
		b.diagram = setup.NewEditor(b.bench.host.Window(), func(step string, drawn *geom.Diagram) {
			var typing string
			if _, inField := b.bench.host.Window().Canvas().Focused().(*widgets.Field); inField {
				typing = step
			}
			_ = b.bench.edit(typing, step, func() { b.shown.Diagram.Set(drawn) })
		})
		b.slot.Add(b.diagram)
	}
	b.diagram.Set(shown.Shown)
}

// field is a label, a text of one line or of several, and its faults.
type field struct {
	paint.Composite
	label      *widgets.Text
	line, area *widgets.Field
	faults     *faults
	lines      int
}

func newField() *field {
	// Drafted by the Workshop, at every key.
	f := &field{label: widgets.NewText("", theme.Caption, theme.Muted), line: widgets.NewField(""), area: widgets.NewTextArea("", 1), faults: newFaults()}
	f.Init(f, paint.Spaced(2, f.label, f.line, f.area, f.faults))
	return f
}

func (f *field) set(b *bench, shown *workshop.Field) {
	entry := f.area
	if shown.Lines == 1 {
		entry = f.line
	}
	paint.SetVisible(f.line, entry == f.line)
	paint.SetVisible(f.area, entry == f.area)
	if entry == f.area && f.lines != shown.Lines {
		f.lines = shown.Lines
		f.area.SetMinRowsVisible(shown.Lines)
	}
	f.label.SetText(shown.Label)
	paint.Update(entry, &entry.PlaceHolder, shown.Hint)
	entry.Follow(shown.Text)
	name, _, _ := strings.Cut(shown.Label, ",")
	entry.OnChanged = func(typed string) { b.owner.Change(editor.Typed(name), func() { shown.Set(typed) }) }
	f.faults.set(shown.Faults)
}

// faults is what is wrong with the thing beside it. With none it takes no room.
type faults struct {
	paint.Drawing
	all []string
}

func newFaults() *faults {
	f := &faults{}
	f.Init(f, func(p *paint.Pen, box paint.Box) fyne.Size { return fyne.NewSize(0, editor.PaintFaults(p, box, f.all)) })
	return f
}

func (f *faults) set(all []string) {
	paint.SetVisible(f, all != nil)
	paint.UpdateDeep(f, &f.all, all)
}

// firstFaulty finds the first thing under root that shows a fault.
func firstFaulty(root fyne.CanvasObject) fyne.CanvasObject {
	if !root.Visible() {
		return nil
	}
	if _, shows := root.(*faults); shows {
		return root
	}
	if s, ok := root.(*editor.Sentences); ok && s.Faulty() {
		return root
	}
	for _, child := range paint.Children(root) {
		if found := firstFaulty(child); found != nil {
			return found
		}
	}
	return nil
}
