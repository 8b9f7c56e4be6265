package pdf

import (
	"math"

	"rangerbook/core/sheet"
)

type rect struct{ x, y, w, h float64 }

// around is the rectangle of a size that is centred on a point.
func around(at sheet.Point, w, h float64) rect { return rect{at[0] - w/2, at[1] - h/2, w, h} }

func (r rect) right() float64        { return r.x + r.w }
func (r rect) bottom() float64       { return r.y + r.h }
func (r rect) centre() sheet.Point   { return sheet.Point{r.x + r.w/2, r.y + r.h/2} }
func (r rect) inset(by float64) rect { return rect{r.x + by, r.y + by, r.w - 2*by, r.h - 2*by} }

func (r rect) corners() []sheet.Point {
	return []sheet.Point{{r.x, r.y}, {r.right(), r.y}, {r.right(), r.bottom()}, {r.x, r.bottom()}}
}

// ring spaces corners evenly round the ellipse inside r, clockwise from the top.
// Each reaches out by the next of the shares, which repeat: 1, 0.4 makes a star.
func (r rect) ring(corners int, shares ...float64) []sheet.Point {
	centre := r.centre()
	points := make([]sheet.Point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		share := shares[i%len(shares)] / 2
		points[i] = sheet.Point{centre[0] + sin*r.w*share, centre[1] - cos*r.h*share}
	}
	return points
}

func (r rect) oval() []sheet.Point { return r.ring(60, 1) }

func bounds(points []sheet.Point) rect {
	low, high := points[0], points[0]
	for _, p := range points {
		low = sheet.Point{min(low[0], p[0]), min(low[1], p[1])}
		high = sheet.Point{max(high[0], p[0]), max(high[1], p[1])}
	}
	return rect{low[0], low[1], high[0] - low[0], high[1] - low[1]}
}

// A projection puts a drawing's own units on the page.
type projection struct{ x, y, scale float64 }

func (v projection) point(p sheet.Point) sheet.Point {
	return sheet.Point{v.x + p[0]*v.scale, v.y + p[1]*v.scale}
}

func (v projection) points(points []sheet.Point) []sheet.Point {
	return each(points, v.point)
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
