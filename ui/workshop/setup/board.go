package setup

import (
	"fmt"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rangerbook/core/geom"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// board is the table itself. It is one spot, so the arrows are free to move things.
type board struct {
	widgets.Control
	editor *Editor
	window fyne.Window

	scale   sheetview.DiagramScale // as last painted
	drag    *drag
	pointer desktop.Cursor
	shift   bool
}

// drag is a move or a resize under way. It becomes one edit when the button is let go.
type drag struct {
	from    geom.Point
	grip    *geom.Grip // nil for a move
	preview *geom.Diagram
}

func newBoard(e *Editor, window fyne.Window) *board {
	b := &board{editor: e, window: window, pointer: desktop.DefaultCursor}
	b.Init(b, b.paint)
	return b
}

func (b *board) paint(p *paint.Pen, box paint.Box) fyne.Size {
	e, c, ruler := b.editor, theme.Colors(), theme.Scaled(22)
	plan := e.table()
	if b.drag != nil {
		plan = b.drag.preview
	}
	const besideTheTable = 330 // of the window's height
	side := max(theme.Scaled(340), b.window.Canvas().Size().Height-theme.Scaled(besideTheTable))
	b.scale = sheetview.FitDiagram(plan, paint.Box{X: ruler, Y: ruler, W: max(box.W-ruler-paint.Gap, 1)}, side)
	b.scale.EveryInch = true
	y := b.scale.Paint(p, plan) + paint.Gap
	b.paintRulers(p, plan, ruler)
	table, hint := b.scale.Table, "Click a shape, or press Space for the next."
	p.Spot("The table", table.Inset(-3, -3), func() { e.pickNext(1) })
	switch {
	case len(plan.Shapes) == 0:
		hint = ""
		p.Centred(table, "Add terrain and markers, then drag them into place.", theme.Small, c.Muted)
	case e.selected != none:
		b.paintHandles(p, plan.Shapes[e.selected])
		hint = measures(plan.Shapes[e.selected]) + " Drag it, or use the arrows; with Shift they resize. D adds another, T turns, Delete removes."
	}
	y += sheetview.PaintLegend(p, paint.Box{X: table.X, Y: y, W: table.W}, plan.Legend()) + paint.Tight
	// The hint keeps its room, or the page would jump as shapes are picked.
	y += max(p.Paragraph(paint.Box{X: table.X, Y: y, W: box.W - table.X}, hint, theme.Small, c.Muted), 2*theme.Small.LineHeight())
	return fyne.NewSize(side, y)
}

func measures(s geom.Shape) string {
	if s.IsToken() {
		return fmt.Sprintf(`%g" across, %g" down.`, s.X, s.Y)
	}
	return fmt.Sprintf(`%g" by %g".`, s.W, s.H)
}

func (b *board) paintRulers(p *paint.Pen, plan *geom.Diagram, room float32) {
	table, ink, gap := b.scale.Table, theme.Colors().Muted, float64(geom.GridInches)
	for gap*b.scale.Inch < 2*float64(room) && gap < geom.MaxInches {
		gap *= 2
	}
	for inches := gap; inches < max(plan.Width, plan.Height); inches += gap {
		along, figure := float32(inches*b.scale.Inch), fmt.Sprint(inches)
		if inches < plan.Width {
			p.Centred(paint.Box{X: table.X + along - room, W: 2 * room, H: room}, figure, theme.Small, ink)
		}
		if inches < plan.Height {
			p.Centred(paint.Box{X: table.X - room - 2, Y: table.Y + along - room/2, W: room, H: room}, figure, theme.Small, ink)
		}
	}
}

// frame is the box around a shape in hand. It stands clear of a thin one, so that the grips leave room to drag it by.
func (b *board) frame(s geom.Shape) paint.Box {
	if s.IsToken() {
		return b.scale.MarkBox(s).Inset(-3, -3)
	}
	r, inch, least := s.Bounds(), b.scale.Inch, theme.Scaled(26)
	box := paint.Box{X: b.scale.Table.X + float32(r.X*inch), Y: b.scale.Table.Y + float32(r.Y*inch), W: float32(r.W * inch), H: float32(r.H * inch)}
	return box.Inset(min(0, box.W-least)/2, min(0, box.H-least)/2)
}

func (b *board) handle(s geom.Shape, g geom.Grip) paint.Box {
	frame, side := b.frame(s), theme.Scaled(9)
	at := g.On(geom.NewRect(float64(frame.X), float64(frame.Y), float64(frame.W), float64(frame.H)))
	return paint.Box{X: float32(at[0]) - side/2, Y: float32(at[1]) - side/2, W: side, H: side}
}

func (b *board) paintHandles(p *paint.Pen, s geom.Shape) {
	c := theme.Colors()
	if p.Outline(b.frame(s), c.Accent, 2, 2); s.IsToken() {
		return
	}
	for _, g := range geom.Grips {
		p.Frame(b.handle(s, g), c.Accent, c.Well, 2)
	}
}

func (b *board) inches(at fyne.Position) geom.Point {
	return geom.Point{float64(at.X-b.scale.Table.X) / b.scale.Inch, float64(at.Y-b.scale.Table.Y) / b.scale.Inch}
}

func (b *board) gripAt(at fyne.Position) *geom.Grip {
	if e := b.editor; e.selected != none && !e.shape().IsToken() {
		for _, g := range geom.Grips {
			if b.handle(e.shape(), g).Inset(-2, -2).Holds(at) {
				return &g
			}
		}
	}
	return nil
}

func (b *board) shapeAt(at fyne.Position) int {
	return b.editor.table().ShapeAt(b.inches(at), float64(theme.Scaled(12))/b.scale.Inch)
}

// Tapped implements fyne.Tappable.
func (b *board) Tapped(e *fyne.PointEvent) {
	if b.gripAt(e.Position) == nil {
		b.editor.pick(b.shapeAt(e.Position))
	}
	widgets.Focus(b)
}

// Dragged implements fyne.Draggable.
func (b *board) Dragged(event *fyne.DragEvent) {
	e := b.editor
	if b.drag == nil {
		from := event.Position.Subtract(event.Dragged)
		b.drag = &drag{from: b.inches(from), grip: b.gripAt(from), preview: e.table()}
		if b.drag.grip == nil {
			e.pick(b.shapeAt(from))
		}
	}
	if e.selected == none {
		return
	}
	to := b.inches(event.Position)
	next := e.table().With(e.selected, b.pulled(b.drag.grip, geom.Point{to[0] - b.drag.from[0], to[1] - b.drag.from[1]}))
	if next.Shapes[e.selected] != b.drag.preview.Shapes[e.selected] {
		b.drag.preview = next
		b.Refresh()
	}
}

// pulled is the shape in hand with a grip, or else the whole of it, shifted by some inches.
func (b *board) pulled(grip *geom.Grip, by geom.Point) geom.Shape {
	e := b.editor
	if grip == nil {
		return e.shape().Moved(by, e.step)
	}
	// A side that is not pulled stays as it is, even off the grid.
	pulling, at := *grip, grip.On(e.shape().Bounds())
	for axis := range by {
		if max(by[axis], -by[axis]) < e.step/2 {
			pulling[axis] = 0
		}
	}
	return e.table().Stretched(e.shape(), pulling, geom.Point{at[0] + by[0], at[1] + by[1]}, e.step)
}

// DragEnd implements fyne.Draggable.
func (b *board) DragEnd() {
	done := b.drag
	if b.drag = nil; done != nil && b.editor.selected != none {
		b.editor.reshape(verbOf(done.grip), done.preview.Shapes[b.editor.selected])
		widgets.Focus(b)
	}
}

func verbOf(grip *geom.Grip) string {
	if grip == nil {
		return "Move"
	}
	return "Resize"
}

// MouseIn implements desktop.Hoverable.
func (b *board) MouseIn(e *desktop.MouseEvent) { b.MouseMoved(e) }

// MouseMoved shows by the pointer what a drag would do.
func (b *board) MouseMoved(e *desktop.MouseEvent) {
	switch grip := b.gripAt(e.Position); {
	case grip != nil && grip[0] == 0:
		b.pointer = desktop.VResizeCursor
	case grip != nil && grip[1] == 0:
		b.pointer = desktop.HResizeCursor
	case grip != nil:
		b.pointer = desktop.CrosshairCursor
	case b.shapeAt(e.Position) != none:
		b.pointer = desktop.PointerCursor
	default:
		b.pointer = desktop.DefaultCursor
	}
}

// Cursor implements desktop.Cursorable.
func (b *board) Cursor() desktop.Cursor { return b.pointer }

func isShift(e *fyne.KeyEvent) bool {
	return e.Name == desktop.KeyShiftLeft || e.Name == desktop.KeyShiftRight
}

// KeyDown implements desktop.Keyable, for a typed key does not tell of Shift.
func (b *board) KeyDown(e *fyne.KeyEvent) { b.shift = b.shift || isShift(e) }

// KeyUp implements desktop.Keyable.
func (b *board) KeyUp(e *fyne.KeyEvent) { b.shift = b.shift && !isShift(e) }

// FocusLost implements fyne.Focusable.
func (b *board) FocusLost() {
	b.shift = false
	b.Control.FocusLost()
}

var arrows = map[fyne.KeyName]geom.Point{fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1}}

// TypedKey works on the shape in hand. With none, the arrows leave the board as they do any control.
func (b *board) TypedKey(key *fyne.KeyEvent) {
	e := b.editor
	way, isArrow := arrows[key.Name]
	switch {
	case b.drag != nil:
	case e.selected == none:
		b.Control.TypedKey(key)
	case isArrow:
		var grip *geom.Grip
		if b.shift && !e.shape().IsToken() {
			grip = &geom.Grip{1, 1}
		}
		const justShort = 0.99 // so that an edge between two lines goes to the nearer, and not past it
		e.reshape(verbOf(grip), b.pulled(grip, geom.Point{way[0] * e.step * justShort, way[1] * e.step * justShort}))
	case key.Name == fyne.KeyDelete || key.Name == fyne.KeyBackspace:
		e.remove()
	case key.Name == fyne.KeyEscape:
		e.pick(none)
	default:
		b.Control.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (b *board) TypedRune(r rune) {
	do := map[rune]func(){'d': b.editor.duplicate, 't': b.editor.turn}[unicode.ToLower(r)]
	if do == nil || b.editor.selected == none || b.drag != nil {
		b.Control.TypedRune(r)
		return
	}
	do()
}
