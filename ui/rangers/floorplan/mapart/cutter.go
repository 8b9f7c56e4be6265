package mapart

import (
	"image"
	"math"

	"rangerbook/core/sheet"
)

// cutter turns outlines into a smooth-edged mask. Each edge notes how the cover
// changes where it crosses a row, and a running total along the row does the
// rest. On large, mostly empty masks this is far cheaper than x/image/vector.
type cutter struct {
	area    image.Rectangle
	stride  int
	changes []int32
}

// fine is how many parts a pixel has each way.
const fine = 0x100

func (c *cutter) reset(area image.Rectangle) {
	c.area, c.stride = area, area.Dx()+2
	c.changes = append(c.changes[:0], make([]int32, c.stride*area.Dy())...)
}

// edge adds one side of a clockwise polygon, in steps of a pixel at most.
func (c *cutter) edge(a, b sheet.Point) {
	sign := -1
	if a[1] > b[1] {
		a, b, sign = b, a, 1
	}
	left, top, width := float64(c.area.Min.X), float64(c.area.Min.Y), float64(c.area.Dx())
	y, end := max(int((a[1]-top)*fine), 0), min(int((b[1]-top)*fine), c.area.Dy()*fine)
	if y >= end {
		return
	}
	slope := (b[0] - a[0]) / (b[1] - a[1])
	step := max(int(fine/max(math.Abs(slope), 1)), 1)
	for y < end {
		height := min(step, fine-y%fine, end-y)
		middle := top + (float64(y)+float64(height)/2)/fine
		x := int(min(max(a[0]+slope*(max(middle, a[1])-a[1])-left, 0), width) * fine)
		at := y/fine*c.stride + x/fine
		c.changes[at] += int32(sign * height * (fine - x%fine))
		c.changes[at+1] += int32(sign * height * (x % fine))
		y += height
	}
}

func (c *cutter) mask() *image.Alpha {
	mask, width := image.NewAlpha(c.area), c.area.Dx()
	for y := range c.area.Dy() {
		cover, row := int32(0), mask.Pix[y*width:][:width]
		for x, change := range c.changes[y*c.stride:][:width] {
			cover += change
			row[x] = uint8(min(max(cover/fine, 0), 0xff))
		}
	}
	return mask
}
