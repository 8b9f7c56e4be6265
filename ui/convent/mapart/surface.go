package mapart

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/vector"
)

// surface is an opaque picture that takes paint through masks. Each mask
// covers only its own shape's bounds, which keeps a thousand stones cheap.
type surface struct {
	*image.RGBA
	cutter vector.Rasterizer
}

// paint gives the colour of a pixel.
type paint func(x, y int) color.NRGBA

func flat(c color.NRGBA) paint { return func(int, int) color.NRGBA { return c } }

// mask is the polygons' joint area, with some room to spare round it.
func (s *surface) mask(shapes []polygon, spare int) *image.Alpha {
	var bounds image.Rectangle
	for _, shape := range shapes {
		for _, p := range shape {
			bounds = bounds.Union(image.Rect(int(p[0]), int(p[1]), int(p[0])+1, int(p[1])+1))
		}
	}
	bounds = bounds.Inset(-spare).Intersect(s.Rect)
	mask := image.NewAlpha(bounds)
	if bounds.Empty() {
		return mask
	}
	s.cutter.Reset(bounds.Dx(), bounds.Dy())
	s.cutter.DrawOp = draw.Src
	for _, shape := range shapes {
		trace := s.cutter.MoveTo
		for _, p := range shape.clockwise() {
			trace(float32(p[0])-float32(bounds.Min.X), float32(p[1])-float32(bounds.Min.Y))
			trace = s.cutter.LineTo
		}
		s.cutter.ClosePath()
	}
	s.cutter.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

func (s *surface) fill(with paint, shapes ...polygon) { s.through(s.mask(shapes, 0), with) }

func (s *surface) through(mask *image.Alpha, with paint) {
	area := mask.Rect.Intersect(s.Rect)
	for y := area.Min.Y; y < area.Max.Y && !area.Empty(); y++ {
		for i, cover := range mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()] {
			if cover != 0 {
				s.blend(area.Min.X+i, y, with(area.Min.X+i, y), cover)
			}
		}
	}
}

func (s *surface) blend(x, y int, c color.NRGBA, cover uint8) {
	part, pixel := int(c.A)*int(cover)/0xff, s.Pix[s.PixOffset(x, y):][:4]
	over := func(under, top uint8) uint8 { return uint8((int(under)*(0xff-part) + int(top)*part) / 0xff) }
	pixel[0], pixel[1], pixel[2], pixel[3] = over(pixel[0], c.R), over(pixel[1], c.G), over(pixel[2], c.B), 0xff
}

// shadow lays a soft copy of the shapes down and to the right of them.
func (s *surface) shadow(c color.NRGBA, drop, softness float64, shapes ...polygon) {
	reach := int(softness + 0.5)
	mask := s.mask(shapes, 2*reach)
	if width, height := mask.Rect.Dx(), mask.Rect.Dy(); reach > 0 {
		blur(mask.Pix, height, mask.Stride, width, 1, reach)
		blur(mask.Pix, width, 1, height, mask.Stride, reach)
	}
	mask.Rect = mask.Rect.Add(image.Pt(int(drop+0.5), int(drop+0.5)))
	s.through(mask, flat(c))
}

// blur averages each pixel with those within reach along its line.
func blur(pixels []uint8, lines, lineGap, length, pixelGap, reach int) {
	sums := make([]int, length+1)
	for line := range lines {
		start := line * lineGap
		for i := range length {
			sums[i+1] = sums[i] + int(pixels[start+i*pixelGap])
		}
		for i := 0; i < length && sums[length] > 0; i++ {
			pixels[start+i*pixelGap] = uint8((sums[min(i+reach+1, length)] - sums[max(i-reach, 0)]) / (2*reach + 1))
		}
	}
}
