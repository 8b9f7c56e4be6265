package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/paint"
)

// PageKey has Page Up and Page Down scroll the largest part under root that
// does not fit. It reports whether it took the key.
func PageKey(root fyne.CanvasObject, e *fyne.KeyEvent) bool {
	const overlap = 0.85
	way := map[fyne.KeyName]float32{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1}[e.Name]
	if way == 0 {
		return false
	}
	scroll := largestOverflow(root)
	if scroll != nil {
		view := scroll.Size().Height
		y := min(scroll.Offset.Y+way*view*overlap, scroll.Content.Size().Height-view)
		scroll.ScrollToOffset(fyne.NewPos(0, max(0, y)))
		if scroll.OnScrolled != nil {
			scroll.OnScrolled(scroll.Offset)
		}
	}
	return scroll != nil
}

func largestOverflow(root fyne.CanvasObject) (largest *container.Scroll) {
	area := func(s *container.Scroll) float32 { return s.Size().Width * s.Size().Height }
	for _, child := range paint.Visible(paint.Children(root)) {
		if s := largestOverflow(child); s != nil && (largest == nil || area(s) > area(largest)) {
			largest = s
		}
	}
	if s, ok := root.(*container.Scroll); ok && largest == nil && s.Content.Size().Height > s.Size().Height+1 {
		return s
	}
	return largest
}
