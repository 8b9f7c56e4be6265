package geom

import (
	"fmt"
	"slices"
	"strings"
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
		for _, s := range inOrder(d.Shapes, kinds) {
			placed = append(placed, Placed{s, Around(view.Point(Point{s.X, s.Y}), s.W*view.Scale, s.H*view.Scale)})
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

// Legend lists one of each look, mark and label, in the order written, with no place
// or size. A shape with no label is taken to be one more of a kind that is explained.
func (d *Diagram) Legend() []Shape {
	var legend []Shape
	for _, s := range d.Shapes {
		if s.X, s.Y, s.W, s.H = 0, 0, 0, 0; s.Label != "" && !slices.Contains(legend, s) {
			legend = append(legend, s)
		}
	}
	return legend
}

// ShortLegend is the Legend with its tokens first, and one line for shapes that
// differ only in their marks. Those then follow the label.
func (d *Diagram) ShortLegend() []Shape {
	var lines []Shape
	marks := map[Shape][]string{}
	for _, s := range inOrder(d.Legend(), slices.Concat(PointKinds, AreaKinds)) {
		line := Shape{Kind: s.Kind, Round: s.Round, Label: s.Label}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
		if s.Mark != "" {
			marks[line] = append(marks[line], s.Mark)
		}
	}
	for i, line := range lines {
		if letters := marks[line]; len(letters) == 1 {
			lines[i].Mark = letters[0]
		} else if len(letters) > 1 {
			lines[i].Label += " (" + strings.Join(letters, ", ") + ")"
		}
	}
	return lines
}

func inOrder(shapes []Shape, kinds []ShapeKind) (ordered []Shape) {
	for _, kind := range kinds {
		for _, s := range shapes {
			if s.Kind == kind {
				ordered = append(ordered, s)
			}
		}
	}
	return ordered
}
