package mapart

import (
	"image"
	"image/draw"

	"golang.org/x/image/vector"
)

// stencil is the joint area of some polygons. A drop blurs it by so many
// pixels, and moves it as far down and to the right.
type stencil struct {
	shapes []polygon
	drop   int
}

// cut makes a mask no larger than the shapes, which keeps a thousand stones cheap.
func (s stencil) cut(cutter *vector.Rasterizer, within image.Rectangle) *image.Alpha {
	bounds := s.bounds().Inset(-s.drop).Intersect(within)
	// The cutter is at its fastest on a mask that starts at the origin.
	mask := image.NewAlpha(bounds.Sub(bounds.Min))
	if bounds.Empty() {
		return mask
	}
	cutter.Reset(bounds.Dx(), bounds.Dy())
	cutter.DrawOp = draw.Src
	for _, shape := range s.shapes {
		trace := cutter.MoveTo
		for _, p := range shape.clockwise() {
			trace(float32(p[0])-float32(bounds.Min.X), float32(p[1])-float32(bounds.Min.Y))
			trace = cutter.LineTo
		}
		cutter.ClosePath()
	}
	cutter.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	if s.drop > 0 {
		blur(mask, s.drop)
	}
	mask.Rect = bounds.Add(image.Pt(s.drop, s.drop))
	return mask
}

func (s stencil) bounds() image.Rectangle {
	var bounds image.Rectangle
	for _, shape := range s.shapes {
		for _, p := range shape {
			bounds = bounds.Union(image.Rect(int(p[0]), int(p[1]), int(p[0])+1, int(p[1])+1))
		}
	}
	return bounds
}

// blur averages each pixel with the square within reach of it, by running
// totals: one down each column, and one along the row of those.
func blur(mask *image.Alpha, reach int) {
	width, height, side := mask.Rect.Dx(), mask.Rect.Dy(), 2*reach+1
	sharp, soft := mask.Pix, make([]uint8, len(mask.Pix))
	columns, weight := make([]int, width+side), 1<<24/(side*side)
	tally := func(y, sign int) {
		if y >= 0 && y < height {
			for x, cover := range sharp[y*width:][:width] {
				columns[reach+x] += sign * int(cover)
			}
		}
	}
	for y := range reach {
		tally(y, 1)
	}
	for y := range height {
		tally(y+reach, 1)
		total, row := 0, soft[y*width:][:width]
		for _, column := range columns[:side] {
			total += column
		}
		for x := range row {
			row[x] = uint8(total * weight >> 24)
			total += columns[x+side] - columns[x]
		}
		tally(y-reach, -1)
	}
	mask.Pix = soft
}
