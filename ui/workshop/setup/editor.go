// Package setup is the editor of a scenario's set-up diagram.
package setup

import (
	"fmt"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/geom"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Editor is a table to draw on, the things that can be put on it, and the details of the one in hand.
type Editor struct {
	paint.Composite
	changed func(step string, diagram *geom.Diagram)

	diagram *geom.Diagram // nil until something is drawn
	// unsized is the diagram before the table's size was last typed, so that the 3 of 36 crushes nothing.
	unsized  *geom.Diagram
	selected int // or none
	step     float64

	board         *board
	details       *details
	width, height *inchField
	sizes         *widgets.List[*widgets.Chip]
	fine          *widgets.Chip
	clear         *widgets.Button
}

const none = -1

// usualSides are those of the tables that scenarios ask for, in inches.
var usualSides = []float64{24, 30, 36, 48}

// NewEditor reports each finished edit, with its name for Undo. A nil diagram is none at all.
func NewEditor(window fyne.Window, changed func(step string, diagram *geom.Diagram)) *Editor {
	e := &Editor{changed: changed, selected: none, step: 1, fine: widgets.NewChip(), sizes: widgets.NewChips()}
	e.board, e.details = newBoard(e, window), newDetails(e)
	e.width = newInchField(func(inches float64) { e.resize(inches, e.table().Height) })
	e.height = newInchField(func(inches float64) { e.resize(e.table().Width, inches) })
	e.clear = widgets.NewButton("No diagram", func() { e.selected = none; e.edit("Remove the diagram", nil) }).Quiet().Small()
	side := paint.Column(
		widgets.NewSection("Click to add"), widgets.NewControl(e.paintPalette), e.details.content,
		widgets.NewSection("The table"), e.sizes,
		paint.Row(e.width.Field, widgets.Muted("by"), e.height.Field, widgets.Muted("inches")), paint.Flow(e.fine, e.clear))
	e.Init(e, paint.Sides(e.board, side, 0.38, 300))
	e.update()
	return e
}

// Set changes the diagram, which the editor never alters in place.
func (e *Editor) Set(diagram *geom.Diagram) {
	if reflect.DeepEqual(diagram, e.diagram) {
		return
	}
	if len(e.table().Shapes) != len(tableOf(diagram).Shapes) {
		e.selected = none
	}
	e.diagram, e.unsized, e.board.drag = diagram, nil, nil
	e.update()
}

func (e *Editor) table() *geom.Diagram { return tableOf(e.diagram) }

func tableOf(d *geom.Diagram) *geom.Diagram {
	const usual = 30
	if d.Drawable() {
		return d
	}
	return &geom.Diagram{Width: usual, Height: usual}
}

func (e *Editor) edit(step string, next *geom.Diagram) {
	e.unsized = nil
	changed := !reflect.DeepEqual(next, e.diagram)
	e.diagram = next
	if e.show(); changed {
		e.changed(step, next)
	}
}

func (e *Editor) resize(width, height float64) {
	from := e.unsized
	if from == nil {
		from = e.table()
	}
	e.edit("Change the table's size", from.Resized(width, height))
	e.unsized = from
}

func (e *Editor) shape() geom.Shape { return e.table().Shapes[e.selected] }

// nameOf is what a shape is called in the name of a step. It must not change as a label is typed.
func nameOf(s geom.Shape) string { return text.LowerFirst(s.Kind.Sample().Label) }

func (e *Editor) reshape(verb string, s geom.Shape) {
	e.edit(verb+" "+nameOf(e.shape()), e.table().With(e.selected, s))
}

// add takes a diagram whose last shape is new, and hands that to the keyboard.
func (e *Editor) add(next *geom.Diagram) {
	e.selected = len(next.Shapes) - 1
	e.edit("Add "+nameOf(next.Shapes[e.selected]), next)
	widgets.Focus(e.board)
}

func (e *Editor) duplicate() { e.add(e.table().Beside(e.shape())) }

func (e *Editor) turn() { e.reshape("Turn", e.shape().Turned()) }

func (e *Editor) remove() {
	step, next := "Remove "+nameOf(e.shape()), e.table().Without(e.selected)
	e.selected = none
	e.edit(step, next)
}

func (e *Editor) moveUpTheKey() {
	next := e.table().Earlier(e.selected)
	e.selected = max(e.selected-1, 0)
	e.edit("Reorder the diagram's key", next)
}

func (e *Editor) pick(i int) {
	e.selected = i
	e.show()
}

// pickNext goes round the shapes, either way.
func (e *Editor) pickNext(by int) {
	if count := len(e.table().Shapes); count > 0 {
		e.pick((max(e.selected+by, -1) + count) % count)
	}
}

// show follows something that the player has done. After Set the owner lays out, once its own refresh is over.
func (e *Editor) show() {
	e.update()
	widgets.RelayoutAround(e)
}

func (e *Editor) update() {
	table := e.table()
	e.width.show(table.Width)
	e.height.show(table.Height)
	widgets.Fill(e.sizes, usualSides, func(chip *widgets.Chip, side float64) {
		chip.Set(widgets.Choice{Title: fmt.Sprintf(`%g"`, side), Selected: table.Width == side && table.Height == side}, func() { e.resize(side, side) })
	})
	e.fine.Set(widgets.Choice{Title: "Half inches", Selected: e.step < 1}, func() {
		if e.step < 1 {
			e.step = 1
		} else {
			e.step = 0.5
		}
		e.show()
	})
	paint.SetVisible(e.clear, e.diagram != nil)
	e.details.show()
	e.board.Refresh()
}

var kinds = slices.Concat([]geom.ShapeKind{
	geom.ShapeDeploy, geom.ShapeBuilding, geom.ShapeWall, geom.ShapeDoor, geom.ShapeTree,
	geom.ShapeRough, geom.ShapeWater, geom.ShapePath, geom.ShapeHole, geom.ShapeProp,
}, geom.PointKinds)

func (e *Editor) paintPalette(p *paint.Pen, box paint.Box) fyne.Size {
	c, swatch := theme.Colors(), theme.Scaled(16)
	flow := paint.FlowOfBoxes(box, theme.Scaled(28))
	for _, kind := range kinds {
		sample := kind.Sample()
		at := flow.Next(swatch + theme.Small.Width(sample.Label) + 3*paint.Gap)
		p.Frame(at, c.Raised, c.Edge, paint.Radius)
		inner := at.Inset(paint.Gap, 0)
		sheetview.PaintToken(p, inner.LeftSquare(swatch), sample)
		inner.X += swatch + paint.Gap - 2
		p.Text(inner, sample.Label, theme.Small, c.Text)
		p.Spot(sample.Label, at, func() { e.add(e.table().Added(kind)) })
	}
	return fyne.NewSize(box.W, flow.Taken())
}
