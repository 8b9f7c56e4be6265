package widgets

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/slice"
	"rangerbook/ui/paint"
)

var arrowSteps = map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyDown: 1}

func isVertical(arrow fyne.KeyName) bool { return arrow == fyne.KeyUp || arrow == fyne.KeyDown }

// nearest finds the closest box in line with another, the way an arrow points, or -1.
func nearest(boxes []paint.Box, from paint.Box, arrow fyne.KeyName) int {
	found, least := -1, math.Inf(1)
	for i, box := range boxes {
		if far := distance(from, box, arrow); far < least {
			found, least = i, far
		}
	}
	return found
}

// distance is infinite unless b lies beyond a. Left and Right keep to their row.
func distance(a, b paint.Box, arrow fyne.KeyName) float64 {
	const rowFirst, leeway = 100, 5
	if !isVertical(arrow) {
		a, b = paint.Box{X: a.Y, Y: a.X, W: a.H, H: a.W}, paint.Box{X: b.Y, Y: b.X, W: b.H, H: b.W}
	}
	ahead := b.Y - a.Y - a.H
	if arrowSteps[arrow] < 0 {
		ahead = a.Y - b.Y - b.H
	}
	aside := max(0, b.X-a.X-a.W, a.X-b.X-b.W)
	if ahead < -leeway || aside > 0 && !isVertical(arrow) {
		return math.Inf(1)
	}
	// Rows of unequal height count as one.
	row := math.Floor(float64(max(ahead, 0)) / paint.Wide)
	return (row*rowFirst+float64(aside)/paint.Wide)*rowFirst + math.Abs(float64(b.X-a.X))/paint.Wide + float64(ahead)/rowFirst
}

// neighbour is nearest for the spots of one control, where a key may lie within a cell.
func neighbour(spots []paint.Spot, from int, arrow fyne.KeyName) int {
	a, step := spots[from].Box, arrowSteps[arrow]
	if next := from + step; !isVertical(arrow) && next >= 0 && next < len(spots) {
		if b := spots[next].Box; (b.X-a.X)*float32(step) > 0 && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > paint.Gap {
			return next
		}
	}
	return nearest(slice.Map(spots, func(s paint.Spot) paint.Box { return s.Box }), a, arrow)
}

// focusStops lists all that can take the keyboard under an object, each with its box.
type focusStops struct {
	widgets []Focuser
	boxes   []paint.Box
}

func (s *focusStops) gather(o fyne.CanvasObject, at fyne.Position) {
	if w, ok := o.(Focuser); ok {
		if off, can := o.(fyne.Disableable); !can || !off.Disabled() {
			s.widgets, s.boxes = append(s.widgets, w), append(s.boxes, paint.Box{X: at.X, Y: at.Y, W: o.Size().Width, H: o.Size().Height})
		}
		return
	}
	for _, child := range paint.Visible(paint.Children(o)) {
		s.gather(child, at.Add(child.Position()))
	}
}

// FocusInto gives the keyboard to the first thing under root that can take it,
// or to the next one if it is there already.
func FocusInto(root fyne.CanvasObject) {
	var s focusStops
	s.gather(root, fyne.Position{})
	FocusNext(s.widgets)
}

// FocusNext gives the keyboard to the one after that which has it, or else to the first.
func FocusNext[W Focuser](all []W) {
	if len(all) == 0 {
		return
	}
	if on := canvasOf(all[0]); on != nil {
		at := slices.IndexFunc(all, func(w W) bool { return on.Focused() == Focuser(w) })
		Focus(all[(at+1)%len(all)])
	}
}

// mainBeside swaps a button for the main one in its row, so that Down never lands on Cancel.
func (s *focusStops) mainBeside(at int) int {
	if _, ok := s.widgets[at].(*Button); !ok {
		return at
	}
	for i, w := range s.widgets {
		if button, ok := w.(*Button); ok && button.kind == primaryButton && s.boxes[i].Y == s.boxes[at].Y {
			return i
		}
	}
	return at
}

// moveFocus follows an arrow out of a part of a widget, if anything lies that way. It searches
// ever larger parts of the window, so that a list is walked to its end before it is left.
func moveFocus(from fyne.CanvasObject, part paint.Box, arrow fyne.KeyName) (moved bool) {
	on := canvasOf(from)
	if on == nil {
		return false
	}
	for _, around := range pathTo(topLayer(on), from) {
		var s focusStops
		s.gather(around, fyne.Position{})
		if to := nearest(s.boxes, part, arrow); to >= 0 && s.widgets[to] != from {
			if isVertical(arrow) {
				to = s.mainBeside(to)
			}
			on.Focus(s.widgets[to])
			return true
		}
		part.X, part.Y = part.X+around.Position().X, part.Y+around.Position().Y
	}
	return false
}
