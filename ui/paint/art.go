package paint

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/vector"

	"rangerbook/ui/theme"
)

// Art fills polygons. The toolkit's SVG renderer sweeps the whole picture for
// every shape, which is too slow for anything larger than an icon.
type Art struct {
	pixels  *image.RGBA
	scale   float32
	scanner vector.Rasterizer
}

// artwork is a picture drawn at the screen's resolution when it is first painted.
type artwork struct {
	raster *canvas.Raster
	draw   func(*Art)
	key    string
	colors *theme.Palette
	pixels *image.RGBA
}

// Art draws a picture in a box, measured from the box's corner. It is drawn
// again only if the size, the theme or the key changes. A pen holds one.
func (p *Pen) Art(box Box, key string, draw func(*Art)) {
	if p.measuring || box.W < 1 || box.H < 1 {
		return
	}
	if p.artwork == nil {
		p.artwork = &artwork{}
		p.artwork.raster = canvas.NewRaster(p.artwork.render)
	}
	a := p.artwork
	next(p, func() *canvas.Raster { return a.raster })
	a.draw = draw
	box.Place(a.raster)
	if a.key != key || a.colors != theme.Colors() {
		a.key, a.colors, a.pixels = key, theme.Colors(), nil
		a.raster.Refresh()
	}
}

func (a *artwork) render(width, height int) image.Image {
	if bounds := image.Rect(0, 0, width, height); a.pixels == nil || a.pixels.Rect != bounds {
		a.pixels = image.NewRGBA(bounds)
		a.draw(&Art{pixels: a.pixels, scale: float32(width) / a.raster.Size().Width})
	}
	return a.pixels
}

// Fill paints a polygon.
func (a *Art) Fill(c color.NRGBA, corners ...fyne.Position) {
	var bounds image.Rectangle
	for _, at := range corners {
		x, y := int(at.X*a.scale), int(at.Y*a.scale)
		bounds = bounds.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	if bounds = bounds.Intersect(a.pixels.Rect); bounds.Empty() {
		return
	}
	a.scanner.Reset(bounds.Dx(), bounds.Dy())
	step := a.scanner.MoveTo
	for _, at := range corners {
		step(at.X*a.scale-float32(bounds.Min.X), at.Y*a.scale-float32(bounds.Min.Y))
		step = a.scanner.LineTo
	}
	a.scanner.ClosePath()
	a.scanner.Draw(a.pixels, bounds, image.NewUniform(c), image.Point{})
}

// Stroke paints a straight line.
func (a *Art) Stroke(c color.NRGBA, width float32, from, to fyne.Position) {
	run := to.Subtract(from)
	if length := float32(math.Hypot(float64(run.X), float64(run.Y))); length > 0 {
		side := fyne.NewPos(-run.Y*width/2/length, run.X*width/2/length)
		a.Fill(c, from.Add(side), to.Add(side), to.Subtract(side), from.Subtract(side))
	}
}

// Corners lists the box's corners, clockwise.
func (b Box) Corners() []fyne.Position {
	return []fyne.Position{{X: b.X, Y: b.Y}, {X: b.X + b.W, Y: b.Y}, {X: b.X + b.W, Y: b.Y + b.H}, {X: b.X, Y: b.Y + b.H}}
}

// Ellipse lists points around the ellipse that fills the box.
func (b Box) Ellipse() []fyne.Position {
	points := make([]fyne.Position, 64)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = fyne.NewPos(b.X+b.W/2*float32(1+cos), b.Y+b.H/2*float32(1+sin))
	}
	return points
}
