// Package mapart paints a floor plan as a picture: stone, earth and water,
// with the party's progress over them. It draws no text.
package mapart

import (
	"slices"

	"rangerbook/core/sheet"
)

// Layout fits a plan's levels into a picture, at one scale.
type Layout struct {
	Width, Height float64
	Scale         float64 // pixels to a unit of the plan
	origins       []sheet.Point
}

// The room left round each level, in the plan's units. Its name goes above it.
const (
	headroom = 4
	margin   = 1.5
)

// Fit stacks the levels with the highest on top, or sets them side by side if
// that draws them larger.
func Fit(plan *sheet.Plan, width, height float64) Layout {
	stacked, abreast := arrange(plan, width, height, 1), arrange(plan, width, height, 0)
	if abreast.Scale > stacked.Scale {
		return abreast
	}
	return stacked
}

// arrange lines the levels up along one axis, centred on the other.
func arrange(plan *sheet.Plan, width, height float64, axis int) Layout {
	across, room := 1-axis, sheet.Point{width, height}
	sizes := make([]sheet.Point, len(plan.Levels))
	total := sheet.Point{2 * margin, 2 * margin}
	for i, level := range plan.Levels {
		sizes[i] = sheet.Point{level.Width, level.Height + headroom}
		total[axis] += sizes[i][axis]
		total[across] = max(total[across], sizes[i][across]+2*margin)
	}
	scale := min(width/total[0], height/total[1])
	origins := make([]sheet.Point, len(sizes))
	next := (room[axis]-scale*total[axis])/2 + scale*margin
	for i, size := range slices.Backward(sizes) {
		origins[i][axis], origins[i][across] = next, (room[across]-scale*size[across])/2
		origins[i][1] += scale * headroom
		next += scale * size[axis]
	}
	return Layout{width, height, scale, origins}
}

// At is where a point of a level falls in the picture.
func (l Layout) At(level int, p sheet.Point) sheet.Point {
	return sheet.Point{l.origins[level][0] + p[0]*l.Scale, l.origins[level][1] + p[1]*l.Scale}
}

func (l Layout) place(level int, points []sheet.Point) polygon {
	placed := make(polygon, len(points))
	for i, p := range points {
		placed[i] = l.At(level, p)
	}
	return placed
}

// RoomAt is the id of the room under a point of the picture, or "".
func (l Layout) RoomAt(plan *sheet.Plan, p sheet.Point) string {
	for i, level := range plan.Levels {
		for _, room := range level.Rooms {
			if l.place(i, room.Outline).holds(p) {
				return room.ID
			}
		}
	}
	return ""
}
