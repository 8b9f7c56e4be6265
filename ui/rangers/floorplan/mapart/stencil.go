package mapart

import (
	"image"
	"math"
)

// stencil is the joint area of some polygons. A drop blurs it by so many
// pixels, and moves it as far down and to the right.
type stencil struct {
	shapes []polygon
	drop   int
}

// cut makes a mask no larger than the shapes, which keeps a thousand stones cheap.
func (s stencil) cut(c *cutter, within image.Rectangle) *image.Alpha {
	bounds := s.bounds().Inset(-s.drop).Intersect(within)
	c.reset(bounds)
	for _, shape := range s.shapes {
		shape = shape.clockwise()
		for i := range shape {
			c.edge(shape.side(i))
		}
	}
	mask := c.mask()
	if s.drop > 0 {
		blur(mask, s.drop)
		mask.Rect = bounds.Add(image.Pt(s.drop, s.drop))
	}
	return mask
}

func (s stencil) bounds() image.Rectangle {
	left, top, right, bottom := math.MaxInt32, math.MaxInt32, 0, 0
	for _, shape := range s.shapes {
		for _, p := range shape {
			x, y := int(p[0]), int(p[1])
			left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), max(bottom, y+1)
		}
	}
	return image.Rectangle{Min: image.Pt(left, top), Max: image.Pt(right, bottom)}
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
