package paint

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"rangerbook/core/geom"
	"rangerbook/ui/paint/raster"
	"rangerbook/ui/theme"
)

// Art fills polygons. The toolkit's SVG renderer sweeps the whole picture for
// every shape, which is too slow for anything larger than an icon.
type Art struct {
	pixels *image.RGBA
	view   geom.Projection
	masker raster.Masker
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
	onTop(p, a.raster)
	a.draw = draw
	box.Place(a.raster)
	if a.key != key || a.colors != theme.Colors() {
		a.key, a.colors, a.pixels = key, theme.Colors(), nil
		Redraw(a.raster)
	}
}

// Redraw is a raster's Refresh. The toolkit forgets each minute which window an object
// is in, until the next frame, and Refresh would then leave the old picture on show.
func Redraw(picture *canvas.Raster) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		window.Canvas().Refresh(picture)
	}
}

func (a *artwork) render(width, height int) image.Image {
	if bounds := image.Rect(0, 0, width, height); a.pixels == nil || a.pixels.Rect != bounds {
		a.pixels = image.NewRGBA(bounds)
		a.draw(&Art{pixels: a.pixels, view: geom.Projection{Scale: float64(width) / float64(a.raster.Size().Width)}})
	}
	return a.pixels
}

// Fill paints the joint area of some polygons.
func (a *Art) Fill(c color.NRGBA, shapes ...geom.Polygon) {
	placed := make([]geom.Polygon, len(shapes))
	for i, shape := range shapes {
		placed[i] = a.view.Polygon(shape)
	}
	area := raster.Bounds(placed...).Intersect(a.pixels.Rect)
	draw.DrawMask(a.pixels, area, image.NewUniform(c), image.Point{}, a.masker.Mask(placed, area), area.Min, draw.Over)
}
