package screen

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// questioner is the prompt panel, wherever it has been put.
type questioner interface {
	AnswerKey(*fyne.KeyEvent) bool
	AnswerRune(rune) bool
}

// RouteKeys offers the keys that no focused widget has used to the open
// dialog, then to the pending prompt, then to the screen on show.
func RouteKeys(on fyne.Canvas, showing func() Screen) {
	on.SetOnTypedKey(func(e *fyne.KeyEvent) {
		if widgets.OverlayKey(on, e) {
			return
		}
		if e.Name == fyne.KeyEscape {
			on.Unfocus() // so that Enter is the screen's main button again
		}
		if q, ok := widgets.Find[questioner](on.Content()); ok && q.AnswerKey(e) {
			return
		}
		if s := showing(); s != nil {
			screenKey(s, e)
		}
	})
	on.SetOnTypedRune(func(r rune) {
		if widgets.OverlayRune(on, r) {
			return
		}
		if q, ok := widgets.Find[questioner](on.Content()); ok && q.AnswerRune(r) {
			return
		}
		if taker, ok := showing().(RuneTaker); ok {
			taker.TypedRune(r)
		}
	})
}

// screenKey lets any screen be paged through, and stepped into with the down arrow.
func screenKey(s Screen, e *fyne.KeyEvent) {
	if widgets.PageKey(s.Content(), e) {
		return
	}
	if taker, ok := s.(KeyTaker); ok {
		taker.TypedKey(e)
	}
	if e.Name == fyne.KeyDown && !widgets.HasFocus(s.Content()) {
		widgets.FocusInto(s.Content())
	}
}

// Settle follows a refresh: it fits the window to what it now shows, and takes
// the keyboard from anything that has been hidden.
func Settle(on fyne.Canvas) {
	paint.Relayout(on.Content())
	if top := on.Overlays().Top(); top != nil {
		paint.Relayout(top)
	} else if focused, ok := on.Focused().(fyne.CanvasObject); ok && !widgets.Showing(on.Content(), focused) {
		on.Unfocus()
	}
}
