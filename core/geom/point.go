// Package geom is the plane geometry that the window and the PDFs share: points,
// rectangles and polygons, and the layout and legend of a set-up diagram.
// X runs to the right and y downwards, and angles turn clockwise, in radians.
package geom

import (
	"math"

	"rangerbook/core/slice"
)

// Point is an x and a y, written [x, y].
type Point [2]float64

// Up is the angle of the top of the page. An angle of 0 points to the right.
const Up = -math.Pi / 2

// Bearing is the angle that lies so many degrees clockwise from Up.
func Bearing(degrees float64) float64 { return Up + degrees*math.Pi/180 }

// Distance is the length of the straight line to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(q[0]-p[0], q[1]-p[1]) }

// Towards is the point that lies the given share of the way to q.
func (p Point) Towards(q Point, share float64) Point {
	return Point{p[0] + (q[0]-p[0])*share, p[1] + (q[1]-p[1])*share}
}

// Along is the point reached by going a distance at an angle.
func (p Point) Along(angle, distance float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p[0] + distance*cos, p[1] + distance*sin}
}

// Beside is the point at a distance to the left of p, looking towards q.
func (p Point) Beside(q Point, distance float64) Point {
	share := distance / max(p.Distance(q), 1e-9)
	return Point{p[0] + (q[1]-p[1])*share, p[1] - (q[0]-p[0])*share}
}

// Projection puts a drawing's own units on a page or a screen.
type Projection struct {
	Origin Point // where the drawing's top left corner falls
	Scale  float64
}

// Point is where a point of the drawing falls.
func (v Projection) Point(p Point) Point {
	return Point{v.Origin[0] + p[0]*v.Scale, v.Origin[1] + p[1]*v.Scale}
}

// Polygon is where a run of points falls.
func (v Projection) Polygon(points Polygon) Polygon {
	return slice.Map(points, v.Point)
}
