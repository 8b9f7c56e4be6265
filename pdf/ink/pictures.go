package ink

import (
	"bytes"

	"github.com/jung-kurt/gofpdf"

	"rangerbook/core/emblem"
	"rangerbook/core/geom"
	"rangerbook/core/photo"
	"rangerbook/core/sheet"
)

// A Picture is a stored photo that has been read. Its JPEG goes into the PDF as it is.
type Picture struct {
	name sheet.Photo
	file []byte
	// Shape is its width over its height.
	Shape float64
}

// ReadPicture fails for a photo that is lost, and for a file that could hold any metadata.
func ReadPicture(read sheet.Photos, name sheet.Photo) (Picture, bool) {
	if read == nil || name == "" {
		return Picture{}, false
	}
	file, unread := read(name)
	size, err := photo.Measure(file)
	return Picture{name, file, float64(size.X) / float64(max(size.Y, 1))}, unread == nil && err == nil
}

// Picture draws a photo in a thin frame. However often it is drawn, the PDF holds it once.
func (p *Pen) Picture(r geom.Rect, picture Picture) {
	options := gofpdf.ImageOptions{ImageType: "JPG"}
	p.doc.RegisterImageOptionsReader(string(picture.name), options, bytes.NewReader(picture.file))
	p.doc.ImageOptions(string(picture.name), r.X, r.Y, r.W, r.H, false, options, 0, "")
	p.Shape(r.Corners(), Thin)
}

// Portrait fills a square with a figure's photo, or else its emblem.
func (p *Pen) Portrait(r geom.Rect, portrait sheet.Portrait) {
	if picture, ok := ReadPicture(p.Photos, portrait.Photo); ok {
		p.Picture(r, picture)
		return
	}
	view := geom.Projection{Origin: geom.Point{r.X, r.Y}, Scale: r.W / emblem.Side}
	for _, layer := range portrait.Emblem.Layers() {
		p.doc.SetFillColor(int(layer.Ink.R), int(layer.Ink.G), int(layer.Ink.B))
		for _, shape := range layer.Shapes {
			p.trace(view.Polygon(shape), true)
			p.doc.DrawPath("F")
		}
	}
	p.Shape(r.Corners(), Thin)
}
