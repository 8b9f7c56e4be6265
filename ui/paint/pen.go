package paint

import (
	"image/color"
	"math"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rangerbook/ui/theme"
)

// Radius rounds the corners of controls.
const Radius = 5

// Box is a rectangle within a widget.
type Box struct{ X, Y, W, H float32 }

// Inset shrinks a box on every side.
func (b Box) Inset(x, y float32) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// After is what is left of a box once a width has been taken from its left.
func (b Box) After(width float32) Box { return Box{b.X + width, b.Y, b.W - width, b.H} }

// Whole is an object's box, measured from its own corner.
func Whole(o fyne.CanvasObject) Box { return Box{W: o.Size().Width, H: o.Size().Height} }

// Square is a square in the middle of the box.
func (b Box) Square(side float32) Box { return b.Inset((b.W-side)/2, (b.H-side)/2) }

// LeftSquare is a square at the box's left end, for an icon before a line of text.
func (b Box) LeftSquare(side float32) Box { return Box{b.X, b.Y + (b.H-side)/2, side, side} }

// Holds reports whether a point is inside the box.
func (b Box) Holds(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// Place puts an object in the box. It snaps to whole pixels, which keeps text and hairlines sharp.
func (b Box) Place(o fyne.CanvasObject) {
	if at := fyne.NewPos(Round(b.X), Round(b.Y)); o.Position() != at {
		o.Move(at)
	}
	o.Resize(fyne.NewSize(Round(b.W), Round(b.H)))
}

// Round is the nearest whole pixel.
func Round(n float32) float32 { return float32(math.Round(float64(n))) }

// Pen draws a widget, back to front, reusing the objects of its last drawing.
type Pen struct {
	drawn     []fyne.CanvasObject
	spots     []Spot
	measuring bool

	rectangles stock[canvas.Rectangle]
	lines      stock[canvas.Line]
	texts      stock[canvas.Text]
	images     stock[canvas.Image]
	artwork    *artwork
}

// Spot is a part of a Control that can be clicked.
type Spot struct {
	Name string
	Box  Box
	Do   func()
}

// Measure runs a drawing function for its result alone.
func Measure(draw func(*Pen) float32) float32 { return draw(&Pen{measuring: true}) }

// stock keeps every object of one kind that a pen has made. The toolkit would hold
// on to a discarded one for a minute, with its texture.
type stock[T any] struct {
	made []*T
	used int
}

func (s *stock[T]) next() *T {
	if s.used == len(s.made) {
		s.made = append(s.made, new(T))
	}
	s.used++
	return s.made[s.used-1]
}

// begin starts a drawing afresh.
func (p *Pen) begin(measuring bool) {
	p.drawn, p.spots, p.measuring = p.drawn[:0], nil, measuring
	p.rectangles.used, p.lines.used, p.texts.used, p.images.used = 0, 0, 0, 0
}

// onTop adds an object to the drawing.
func onTop[T fyne.CanvasObject](p *Pen, object T) T {
	p.drawn = append(p.drawn, object)
	return object
}

// Spot makes a box clickable. A nil action leaves it inert.
func (p *Pen) Spot(name string, box Box, do func()) {
	if do != nil {
		p.spots = append(p.spots, Spot{name, box, do})
	}
}

// Spots lists the spots drawn so far.
func (p *Pen) Spots() []Spot { return p.spots }

// Fill draws a solid box.
func (p *Pen) Fill(box Box, fill color.NRGBA, radius float32) {
	p.rectangle(box, fill, fill, 0, radius)
}

// Frame draws a box with a thin outline.
func (p *Pen) Frame(box Box, fill, outline color.NRGBA, radius float32) {
	p.rectangle(box, fill, outline, 1, radius)
}

// Outline draws the edge of a box alone.
func (p *Pen) Outline(box Box, c color.NRGBA, width, radius float32) {
	p.rectangle(box, color.NRGBA{}, c, width, radius)
}

func (p *Pen) rectangle(box Box, fill, outline color.NRGBA, stroke, radius float32) {
	if p.measuring || box.W <= 0 {
		return
	}
	r := onTop(p, p.rectangles.next())
	r.FillColor, r.StrokeColor, r.StrokeWidth = fill, outline, stroke
	r.CornerRadius = min(radius, box.W/2, box.H/2)
	box.Place(r)
}

// Line joins two points.
func (p *Pen) Line(from, to fyne.Position, c color.NRGBA, width float32) {
	if p.measuring {
		return
	}
	line := onTop(p, p.lines.next())
	line.Position1, line.Position2, line.StrokeColor, line.StrokeWidth = from, to, c, width
}

// Icon draws an icon to fill a box.
func (p *Pen) Icon(box Box, icon theme.Icon, c color.NRGBA) { p.Picture(box, icon.In(c)) }

// Picture draws an image to fill a box.
func (p *Pen) Picture(box Box, picture fyne.Resource) {
	if p.measuring {
		return
	}
	image := onTop(p, p.images.next())
	box.Place(image)
	if image.Resource == nil || image.Resource.Name() != picture.Name() {
		shown := image.Image != nil
		image.Resource, image.Image, image.ScaleMode = picture, nil, canvas.ImageScaleSmooth
		// The toolkit renders a new image when it first meets it, and only then knows the screen's scale.
		if shown {
			image.Refresh()
		}
	}
}

// Text draws one line, cut to the box's width and centred on its height. It
// returns the width taken.
func (p *Pen) Text(box Box, text string, style theme.Style, c color.NRGBA) float32 {
	return p.Aligned(box, text, style, c, fyne.TextAlignLeading)
}

// Centred is Text in the middle of its box.
func (p *Pen) Centred(box Box, text string, style theme.Style, c color.NRGBA) {
	p.Aligned(box, text, style, c, fyne.TextAlignCenter)
}

// Aligned is Text with any alignment.
func (p *Pen) Aligned(box Box, text string, style theme.Style, c color.NRGBA, align fyne.TextAlign) float32 {
	text = cut(text, style, box.W)
	width := style.Width(text)
	if p.measuring || text == "" {
		return width
	}
	t := onTop(p, p.texts.next())
	t.Text, t.Color, t.Alignment = leftToRight(text), c, fyne.TextAlignLeading
	style.ApplyTo(t)
	switch align {
	case fyne.TextAlignCenter:
		box.X += (box.W - width) / 2
	case fyne.TextAlignTrailing:
		box.X += box.W - width
	}
	height, middle := style.Extent(text)
	Box{box.X, box.Y + box.H/2 - middle, width, height}.Place(t)
	return width
}

// leftToRight keeps an Arabic or Hebrew name from turning the English line that it opens.
func leftToRight(line string) string {
	if first, _ := utf8.DecodeRuneInString(line); first >= utf8.RuneSelf && unicode.In(first, unicode.Arabic, unicode.Hebrew) {
		return "\u200e" + line
	}
	return line
}

// Paragraph wraps text to the box's width and returns the height taken, which
// is nothing for no text. The box's own height is ignored.
func (p *Pen) Paragraph(box Box, text string, style theme.Style, c color.NRGBA) float32 {
	return p.Lines(box, Wrap(text, style, box.W, 0), style, c, fyne.TextAlignLeading)
}

// Lines draws text that is already wrapped, and returns the height taken.
func (p *Pen) Lines(box Box, lines []string, style theme.Style, c color.NRGBA, align fyne.TextAlign) float32 {
	box.H = style.LineHeight()
	for _, line := range lines {
		p.Aligned(box, line, style, c, align)
		box.Y += box.H
	}
	return float32(len(lines)) * box.H
}
