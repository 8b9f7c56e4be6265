package geom

import "slices"

// Polygon is a run of points: an outline, or a line if its ends are not joined.
type Polygon []Point

// Side joins a corner to the next, and the last to the first.
func (g Polygon) Side(i int) (from, to Point) { return g[i], g[(i+1)%len(g)] }

// Bounds is the least rectangle that holds all the corners.
func (g Polygon) Bounds() Rect {
	if len(g) == 0 {
		return Rect{}
	}
	low, high := g[0], g[0]
	for _, p := range g {
		low = Point{min(low[0], p[0]), min(low[1], p[1])}
		high = Point{max(high[0], p[0]), max(high[1], p[1])}
	}
	return Rect{low[0], low[1], high[0] - low[0], high[1] - low[1]}
}

// Holds reports whether a point is inside the outline.
func (g Polygon) Holds(p Point) bool {
	inside := false
	for i := range g {
		a, b := g.Side(i)
		if (a[1] > p[1]) != (b[1] > p[1]) && p[0] < a[0]+(p[1]-a[1])/(b[1]-a[1])*(b[0]-a[0]) {
			inside = !inside
		}
	}
	return inside
}

// Clockwise is the same outline, turned round if need be. Outlines that run
// opposite ways cancel each other out when they are filled together.
func (g Polygon) Clockwise() Polygon {
	area := 0.0
	for i := range g {
		a, b := g.Side(i)
		area += a[0]*b[1] - b[0]*a[1]
	}
	if area < 0 {
		g = slices.Clone(g)
		slices.Reverse(g)
	}
	return g
}

// Stroke is the area under a round pen, so many pixels wide, that is drawn through the points.
func (g Polygon) Stroke(width float64, closed bool) []Polygon {
	const hairline = 1.5 // too thin for its joints to show
	var parts []Polygon
	for i := range g {
		a, b := g.Side(i)
		if width > hairline {
			parts = append(parts, Disc(a, width/2))
		}
		if closed || i < len(g)-1 {
			parts = append(parts, Polygon{a.Beside(b, width/2), b.Beside(a, -width/2), b.Beside(a, width/2), a.Beside(b, -width/2)})
		}
	}
	return parts
}

// Smoothed rounds a line's corners by cutting them off, again and again.
func (g Polygon) Smoothed() Polygon {
	for pass := 0; pass < 3 && len(g) > 2; pass++ {
		cut := Polygon{g[0]}
		for i := range len(g) - 1 {
			cut = append(cut, g[i].Towards(g[i+1], 0.25), g[i].Towards(g[i+1], 0.75))
		}
		g = append(cut, g[len(g)-1])
	}
	return g
}

// Paced is the points reached by even steps along a line, each of at least 1.
func (g Polygon) Paced(step float64) Polygon {
	var steps Polygon
	ahead := 0.0
	for i := range len(g) - 1 {
		length := g[i].Distance(g[i+1])
		for ; ahead < length; ahead += max(step, 1) {
			steps = append(steps, g[i].Towards(g[i+1], ahead/length))
		}
		ahead -= length
	}
	return steps
}
