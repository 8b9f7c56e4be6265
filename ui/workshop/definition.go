package workshop

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/workshop"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/editor"
	"rangerbook/ui/widgets"
)

// definition is the page of a creature, an item or the like: the same editor as for a campaign's own.
type definition struct {
	bench   *bench
	content *fyne.Container
	editor  *editor.Editor // made for the first that is shown
	shown   *workshop.Definition
	// editing is set while the editor's own change is being shown, so that it keeps its form.
	editing bool
}

func newDefinition(b *bench) *definition { return &definition{bench: b, content: paint.Inset(0, 0)} }

func (d *definition) set(shown *workshop.Definition) {
	if paint.SetVisible(d.content, shown != nil); shown == nil || d.editing {
		return
	}
	if d.shown = shown; d.editor == nil {
		d.build()
	}
	d.editor.SetForm(shown.Form)
}

func (d *definition) build() {
	d.editor = editor.New(d.shown.Form, d.bench.owner.Invent)
	d.editor.OnChange = d.keep
	remove := widgets.NewButton("Delete", func() { d.bench.act(workshop.Action{Label: "Delete", Do: d.shown.Remove}, d.bench.shown.Title) }).Danger().Small()
	d.content.Add(paint.Column(paint.Grow(d.editor), paint.Row(paint.Grow(), remove)))
}

func (d *definition) keep(e editor.Edit) {
	d.editing = true
	err := d.bench.edit(e.Typing, e.Label, d.shown.Keep)
	if d.editing = false; err != nil {
		d.bench.host.Refresh()
	}
}
