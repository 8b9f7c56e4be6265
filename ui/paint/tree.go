package paint

import (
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

// Children lists what a container, a scroller or a Composite holds.
func Children(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case interface{ inner() fyne.CanvasObject }:
		return []fyne.CanvasObject{o.inner()}
	}
	return nil
}

// Relayout fits everything under root to what it now shows, and has it painted.
// The window calls it after each refresh; call it yourself after changing what
// a container holds at any other time.
func Relayout(root fyne.CanvasObject) {
	fit(root)
	askForFrame()
}

// askForFrame has the window painted, and keeps its textures. The toolkit asks
// for none when a container is shown or its objects change, nor when an object
// that it has never painted is refreshed.
func askForFrame() {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		window.Canvas().Refresh(&fyne.Container{})
	}
}

func fit(root fyne.CanvasObject) {
	if !root.Visible() {
		return
	}
	for _, child := range Children(root) {
		fit(child)
	}
	switch o := root.(type) {
	case *fyne.Container:
		if o.Layout != nil && o.Size().Width > 0 {
			o.Layout.Layout(o.Objects, o.Size())
		}
	case *container.Scroll:
		FitScroll(o)
	}
}

// FitScroll sizes a scroller's content to what it now shows.
func FitScroll(s *container.Scroll) {
	if s.Size().Width <= 0 {
		return
	}
	if size := s.Content.MinSize().Max(s.Size()); size != s.Content.Size() {
		s.Content.Resize(size)
		s.Content.Resize(s.Content.MinSize().Max(s.Size())) // its height may follow its width
		s.Base.Refresh()
	}
}
