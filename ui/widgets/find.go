package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/paint"
)

// pathTo lists the visible objects from target up to root, or nothing.
func pathTo(root, target fyne.CanvasObject) []fyne.CanvasObject {
	if root == nil || !root.Visible() {
		return nil
	}
	if root == target {
		return []fyne.CanvasObject{root}
	}
	for _, child := range paint.Children(root) {
		if path := pathTo(child, target); path != nil {
			return append(path, root)
		}
	}
	return nil
}

// Find is the first visible object of a type under root.
func Find[T any](root fyne.CanvasObject) (found T, ok bool) {
	if found, ok = root.(T); ok {
		return found, true
	}
	for _, child := range paint.Visible(paint.Children(root)) {
		if found, ok = Find[T](child); ok {
			break
		}
	}
	return found, ok
}

// Showing reports whether target is under root with nothing hidden between them.
func Showing(root, target fyne.CanvasObject) bool { return pathTo(root, target) != nil }

// canvasOf finds an object's canvas, even before it has first been painted.
func canvasOf(o fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if on := driver.CanvasForObject(o); on != nil {
		return on
	}
	for _, w := range driver.AllWindows() {
		if Showing(topLayer(w.Canvas()), o) {
			return w.Canvas()
		}
	}
	return nil
}

func topLayer(on fyne.Canvas) fyne.CanvasObject {
	if top := on.Overlays().Top(); top != nil {
		return top
	}
	return on.Content()
}

// clickAt clicks the frontmost control or field at a place in the window, and reports whether there is one.
func clickAt(root fyne.CanvasObject, at fyne.Position) bool {
	within, size := at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(root)), root.Size()
	if !root.Visible() || !(paint.Box{W: size.Width, H: size.Height}).Holds(within) {
		return false
	}
	for _, child := range slices.Backward(paint.Children(root)) {
		if clickAt(child, at) {
			return true
		}
	}
	switch target := root.(type) {
	case *Field:
		Focus(target)
	case fyne.Tappable:
		target.Tapped(&fyne.PointEvent{AbsolutePosition: at, Position: within})
	default:
		return false
	}
	return true
}

// Reveal scrolls an object into view, and leaves the keyboard where it is.
func Reveal(o fyne.CanvasObject) { reveal(o, paint.Box{H: o.Size().Height}) }

// reveal scrolls a part of an object into view.
func reveal(o fyne.CanvasObject, part paint.Box) {
	on := canvasOf(o)
	if on == nil {
		return
	}
	path := pathTo(topLayer(on), o)
	at := slices.IndexFunc(path, func(o fyne.CanvasObject) bool { _, ok := o.(*container.Scroll); return ok })
	if at < 1 {
		return
	}
	for _, ancestor := range path[:at-1] {
		part.Y += ancestor.Position().Y
	}
	scroll := path[at].(*container.Scroll)
	y := min(max(scroll.Offset.Y, part.Y+part.H+paint.Gap-scroll.Size().Height), part.Y-paint.Gap)
	scroll.ScrollToOffset(fyne.NewPos(scroll.Offset.X, max(y, 0)))
}

// RelayoutAround fits the dialog or the window on show to a change in an object that was no command.
func RelayoutAround(changed fyne.CanvasObject) {
	if on := canvasOf(changed); on != nil {
		paint.Relayout(topLayer(on))
	}
}
