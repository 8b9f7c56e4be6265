// Package raster turns polygons into smooth-edged masks, with x/image/vector.
package raster

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"rangerbook/core/geom"
)

// Bounds is the pixels that some polygons touch.
func Bounds(shapes ...geom.Polygon) (pixels image.Rectangle) {
	for _, shape := range shapes {
		r := shape.Bounds()
		pixels = pixels.Union(image.Rect(int(math.Floor(r.X)), int(math.Floor(r.Y)), int(r.Right())+1, int(r.Bottom())+1))
	}
	return pixels
}

// Masker keeps its working memory from one mask to the next.
type Masker struct {
	scanner vector.Rasterizer
	tile    [tileSide * tileSide]uint8
}

// Past 512 pixels vector turns to floating point, which makes the map twice as slow.
const tileSide = 256

// Mask is how much of each pixel in an area the polygons cover between them.
func (m *Masker) Mask(shapes []geom.Polygon, area image.Rectangle) *image.Alpha {
	mask := image.NewAlpha(area)
	for y := area.Min.Y; y < area.Max.Y; y += tileSide {
		for x := area.Min.X; x < area.Max.X; x += tileSide {
			m.fill(mask, image.Rect(x, y, x+tileSide, y+tileSide).Intersect(area), shapes)
		}
	}
	return mask
}

func (m *Masker) fill(mask *image.Alpha, tile image.Rectangle, shapes []geom.Polygon) {
	m.scanner.Reset(tile.Dx(), tile.Dy())
	blank := true
	for _, shape := range shapes {
		if Bounds(shape).Overlaps(tile) {
			m.trace(shape.Clockwise(), tile.Min)
			blank = false
		}
	}
	if blank {
		return
	}
	// vector is quick only with a picture of its own size, at the origin.
	cover := &image.Alpha{Pix: m.tile[:], Stride: tile.Dx(), Rect: m.scanner.Bounds()}
	m.scanner.DrawOp = draw.Src
	m.scanner.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	for y := range tile.Dy() {
		copy(mask.Pix[mask.PixOffset(tile.Min.X, tile.Min.Y+y):], cover.Pix[y*cover.Stride:][:cover.Stride])
	}
}

// trace draws each side in short pieces, because vector rounds a slope, and so
// strays by a pixel in every 500.
func (m *Masker) trace(outline geom.Polygon, origin image.Point) {
	const longest = 8
	local := func(p geom.Point) (x, y float32) {
		return float32(p[0] - float64(origin.X)), float32(p[1] - float64(origin.Y))
	}
	for i := range outline {
		from, to := outline.Side(i)
		m.scanner.MoveTo(local(from))
		for n, pieces := 1.0, math.Ceil(from.Distance(to)/longest); n < pieces; n++ {
			m.scanner.LineTo(local(from.Towards(to, n/pieces)))
		}
		m.scanner.LineTo(local(to))
	}
}
