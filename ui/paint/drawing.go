package paint

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"rangerbook/ui/theme"
)

// Paint draws a widget in a box and returns the width that it would like and
// the height that it needs at the box's width.
type Paint func(p *Pen, box Box) fyne.Size

// Drawing is the base of a widget that is painted with a Pen. Embed it, and
// call Init from the constructor.
type Drawing struct {
	widget.BaseWidget
	// Rigid keeps it from being narrower than it would like.
	Rigid bool

	self   fyne.Widget
	paint  Paint
	pen    Pen
	wanted fyne.Size
	look   theme.Theme // that it was drawn in
	view   span        // the part in view, if it is culled
	culled bool
}

// NewDrawing makes a widget from a paint function. Refresh paints it again.
func NewDrawing(paint Paint) *Drawing {
	d := &Drawing{}
	d.Init(d, paint)
	return d
}

// Init binds the drawing to the widget that embeds it.
func (d *Drawing) Init(self fyne.Widget, paint Paint) {
	d.self, d.paint = self, paint
	d.ExtendBaseWidget(self)
}

// CreateRenderer implements fyne.Widget.
func (d *Drawing) CreateRenderer() fyne.WidgetRenderer {
	d.draw()
	return drawingRenderer{d}
}

// Negligible scales a length for a layout's MinSize, so that a change in it brings a new layout and takes no room.
const Negligible = 1e-3

// UnplacedWidth stands in for the width of a widget that has not been laid out.
const UnplacedWidth = 600

func (d *Drawing) draw() {
	size := d.Size()
	d.look = theme.Current()
	d.pen.begin(size.Width <= 0)
	if d.pen.measuring {
		size.Width = UnplacedWidth
	}
	d.wanted = d.paint(&d.pen, Box{W: size.Width, H: size.Height})
}

func (d *Drawing) wantedWidth() float32 {
	d.MinSize() // paints it, the first time
	return d.wanted.Width
}

type drawingRenderer struct{ *Drawing }

func (r drawingRenderer) Destroy()                     {}
func (r drawingRenderer) Layout(fyne.Size)             { r.draw() }
func (r drawingRenderer) Objects() []fyne.CanvasObject { return r.inView() }

func (r drawingRenderer) MinSize() fyne.Size {
	if r.look != theme.Current() {
		r.draw() // it was out of the window, as a spare row is, when the theme changed
	}
	if r.Rigid {
		return r.wanted
	}
	return fyne.NewSize(min(r.wanted.Width, theme.Scaled(90)), r.wanted.Height)
}

func (r drawingRenderer) Refresh() {
	r.draw()
	canvas.Refresh(r.self)
}

// Update stores a value, and repaints the widget if it differs.
func Update[T comparable](w fyne.Widget, field *T, value T) {
	if *field != value {
		*field = value
		w.Refresh()
	}
}

// UpdateDeep is Update for a view model that holds slices or pointers.
func UpdateDeep[T any](w fyne.Widget, field *T, value T) {
	if !reflect.DeepEqual(*field, value) {
		*field = value
		w.Refresh()
	}
}

// SetVisible shows or hides an object.
func SetVisible(o fyne.CanvasObject, visible bool) {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
		askForFrame()
	default:
		o.Hide()
	}
}
