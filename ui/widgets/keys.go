package widgets

import (
	"math"

	"fyne.io/fyne/v2"
)

// Focuser is a widget that can take the keyboard.
type Focuser interface {
	fyne.Focusable
	fyne.CanvasObject
}

// IsEnter reports whether a key is either of the Enter keys.
func IsEnter(e *fyne.KeyEvent) bool { return e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter }

// Focus gives a widget the keyboard, if it is on show with no dialog over it.
func Focus(w Focuser) {
	if on := canvasOf(w); on != nil && Showing(topLayer(on), w) {
		on.Focus(w)
	}
}

var arrowSteps = map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyDown: 1}

// nearestRow finds the closest spot in the next row down, or up for a step of
// -1. It returns -1 at the edge.
func nearestRow(spots []Spot, from, step int) int {
	const rowFirst = 100 // how much more height counts than width
	nearest, least := -1, math.Inf(1)
	for i, spot := range spots {
		a, b := spots[from].Box, spot.Box
		along := (b.Y + b.H/2 - a.Y - a.H/2) * float32(step)
		distance := float64(along)*rowFirst + math.Abs(float64(b.X+b.W/2-a.X-a.W/2))
		if along > a.H/2 && distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}

func moveFocus(from fyne.CanvasObject, step int) {
	switch on := canvasOf(from); {
	case on == nil:
	case step > 0:
		on.FocusNext()
	default:
		on.FocusPrevious()
	}
}

// passKey offers a key to the open dialog, or else to the window.
func passKey(from fyne.CanvasObject, e *fyne.KeyEvent) {
	on := canvasOf(from)
	if on != nil && !OverlayKey(on, e) && on.OnTypedKey() != nil {
		on.OnTypedKey()(e)
	}
}
