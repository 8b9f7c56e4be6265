package geom

import "math"

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// NewRect is the rectangle of a size with its top left corner at x and y.
func NewRect(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around is the rectangle of a size that is centred on a point.
func Around(at Point, w, h float64) Rect { return Rect{at[0] - w/2, at[1] - h/2, w, h} }

// Right is the x of its right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of its lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is its middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset shrinks it on every side.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Corners runs clockwise from the top left.
func (r Rect) Corners() Polygon {
	return Polygon{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
}

// Ring spaces corners evenly round the ellipse inside r, clockwise from the top.
// Each reaches out by the next of the shares, which repeat: 1, 0.4 makes a star.
func (r Rect) Ring(corners int, shares ...float64) Polygon {
	centre := r.Centre()
	points := make(Polygon, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		share := shares[i%len(shares)] / 2
		points[i] = Point{centre[0] + sin*r.W*share, centre[1] - cos*r.H*share}
	}
	return points
}

const smoothCorners = 60

// Oval is the ellipse inside r.
func (r Rect) Oval() Polygon { return r.Ring(smoothCorners, 1) }

// Disc is a circle with enough corners to look round at a radius in pixels.
func Disc(centre Point, radius float64) Polygon {
	return Around(centre, 2*radius, 2*radius).Ring(6+int(min(2*radius, smoothCorners)), 1)
}
