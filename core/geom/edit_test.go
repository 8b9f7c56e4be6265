package geom

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func village() *Diagram {
	return &Diagram{Width: 30, Height: 30, Shapes: []Shape{
		{Kind: ShapeBuilding, X: 10, Y: 10, W: 6, H: 4},
		{Kind: ShapeDeploy, X: 15, Y: 28.5, W: 30, H: 3},
		{Kind: ShapeMarker, X: 11, Y: 10, Mark: "A"},
		{Kind: ShapeWater, X: 15, Y: 10, W: 30, H: 8},
		{Kind: ShapeExit, X: 30, Y: 0},
	}}
}

func TestEditsSnapToTheGridAndStopAtTheEdge(t *testing.T) {
	d := village()
	house := d.Shapes[0] // from 7, 8 to 13, 12
	for name, c := range map[string]struct {
		got  Shape
		want Rect
	}{
		"moved":             {house.Moved(Point{2.4, -0.3}, 1), Rect{9, 8, 6, 4}},
		"moved by halves":   {house.Moved(Point{2.4, -0.3}, 0.5), Rect{9.5, 7.5, 6, 4}},
		"moved off":         {house.Moved(Point{99, -99}, 1), Rect{24, 0, 6, 4}},
		"a corner pulled":   {d.Stretched(house, Grip{1, 1}, Point{15.2, 40}, 1), Rect{7, 8, 8, 22}},
		"a side pulled":     {d.Stretched(house, Grip{-1, 0}, Point{2, 1}, 1), Rect{2, 8, 11, 4}},
		"pulled inside out": {d.Stretched(house, Grip{0, -1}, Point{0, 20}, 1), Rect{7, 11.5, 6, 0.5}},
		"turned":            {house.Turned(), Rect{8, 7, 4, 6}},
		"made a token":      {house.As(ShapeEnemy), Rect{10, 10, 0, 0}},
	} {
		if got := d.With(0, c.got).Shapes[0].Bounds(); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestAClickMeansTheSmallestThingUnderIt(t *testing.T) {
	for at, want := range map[Point]int{{11.4, 10}: 2, {8, 9}: 0, {25, 9}: 3, {1, 29}: 1, {29, 1}: 4, {20, 20}: -1} {
		if got := village().ShapeAt(at, 0.7); got != want {
			t.Errorf("at %v: %d, want %d", at, got, want)
		}
	}
}

func TestALargerTableKeepsEdgesAndSpans(t *testing.T) {
	d := village().Resized(48, 36)
	if d.Shapes[1].Bounds() != (Rect{0, 33, 48, 3}) || d.Shapes[4].X != 48 || d.Shapes[0].W != 6 {
		t.Errorf("%+v", d.Shapes)
	}
}

func TestNewMarkersTakeTheNextLetterAndAPlaceOfTheirOwn(t *testing.T) {
	d := village().Added(ShapeMarker).Added(ShapeMarker)
	b, c := d.Shapes[5], d.Shapes[6]
	if b.Mark != "B" || c.Mark != "C" || b.Bounds() == c.Bounds() {
		t.Errorf("%+v, %+v", b, c)
	}
}

func TestNoEditLeavesTheTableOrChangesTheDiagramBefore(t *testing.T) {
	kinds, inches := rapid.SampledFrom(slices.Concat(AreaKinds, PointKinds)), rapid.Float64Range(-50, 300)
	rapid.Check(t, func(t *rapid.T) {
		d := village()
		for range 12 {
			before, kept := d, d.copied()
			i, to := rapid.IntRange(0, len(d.Shapes)-1).Draw(t, "shape"), Point{inches.Draw(t, "x"), inches.Draw(t, "y")}
			s := d.Shapes[i]
			d = rapid.SampledFrom([]*Diagram{
				d.Added(kinds.Draw(t, "kind")), d.Beside(s).Without(i), d.Earlier(i), d.Resized(to[0], to[1]), d.With(i, s.Moved(to, 1)), d.With(i, s.Turned()),
				d.With(i, s.As(kinds.Draw(t, "kind"))), d.With(i, d.Stretched(s, rapid.SampledFrom(Grips).Draw(t, "grip"), to, 0.5)),
			}).Draw(t, "edit")
			for _, s := range d.Shapes {
				if r := s.Bounds(); min(r.X, r.Y, d.Width-r.Right(), d.Height-r.Bottom()) < -0.01 || !s.IsToken() && r.W*r.H == 0 {
					t.Fatalf("%+v on %s", s, d.Size())
				}
			}
			if !reflect.DeepEqual(before, kept) {
				t.Fatal("the diagram before has changed")
			}
		}
	})
}
