package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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
	on := canvasOf(w)
	if on == nil {
		return
	}
	path := pathTo(topLayer(on), w)
	// The toolkit does not look inside a widget that it has yet to measure.
	for _, holder := range path {
		switch holder := holder.(type) {
		case *container.Scroll:
			holder.Base.MinSize()
		case fyne.Widget:
			holder.MinSize()
		}
	}
	if path != nil {
		on.Focus(w)
	}
}

// Unfocus gives the keyboard back to an object's window.
func Unfocus(o fyne.CanvasObject) {
	if on := canvasOf(o); on != nil {
		on.Unfocus()
	}
}

// HasFocus reports whether anything in an object's window has the keyboard.
func HasFocus(o fyne.CanvasObject) bool {
	on := canvasOf(o)
	return on != nil && on.Focused() != nil
}

// PassKey offers a key to the open dialog, or else to the window.
func PassKey(from fyne.CanvasObject, e *fyne.KeyEvent) {
	on := canvasOf(from)
	if on != nil && !OverlayKey(on, e) && on.OnTypedKey() != nil {
		on.OnTypedKey()(e)
	}
}
