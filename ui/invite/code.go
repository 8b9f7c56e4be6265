package invite

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/boombuler/barcode/qr"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// code is a link as a QR code. It is black on white in both themes, as scanners expect.
type code struct {
	paint.Composite
	link    string
	modules image.Image
	raster  *canvas.Raster
}

func newCode() *code {
	c := &code{}
	c.raster = canvas.NewRaster(c.draw)
	c.raster.ScaleMode = canvas.ImageScalePixels
	c.raster.SetMinSize(fyne.NewSquareSize(theme.Scaled(264)))
	c.Init(c, c.raster)
	return c
}

func (c *code) set(link string) error {
	if link == c.link {
		return nil
	}
	modules, err := qr.Encode(link, qr.M, qr.Auto)
	if err == nil {
		c.link, c.modules = link, modules
		paint.Redraw(c.raster)
	}
	return err
}

// draw gives every module the same whole number of pixels, and leaves the margin that a scanner needs.
func (c *code) draw(width, height int) image.Image {
	const margin = 4
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	if c.modules == nil {
		return picture
	}
	count := c.modules.Bounds().Dx()
	scale := min(width, height) / (count + 2*margin)
	side := scale * (count + 2*margin)
	for y := range side {
		for x := range side {
			var ink color.Color = color.White
			if at := image.Pt(x/scale-margin, y/scale-margin); at.In(c.modules.Bounds()) {
				ink = c.modules.At(at.X, at.Y)
			}
			picture.Set(x+(width-side)/2, y+(height-side)/2, ink)
		}
	}
	return picture
}
