package setup

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/geom"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// details is the panel for the shape in hand.
type details struct {
	editor  *Editor
	content *widgets.Panel

	kind, turn  *widgets.Button
	count       *widgets.Text
	label, mark *widgets.Field
	x, y, w, h  *inchField
	size        []fyne.CanvasObject
	round       *widgets.Chip
}

func newDetails(e *Editor) *details {
	// No draft: each key is an edit, which the owner saves.
	d := &details{editor: e, count: widgets.Muted("").OneLine(), round: widgets.NewChip()}
	d.label, d.mark = widgets.NewField("Not in the key"), widgets.NewField("")
	d.mark.Width = 50
	change := func(verb string, alter func(*geom.Shape)) {
		s := e.shape()
		alter(&s)
		e.reshape(verb, s)
	}
	d.label.OnChanged = func(typed string) { change("Label", func(s *geom.Shape) { s.Label = typed }) }
	d.mark.OnChanged = func(typed string) { change("Mark", func(s *geom.Shape) { s.Mark = typed }) }
	d.x = newInchField(func(inches float64) { change("Move", func(s *geom.Shape) { s.X = inches }) })
	d.y = newInchField(func(inches float64) { change("Move", func(s *geom.Shape) { s.Y = inches }) })
	d.w = newInchField(func(inches float64) { change("Resize", func(s *geom.Shape) { s.W = inches }) })
	d.h = newInchField(func(inches float64) { change("Resize", func(s *geom.Shape) { s.H = inches }) })
	d.kind = widgets.NewButton("", d.chooseKind).WithIcon(theme.IconDown).Small()
	d.turn = widgets.NewButton("Turn", e.turn).Small()
	d.size = []fyne.CanvasObject{widgets.Labelled("Wide", d.w.Field), widgets.Labelled("Deep", d.h.Field), d.turn}
	d.content = widgets.NewTightPanel(
		paint.Row(d.kind, paint.Grow(), d.count,
			widgets.IconButton("Previous shape", theme.IconBack, func() { e.pickNext(-1) }).Small(),
			widgets.IconButton("Next shape", theme.IconNext, func() { e.pickNext(1) }).Small()),
		paint.Row(paint.Grow(widgets.Labelled("In the key", d.label)), widgets.Labelled("Letter", d.mark)),
		paint.Row(widgets.Labelled("Across", d.x.Field), widgets.Labelled("Down", d.y.Field), d.size[0], d.size[1]),
		paint.Flow(d.round, d.turn, widgets.NewButton("Another", e.duplicate).Small(),
			widgets.NewButton("Up the key", e.moveUpTheKey).Small(), widgets.NewButton("Remove", e.remove).Danger().Small()))
	d.content.SetTone(theme.Accent)
	return d
}

func (d *details) chooseKind() {
	var actions []widgets.Action
	for _, kind := range kinds {
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: kind.Sample().Label, Selected: kind == d.editor.shape().Kind},
			Do:     func() { d.editor.reshape("Change", d.editor.shape().As(kind)) },
		})
	}
	widgets.Menu(d.kind, actions...)
}

func (d *details) show() {
	e := d.editor
	if paint.SetVisible(d.content, e.selected != none); e.selected == none {
		return
	}
	s := e.shape()
	d.kind.SetText(s.Kind.Sample().Label)
	d.count.SetText(fmt.Sprintf("%d of %d", e.selected+1, len(e.table().Shapes)))
	d.label.Set(s.Label)
	d.mark.Set(s.Mark)
	d.x.show(s.X)
	d.y.show(s.Y)
	d.w.show(s.W)
	d.h.show(s.H)
	for _, part := range d.size {
		paint.SetVisible(part, !s.IsToken())
	}
	d.round.Set(widgets.Choice{Title: "Round", Selected: s.Round}, func() {
		s.Round = !s.Round
		e.reshape("Reshape", s)
	})
}

// inchField takes a length. What is half typed or out of reach gives way to the true figure when the keyboard leaves.
type inchField struct {
	*widgets.Field
	inches float64
	typing bool
}

var lengthMarks = strings.NewReplacer(",", ".", `"`, "", "”", "", " ", "", "½", ".5", "¼", ".25", "¾", ".75")

func newInchField(changed func(inches float64)) *inchField {
	// No draft: each number is reported as it is typed.
	f := &inchField{Field: widgets.NewField("")}
	f.Width, f.OnLeft = 58, func() { f.show(f.inches) }
	f.OnChanged = func(typed string) {
		if inches, err := strconv.ParseFloat(lengthMarks.Replace(typed), 64); err == nil && !math.IsNaN(inches) {
			f.typing = true
			changed(inches)
			f.typing = false
		}
	}
	return f
}

func (f *inchField) show(inches float64) {
	if f.inches = inches; !f.typing {
		f.Set(strconv.FormatFloat(inches, 'f', -1, 64))
	}
}
