package mapart

import (
	"math"
	"slices"

	"rangerbook/core/sheet"
)

// polygon is a run of points in pixels.
type polygon []sheet.Point

func (g polygon) side(i int) (from, to sheet.Point) { return g[i], g[(i+1)%len(g)] }

func (g polygon) holds(p sheet.Point) bool {
	inside := false
	for i := range g {
		a, b := g.side(i)
		if (a[1] > p[1]) != (b[1] > p[1]) && p[0] < a[0]+(p[1]-a[1])/(b[1]-a[1])*(b[0]-a[0]) {
			inside = !inside
		}
	}
	return inside
}

// clockwise keeps overlapping polygons from cancelling each other out.
func (g polygon) clockwise() polygon {
	area := 0.0
	for i := range g {
		a, b := g.side(i)
		area += a[0]*b[1] - b[0]*a[1]
	}
	if area < 0 {
		g = slices.Clone(g)
		slices.Reverse(g)
	}
	return g
}

// beside is the point at a distance to the left of a, looking towards b.
func beside(a, b sheet.Point, distance float64) sheet.Point {
	share := distance / max(a.Distance(b), 1e-9)
	return sheet.Point{a[0] + (b[1]-a[1])*share, a[1] - (b[0]-a[0])*share}
}

func polar(centre sheet.Point, angle, distance float64) sheet.Point {
	sin, cos := math.Sincos(angle)
	return sheet.Point{centre[0] + distance*sin, centre[1] - distance*cos}
}

func disc(centre sheet.Point, radius float64) polygon {
	rim := make(polygon, 6+int(min(2*radius, 60)))
	for i := range rim {
		rim[i] = polar(centre, 2*math.Pi*float64(i)/float64(len(rim)), radius)
	}
	return rim
}

// stroke is the area under a round pen that is drawn through the points.
func (g polygon) stroke(width float64, closed bool) []polygon {
	var parts []polygon
	for i := range g {
		a, b := g.side(i)
		if width > 1.5 {
			parts = append(parts, disc(a, width/2))
		}
		if closed || i < len(g)-1 {
			parts = append(parts, polygon{beside(a, b, width/2), beside(b, a, -width/2), beside(b, a, width/2), beside(a, b, -width/2)})
		}
	}
	return parts
}

// smoothed rounds a line's corners by cutting them off, again and again.
func (g polygon) smoothed() polygon {
	for pass := 0; pass < 3 && len(g) > 2; pass++ {
		cut := polygon{g[0]}
		for i := range len(g) - 1 {
			cut = append(cut, g[i].Towards(g[i+1], 0.25), g[i].Towards(g[i+1], 0.75))
		}
		g = append(cut, g[len(g)-1])
	}
	return g
}

// paced is the points reached by even steps along a line.
func (g polygon) paced(step float64) polygon {
	var steps polygon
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
