// Package mapart paints a floor plan as a picture: stone, earth and water,
// with the party's progress over them. It draws no text.
package mapart

import (
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

// Layout fits a plan's levels into a picture, at one scale.
type Layout struct {
	Width, Height float64
	Scale         float64 // pixels to a unit of the plan
	Levels        []geom.Projection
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
	across, room := 1-axis, geom.Point{width, height}
	sizes := make([]geom.Point, len(plan.Levels))
	total := geom.Point{2 * margin, 2 * margin}
	for i, level := range plan.Levels {
		sizes[i] = geom.Point{level.Width, level.Height + headroom}
		total[axis] += sizes[i][axis]
		total[across] = max(total[across], sizes[i][across]+2*margin)
	}
	scale := min(width/total[0], height/total[1])
	levels := make([]geom.Projection, len(sizes))
	next := (room[axis]-scale*total[axis])/2 + scale*margin
	for i, size := range slices.Backward(sizes) {
		origin := geom.Point{0, scale * headroom}
		origin[axis] += next
		origin[across] += (room[across] - scale*size[across]) / 2
		levels[i] = geom.Projection{Origin: origin, Scale: scale}
		next += scale * size[axis]
	}
	return Layout{width, height, scale, levels}
}

// RoomAt is the id of the room under a point of the picture, or "".
func (l Layout) RoomAt(plan *sheet.Plan, p geom.Point) string {
	for i, level := range plan.Levels {
		for _, room := range level.Rooms {
			if l.Levels[i].Polygon(room.Outline).Holds(p) {
				return room.ID
			}
		}
	}
	return ""
}
