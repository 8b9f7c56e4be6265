package paint

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Culling wraps a window's content so that what is scrolled out of view is not
// drawn. The toolkit would shape and rasterise all of it, then clip it.
func Culling(content fyne.CanvasObject) fyne.CanvasObject {
	c := &culling{}
	c.Init(c, content)
	return c
}

type culling struct{ Composite }

func (c *culling) CreateRenderer() fyne.WidgetRenderer {
	return cullingRenderer{c.Composite.CreateRenderer(), c}
}

type cullingRenderer struct {
	fyne.WidgetRenderer
	root *culling
}

// Objects opens every walk of the tree, so what it marks is never out of date.
func (r cullingRenderer) Objects() []fyne.CanvasObject {
	markViews(r.root.content, span{0, r.root.Size().Height})
	return r.WidgetRenderer.Objects()
}

// span is the part of an object's height that is in view, from its own top.
type span struct{ top, bottom float32 }

func markViews(o fyne.CanvasObject, inParent span) {
	if !o.Visible() {
		return
	}
	y := o.Position().Y
	view := span{inParent.top - y, inParent.bottom - y}
	switch o := o.(type) {
	case interface{ drawing() *Drawing }:
		o.drawing().view, o.drawing().culled = view, true
	case *container.Scroll:
		view = span{max(view.top, 0), min(view.bottom, o.Size().Height)}
	}
	for _, child := range Children(o) {
		markViews(child, view)
	}
}

func (d *Drawing) drawing() *Drawing { return d }

// inView is what the pen has drawn, less all that cannot be seen.
func (d *Drawing) inView() []fyne.CanvasObject {
	objects := d.pen.drawn
	hidden := func(o fyne.CanvasObject) bool {
		const spill = 8 // of a stroke, beyond its object's box
		top := o.Position().Y
		return top-spill > d.view.bottom || top+o.Size().Height+spill < d.view.top
	}
	if !d.culled || !slices.ContainsFunc(objects, hidden) {
		return objects
	}
	return slices.DeleteFunc(slices.Clone(objects), hidden)
}
