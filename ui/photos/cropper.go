package photos

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"rangerbook/core/photo"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Cropper shows a picture under a frame, which is dragged by its middle or its corners.
type Cropper struct {
	widgets.Control
	square  bool
	changed func()

	size   image.Point // the picture's; the frame is in its pixels
	screen *image.RGBA // a copy that is small enough to show
	frame  image.Rectangle
	shown  paint.Box
	// drag gives the frame for where the pointer has got to, while its button is held.
	drag func(to image.Point) image.Rectangle
}

// cropperHeight leaves room for the rest of the dialog in the smallest window.
const cropperHeight = 340

func newCropper(square bool, changed func()) *Cropper {
	c := &Cropper{square: square, changed: changed}
	c.Init(c, c.paint)
	return c
}

func screenCopy(picture photo.Picture) *image.RGBA {
	return photo.Scaled(picture.RGBA, picture.Rect, photo.Within(picture.Rect.Size(), 900))
}

func (c *Cropper) show(size image.Point, screen *image.RGBA) {
	c.size, c.screen = size, screen
	whole := image.Rectangle{Max: size}
	if c.square {
		whole = photo.Bust(whole)
		whole = whole.Inset(whole.Dx() / 12)
	}
	c.set(whole)
}

// Frame is the part of the picture that is kept.
func (c *Cropper) Frame() image.Rectangle { return c.frame }

// set pushes a frame back inside the picture.
func (c *Cropper) set(frame image.Rectangle) {
	least := max(min(c.size.X, c.size.Y)/12, 8)
	size := image.Pt(min(max(frame.Dx(), least), c.size.X), min(max(frame.Dy(), least), c.size.Y))
	if c.square {
		size.X = min(size.X, size.Y)
		size.Y = size.X
	}
	corner := image.Pt(min(max(frame.Min.X, 0), c.size.X-size.X), min(max(frame.Min.Y, 0), c.size.Y-size.Y))
	c.frame = image.Rectangle{corner, corner.Add(size)}
	c.Refresh()
	c.changed()
}

// zoom widens the frame about its middle by so many steps, or narrows it.
func (c *Cropper) zoom(steps int) {
	by := image.Pt(max(c.frame.Dx()/16, 1), max(c.frame.Dy()/16, 1)).Mul(steps)
	c.set(image.Rectangle{c.frame.Min.Sub(by), c.frame.Max.Add(by)})
}

func (c *Cropper) scale() float32 { return c.shown.W / float32(c.size.X) }

func (c *Cropper) onScreen(at image.Point) fyne.Position {
	return fyne.NewPos(c.shown.X+float32(at.X)*c.scale(), c.shown.Y+float32(at.Y)*c.scale())
}

func (c *Cropper) inPicture(at fyne.Position) image.Point {
	return image.Pt(min(max(int((at.X-c.shown.X)/c.scale()), 0), c.size.X), min(max(int((at.Y-c.shown.Y)/c.scale()), 0), c.size.Y))
}

// corners has each opposite the next but one.
func (c *Cropper) corners() []image.Point {
	return []image.Point{c.frame.Min, {c.frame.Max.X, c.frame.Min.Y}, c.frame.Max, {c.frame.Min.X, c.frame.Max.Y}}
}

func (c *Cropper) handle(corner image.Point, side float32) paint.Box {
	at := c.onScreen(corner)
	return paint.Box{X: at.X, Y: at.Y}.Square(theme.Scaled(side))
}

// Dragged implements fyne.Draggable.
func (c *Cropper) Dragged(e *fyne.DragEvent) {
	if c.drag == nil {
		c.drag = c.grip(e.Position.Subtract(e.Dragged))
	}
	c.set(c.drag(c.inPicture(e.Position)))
}

// DragEnd implements fyne.Draggable.
func (c *Cropper) DragEnd() {
	c.drag = nil
	widgets.Focus(c)
}

// grip takes hold of a corner or the whole frame. Anywhere else, or where the frame has no room to move, it draws a new one.
func (c *Cropper) grip(at fyne.Position) func(image.Point) image.Rectangle {
	start, frame, corners := c.inPicture(at), c.frame, c.corners()
	for i, corner := range corners {
		if c.handle(corner, 30).Holds(at) {
			return c.stretchFrom(corners[(i+2)%len(corners)])
		}
	}
	if !start.In(frame) || frame.Size() == c.size {
		return c.stretchFrom(start)
	}
	return func(to image.Point) image.Rectangle { return frame.Add(to.Sub(start)) }
}

func (c *Cropper) stretchFrom(anchor image.Point) func(image.Point) image.Rectangle {
	way := func(by, from, end int) (sign, room int) {
		if by < 0 {
			return -1, from
		}
		return 1, end - from
	}
	return func(to image.Point) image.Rectangle {
		by := to.Sub(anchor)
		if c.square {
			right, across := way(by.X, anchor.X, c.size.X)
			down, along := way(by.Y, anchor.Y, c.size.Y)
			by = image.Pt(right, down).Mul(min(max(by.X*right, by.Y*down), across, along))
		}
		return image.Rectangle{anchor, anchor.Add(by)}.Canon()
	}
}

// Scrolled implements fyne.Scrollable.
func (c *Cropper) Scrolled(e *fyne.ScrollEvent) {
	if e.Scrolled.DY > 0 {
		c.zoom(-1)
	} else if e.Scrolled.DY < 0 {
		c.zoom(1)
	}
}

// TypedKey moves the frame with the arrows, and leaves the rest to the dialog.
func (c *Cropper) TypedKey(e *fyne.KeyEvent) {
	way, arrow := map[fyne.KeyName]image.Point{fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1}}[e.Name]
	if arrow {
		c.set(c.frame.Add(way.Mul(max(c.frame.Dx()/16, 1))))
	} else {
		widgets.PassKey(c, e)
	}
}

func (c *Cropper) paint(p *paint.Pen, box paint.Box) fyne.Size {
	box.H = cropperHeight
	p.Fill(box, theme.Colors().Well, paint.Radius)
	if c.screen == nil {
		return fyne.NewSize(box.W, box.H)
	}
	room := box.Inset(paint.Gap, paint.Gap)
	scale := min(room.W/float32(c.size.X), room.H/float32(c.size.Y))
	c.shown = room.Inset((room.W-scale*float32(c.size.X))/2, (room.H-scale*float32(c.size.Y))/2)
	p.Image(c.shown, c.screen)
	c.paintFrame(p)
	return fyne.NewSize(box.W, box.H)
}

// paintFrame is black and white in both themes, as it lies on the photo.
func (c *Cropper) paintFrame(p *paint.Pen) {
	shade, white := color.NRGBA{A: 0xa0}, color.NRGBA{0xff, 0xff, 0xff, 0xff}
	between := func(left, top, right, bottom int) paint.Box {
		from, to := c.onScreen(image.Pt(left, top)), c.onScreen(image.Pt(right, bottom))
		x, y := paint.Round(from.X), paint.Round(from.Y)
		return paint.Box{X: x, Y: y, W: paint.Round(to.X) - x, H: paint.Round(to.Y) - y}
	}
	f := c.frame
	for _, outside := range []paint.Box{
		between(0, 0, c.size.X, f.Min.Y), between(0, f.Max.Y, c.size.X, c.size.Y), between(0, f.Min.Y, f.Min.X, f.Max.Y), between(f.Max.X, f.Min.Y, c.size.X, f.Max.Y),
	} {
		p.Fill(outside, shade, 0)
	}
	frame := between(f.Min.X, f.Min.Y, f.Max.X, f.Max.Y)
	p.Outline(frame, white, 1.5, 0)
	for _, corner := range c.corners() {
		p.Frame(c.handle(corner, 12), white, shade, 2)
	}
	p.Spot("The frame", frame, func() { widgets.Focus(c) })
}
