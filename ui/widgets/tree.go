package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Composite is the base of a widget that is made of others. Embed it, and
// call Init from the constructor.
type Composite struct {
	widget.BaseWidget
	content fyne.CanvasObject
}

// Init binds the content to the widget that embeds the composite.
func (c *Composite) Init(self fyne.Widget, content fyne.CanvasObject) {
	c.content = content
	c.ExtendBaseWidget(self)
}

// CreateRenderer implements fyne.Widget.
func (c *Composite) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.content) }

func (c *Composite) inner() fyne.CanvasObject { return c.content }
func (c *Composite) wantedWidth() float32     { return wantedWidth(c.content) }

func children(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case *container.Split:
		return []fyne.CanvasObject{o.Leading, o.Trailing}
	case interface{ inner() fyne.CanvasObject }:
		return []fyne.CanvasObject{o.inner()}
	}
	return nil
}

// Relayout fits everything under root to what it now shows, without repainting
// what has not moved. The window calls it after each refresh; call it yourself
// after showing or hiding things at any other time.
func Relayout(root fyne.CanvasObject) {
	if !root.Visible() {
		return
	}
	for _, child := range children(root) {
		Relayout(child)
	}
	switch o := root.(type) {
	case *fyne.Container:
		if o.Layout != nil && o.Size().Width > 0 {
			o.Layout.Layout(o.Objects, o.Size())
		}
	case *container.Scroll:
		fitScroll(o)
	}
}

func fitScroll(s *container.Scroll) {
	if s.Size().Width <= 0 {
		return
	}
	if size := s.Content.MinSize().Max(s.Size()); size != s.Content.Size() {
		s.Content.Resize(size)
		s.Content.Resize(s.Content.MinSize().Max(s.Size())) // its height may follow its width
		s.Base.Refresh()
	}
}

// pathTo lists the visible objects from target up to root, or nothing.
func pathTo(root, target fyne.CanvasObject) []fyne.CanvasObject {
	if root == nil || !root.Visible() {
		return nil
	}
	if root == target {
		return []fyne.CanvasObject{root}
	}
	for _, child := range children(root) {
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
	for _, child := range visible(children(root)) {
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

// reveal scrolls a part of an object into view.
func reveal(o fyne.CanvasObject, part Box) {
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
	y := min(max(scroll.Offset.Y, part.Y+part.H+Gap-scroll.Size().Height), part.Y-Gap)
	scroll.ScrollToOffset(fyne.NewPos(scroll.Offset.X, max(y, 0)))
}
