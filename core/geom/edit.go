package geom

import (
	"cmp"
	"math"
	"slices"
)

// The bounds of a table's side, and of an area's, in inches.
const (
	MaxInches = 240
	MinInches = 0.25
)

// fresh is how each kind is first drawn. Its label is also what the kind is called.
var fresh = map[ShapeKind]Shape{
	ShapeBuilding: {W: 6, H: 4, Label: "Building"},
	ShapeWall:     {W: 8, H: 0.5, Label: "Wall"},
	ShapeDoor:     {W: 2, H: 0.5, Label: "Door"},
	ShapeWater:    {W: 10, H: 4, Label: "Water"},
	ShapeRough:    {W: 6, H: 6, Round: true, Label: "Rough ground"},
	ShapePath:     {W: 2, H: 12, Label: "Path"},
	ShapeHole:     {W: 4, H: 4, Round: true, Label: "Pit"},
	ShapeTree:     {W: 2, H: 2, Round: true, Label: "Tree"},
	ShapeProp:     {W: 2, H: 2, Label: "Scenery"},
	ShapeDeploy:   {H: 3, Label: "Heroes start"},
	ShapeMarker:   {Mark: "A", Label: "Clue marker"},
	ShapeTreasure: {Mark: "T", Label: "Treasure"},
	ShapeEnemy:    {Mark: "E", Label: "Enemy"},
	ShapeAlly:     {Mark: "F", Label: "Ally"},
	ShapeExit:     {Mark: "X", Label: "Exit"},
}

// Sample is a shape of the kind, as it is first drawn.
func (k ShapeKind) Sample() Shape {
	s := fresh[k]
	s.Kind = k
	return s
}

// Bounds is the room that a shape takes, which for most tokens is none.
func (s Shape) Bounds() Rect { return Around(Point{s.X, s.Y}, s.W, s.H) }

func (s Shape) filling(r Rect) Shape {
	s.X, s.Y, s.W, s.H = r.Centre()[0], r.Centre()[1], r.W, r.H
	return s
}

func snap(inches, step float64) float64 { return math.Round(inches/step) * step }

// Moved shifts a shape, and brings its top left corner to the grid in each direction that it has gone.
func (s Shape) Moved(by Point, step float64) Shape {
	shifted := func(edge, by float64) float64 {
		if math.Abs(by) < step/2 {
			return edge
		}
		return snap(edge+by, step)
	}
	r := s.Bounds()
	r.X, r.Y = shifted(r.X, by[0]), shifted(r.Y, by[1])
	return s.filling(r)
}

// Grip is a side or a corner of an area: -1, 0 or 1 across, and the same down.
type Grip [2]float64

// Grips lists them all, corners first.
var Grips = []Grip{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// On is where the grip lies on a rectangle.
func (g Grip) On(r Rect) Point { return Point{r.X + r.W*(g[0]+1)/2, r.Y + r.H*(g[1]+1)/2} }

// Stretched pulls an area's grip to the grid near a point of the table. The far sides stay where they are.
func (d *Diagram) Stretched(s Shape, g Grip, to Point, step float64) Shape {
	pulled := func(side, low, size, to, limit float64) (float64, float64) {
		edge, least := max(0, min(snap(to, step), limit)), min(size, 0.5)
		switch {
		case side > 0:
			return low, max(edge-low, least)
		case side < 0:
			edge = min(edge, low+size-least)
			return edge, low + size - edge
		}
		return low, size
	}
	r := s.Bounds()
	r.X, r.W = pulled(g[0], r.X, r.W, to[0], d.Width)
	r.Y, r.H = pulled(g[1], r.Y, r.H, to[1], d.Height)
	return s.filling(r)
}

// Turned is the shape a quarter of the way round.
func (s Shape) Turned() Shape {
	s.W, s.H = s.H, s.W
	return s
}

// As is the shape as another kind. Words that the player has not changed go with the old kind.
func (s Shape) As(kind ShapeKind) Shape {
	was, now := s.Kind.Sample(), kind.Sample()
	if s.Label == was.Label {
		s.Label = now.Label
	}
	if s.Mark == was.Mark {
		s.Mark = now.Mark
	}
	if was.IsToken() != now.IsToken() {
		s.W, s.H, s.Round = cmp.Or(now.W, now.H), now.H, now.Round
	}
	s.Kind = kind
	return s
}

// The edits below give a new diagram, with every shape that they touch wholly on the table.

// With replaces a shape.
func (d *Diagram) With(i int, s Shape) *Diagram {
	next := d.copied()
	next.Shapes[i] = d.held(s)
	return next
}

// Without removes a shape.
func (d *Diagram) Without(i int) *Diagram {
	next := d.copied()
	next.Shapes = slices.Delete(next.Shapes, i, i+1)
	return next
}

// Earlier swaps a shape with the one before it, and so moves it up the legend.
func (d *Diagram) Earlier(i int) *Diagram {
	next := d.copied()
	next.Shapes[i], next.Shapes[max(i-1, 0)] = next.Shapes[max(i-1, 0)], next.Shapes[i]
	return next
}

// Added has a new shape as its last: the heroes' ground along the near edge, and anything else near the middle.
func (d *Diagram) Added(kind ShapeKind) *Diagram {
	s := kind.Sample()
	s.X, s.Y = snap(d.Width/2, 1), snap(d.Height/2, 1)
	if kind == ShapeDeploy {
		s.W, s.Y = d.Width, d.Height
	}
	return d.Beside(s)
}

// Beside has one more of a shape as its last, in the nearest clear place. A marker takes the next letter or number.
func (d *Diagram) Beside(s Shape) *Diagram {
	for s.Kind == ShapeMarker && len(s.Mark) == 1 && (s.Mark >= "A" && s.Mark < "Z" || s.Mark >= "1" && s.Mark < "9") &&
		slices.ContainsFunc(d.Shapes, func(other Shape) bool { return other.Kind == s.Kind && other.Mark == s.Mark }) {
		s.Mark = string(rune(s.Mark[0] + 1))
	}
	next := d.copied()
	next.Shapes = append(next.Shapes, d.clearOfOthers(d.held(s)))
	return next
}

func (d *Diagram) clearOfOthers(s Shape) Shape {
	const furthest, gap = 24, 2
	for reach := 0.0; reach <= furthest; reach++ {
		for _, way := range slices.Backward(Grips) {
			tried := d.held(s.Moved(Point{-way[0] * reach, -way[1] * reach}, 1))
			if !slices.ContainsFunc(d.Shapes, func(other Shape) bool {
				return math.Abs(other.X-tried.X) < max((other.W+tried.W)/2, gap) && math.Abs(other.Y-tried.Y) < max((other.H+tried.H)/2, gap)
			}) {
				return tried
			}
		}
	}
	return s
}

// Resized is the same set-up on another table. Shapes keep their sizes and their
// share of the room around them, so one at an edge stays there; one that spans the table still does.
func (d *Diagram) Resized(width, height float64) *Diagram {
	next := d.copied()
	next.Width, next.Height = max(1, min(width, MaxInches)), max(1, min(height, MaxInches))
	carried := func(low, size, was, now float64) (float64, float64) {
		switch {
		case was == now:
			return low, size
		case size >= was:
			return 0, now
		case low+size >= was:
			return now - size, size
		}
		return snap(low*(now-size)/(was-size), 0.5), size
	}
	for i, s := range d.Shapes {
		r := s.Bounds()
		r.X, r.W = carried(r.X, r.W, d.Width, next.Width)
		r.Y, r.H = carried(r.Y, r.H, d.Height, next.Height)
		next.Shapes[i] = next.held(s.filling(r))
	}
	return next
}

func (d *Diagram) copied() *Diagram {
	return &Diagram{Width: d.Width, Height: d.Height, Shapes: slices.Clone(d.Shapes)}
}

// held keeps a shape on the table, in numbers that read well in a file.
func (d *Diagram) held(s Shape) Shape {
	least := MinInches
	if s.IsToken() {
		least = 0
	}
	tidy := func(inches float64) float64 { return math.Round(inches*1000) / 1000 }
	s.W, s.H = tidy(min(max(s.W, least), d.Width)), tidy(min(max(s.H, least), d.Height))
	s.X, s.Y = tidy(max(s.W/2, min(s.X, d.Width-s.W/2))), tidy(max(s.H/2, min(s.Y, d.Height-s.H/2)))
	return s
}

// ShapeAt finds what a click means, or gives -1: the smallest thing under it, so that
// nothing is buried. Tokens and thin areas count as reaching so many inches from their centres.
func (d *Diagram) ShapeAt(p Point, reach float64) int {
	found, least := -1, math.Inf(1)
	for i, s := range d.Shapes {
		size, room := s.W*s.H, Around(Point{s.X, s.Y}, max(s.W, reach), max(s.H, reach))
		if s.IsToken() { // one at an edge is drawn inside it
			centre := Point{max(reach, min(s.X, d.Width-reach)), max(reach, min(s.Y, d.Height-reach))}
			size, room = -1/(1+p.Distance(centre)), Around(centre, 2*reach, 2*reach)
		}
		if size <= least && s.Outline(room).Holds(p) {
			found, least = i, size
		}
	}
	return found
}
