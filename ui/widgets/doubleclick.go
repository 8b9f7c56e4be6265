package widgets

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
)

const doubleClickTime = 300 * time.Millisecond

// lastClick is shared by all controls, as the mouse is.
var lastClick struct {
	at      fyne.Position
	when    time.Time
	guarded bool
}

// IgnoreDoubleClick drops the second half of a double click. Call it when a
// click has put something else under the pointer, such as the next question.
func IgnoreDoubleClick() { lastClick.guarded = true }

// JustClicked is where in the window the click being handled fell, if there is one.
func JustClicked() (fyne.Position, bool) {
	return lastClick.at, time.Since(lastClick.when) < doubleClickTime
}

func isSecondClick(e *fyne.PointEvent) bool {
	moved := e.AbsolutePosition.Subtract(lastClick.at)
	if lastClick.guarded && time.Since(lastClick.when) < doubleClickTime && math.Hypot(float64(moved.X), float64(moved.Y)) < paint.Tight {
		return true
	}
	lastClick.at, lastClick.when, lastClick.guarded = e.AbsolutePosition, time.Now(), false
	return false
}
