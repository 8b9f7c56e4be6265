package patrol

import (
	"math"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/geom"
)

// Lengths are in inches.
const (
	side = 30
	// tokenRoom is the square that a marker or a group of enemies keeps clear.
	tokenRoom = 3
	// A marker keeps markerGap from other tokens, and terrain laneGap from everything, while there is room.
	markerGap, laneGap = 4, 1.5
	// tries is how often a piece is tried at each gap.
	tries = 40
)

// table lays out a diagram: the goal's shapes, then pieces wherever they fit.
type table struct {
	dice   *dice.Generator
	shapes []geom.Shape
	strip  geom.Shape
}

func newTable(l luck, fixed []geom.Shape) *table {
	t := &table{dice: l.dice(), shapes: slices.Clone(fixed)}
	if t.dice.Roll(2) == 1 {
		for i := range t.shapes {
			t.shapes[i].X = side - t.shapes[i].X
		}
	}
	return t
}

// lay gives how many of a piece there was room for.
func (t *table) lay(p piece) (laid int) {
	for range max(p.Count, 1) {
		shape, fits := t.findRoom(p)
		if !fits && p.Beside {
			p.Beside = false
			shape, fits = t.findRoom(p)
		}
		if !fits {
			break
		}
		if p.Spans {
			t.strip = shape
		}
		t.shapes, laid = append(t.shapes, shape), laid+1
		if p.Crossing != "" {
			t.cross(shape, p.Crossing)
		}
	}
	return laid
}

func (t *table) findRoom(p piece) (geom.Shape, bool) {
	widest := laneGap
	if p.IsToken() {
		widest = markerGap
	}
	for gap := widest; gap >= 0; gap -= 0.5 {
		for range tries {
			if s := t.toss(p); !slices.ContainsFunc(t.shapes, func(other geom.Shape) bool { return clash(p, s, other, gap) }) {
				return s, true
			}
		}
	}
	return geom.Shape{}, false
}

func (t *table) toss(p piece) geom.Shape {
	s := p.Shape
	if p.Spans {
		s.H = side
	}
	if t.dice.Roll(2) == 1 {
		s.W, s.H = s.H, s.W
	}
	w, h := extent(s)
	s.X, s.Y = t.along(w, p.Spans), t.along(h, p.Spans)
	if p.Beside {
		bank := float64(2*t.dice.Roll(2) - 3)
		if t.strip.W == side {
			s.Y = t.strip.Y + bank*(t.strip.H+h)/2
		} else if t.strip.H == side {
			s.X = t.strip.X + bank*(t.strip.W+w)/2
		}
	}
	return s
}

// along finds a centre on a whole inch. A strip keeps away from the edges.
func (t *table) along(size float64, strip bool) float64 {
	if size == side {
		return side / 2
	}
	margin := int(math.Ceil(size / 2))
	if strip {
		margin += 5
	}
	return float64(margin + t.dice.Roll(side-2*margin+1) - 1)
}

// cross bridges a strip near its middle.
func (t *table) cross(strip geom.Shape, label string) {
	bridge := geom.Shape{Kind: geom.ShapePath, X: strip.X, Y: strip.Y, W: min(strip.W, strip.H) + 2, H: 2, Label: label}
	if at := float64(side/3 + t.dice.Roll(side/3)); strip.W == side {
		bridge.X, bridge.W, bridge.H = at, bridge.H, bridge.W
	} else {
		bridge.Y = at
	}
	t.shapes = append(t.shapes, bridge)
}

func extent(s geom.Shape) (w, h float64) {
	if s.IsToken() {
		return tokenRoom, tokenRoom
	}
	return s.W, s.H
}

// clash reports whether a piece's shape comes too near to one that is laid already.
func clash(p piece, s, other geom.Shape, gap float64) bool {
	switch {
	case p.Spans && mayCross(s, other):
		return false
	case p.Spans, p.Beside && other.Kind == geom.ShapeWater, mayTouch(s, other):
		gap = 0
	}
	w, h := extent(s)
	otherW, otherH := extent(other)
	return 2*(math.Abs(s.X-other.X)-gap) < w+otherW && 2*(math.Abs(s.Y-other.Y)-gap) < h+otherH
}

func flat(s geom.Shape) bool { return s.Kind == geom.ShapePath || s.Kind == geom.ShapeDeploy }

// mayCross lets a strip cut across a road or the heroes' ground, and a road run under a token.
func mayCross(strip, other geom.Shape) bool {
	if flat(other) {
		return (strip.W > strip.H) != (other.W > other.H) || other.W == other.H
	}
	return strip.Kind == geom.ShapePath && other.IsToken()
}

// mayTouch keeps tokens away from one another and from the heroes, and terrain from other terrain.
func mayTouch(s, other geom.Shape) bool {
	if s.IsToken() {
		return !other.IsToken() && other.Kind != geom.ShapeDeploy
	}
	return flat(other) || other.IsToken()
}
