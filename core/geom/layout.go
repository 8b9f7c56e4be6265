package geom

import (
	"fmt"
	"slices"
)

// GridInches is the side of a square on a diagram's grid.
const GridInches = 6

// Drawable reports whether there is a table to draw. A scenario may have no diagram.
func (d *Diagram) Drawable() bool { return d != nil && d.Width > 0 && d.Height > 0 }

// Size gives the table's size in words.
func (d *Diagram) Size() string { return fmt.Sprintf(`%g" by %g"`, d.Width, d.Height) }

// Layout is a diagram placed on a page or a screen, each list in the order in which it is drawn.
type Layout struct {
	Table         Rect
	Areas, Tokens []Placed
}

// Placed is a shape and where it falls. A token has no size: the painter gives it one.
type Placed struct {
	Shape
	At Rect
}

// Layout places the diagram. The view's scale is the length of an inch.
func (d *Diagram) Layout(view Projection) Layout {
	place := func(kinds []ShapeKind) (placed []Placed) {
		for _, kind := range kinds {
			for _, s := range d.Shapes {
				if s.Kind == kind {
					placed = append(placed, Placed{s, Around(view.Point(Point{s.X, s.Y}), s.W*view.Scale, s.H*view.Scale)})
				}
			}
		}
		return placed
	}
	table := Rect{view.Origin[0], view.Origin[1], d.Width * view.Scale, d.Height * view.Scale}
	return Layout{table, place(AreaKinds), place(PointKinds)}
}

// IsToken reports whether the shape is drawn at a fixed size.
func (s Shape) IsToken() bool { return slices.Contains(PointKinds, s.Kind) }

// Outline is an area's edge, when it fills a rectangle.
func (s Shape) Outline(at Rect) Polygon {
	if s.Round {
		return at.Oval()
	}
	return at.Corners()
}

// Key explains all the shapes that look alike and share a label.
type Key struct {
	Shape          // with no place, size or mark
	Marks []string // that are drawn on them, once each
}

// Legend lists the keys in the order in which their shapes were written. A shape
// with no label is taken to be one more of a kind that is already explained.
func (d *Diagram) Legend() []Key {
	var keys []Key
	for _, s := range d.Shapes {
		if s.Label == "" {
			continue
		}
		look := Shape{Kind: s.Kind, Label: s.Label, Round: s.Round}
		at := slices.IndexFunc(keys, func(k Key) bool { return k.Shape == look })
		if at < 0 {
			at, keys = len(keys), append(keys, Key{Shape: look})
		}
		if key := &keys[at]; s.Mark != "" && !slices.Contains(key.Marks, s.Mark) {
			key.Marks = append(key.Marks, s.Mark)
		}
	}
	return keys
}
