package geom_test

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/geom"
)

var point = rapid.Custom(func(t *rapid.T) geom.Point {
	number := rapid.Float64Range(-100, 100)
	return geom.Point{number.Draw(t, "x"), number.Draw(t, "y")}
})

func TestBearingsTurnClockwiseFromTheTopOfThePage(t *testing.T) {
	for degrees, want := range map[float64]geom.Point{0: {10, 7}, 90: {13, 10}, 180: {10, 13}, 270: {7, 10}} {
		if got := (geom.Point{10, 10}).Along(geom.Bearing(degrees), 3); got.Distance(want) > 1e-9 {
			t.Errorf("%g degrees leads to %v, want %v", degrees, got, want)
		}
	}
}

func TestAStrokeCoversWhatIsNearItsLineAndNothingFar(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line, width := geom.Polygon{point.Draw(t, "from"), point.Draw(t, "to")}, rapid.Float64Range(2, 20).Draw(t, "width")
		if line[0].Distance(line[1]) < 1 {
			t.Skip("the line has no direction")
		}
		covers := func(p geom.Point) bool {
			return slices.ContainsFunc(line.Stroke(width, false), func(g geom.Polygon) bool { return g.Holds(p) })
		}
		on := line[0].Towards(line[1], rapid.Float64Range(0.01, 0.9).Draw(t, "share"))
		if !covers(on.Beside(line[1], 0.49*width)) || covers(on.Beside(line[1], 0.51*width)) {
			t.Fatal("the stroke is not as wide as the pen")
		}
	})
}

func TestAnOutlineRunsClockwiseWhicheverWayItWasWritten(t *testing.T) {
	corners := geom.NewRect(1, 2, 3, 4).Corners()
	backwards := geom.Polygon{{1, 6}, {4, 6}, {4, 2}, {1, 2}}
	if !slices.Equal(corners.Clockwise(), corners) || !slices.Equal(backwards.Clockwise(), corners) || backwards.Bounds() != geom.NewRect(1, 2, 3, 4) {
		t.Errorf("%v turns to %v, within %v", backwards, backwards.Clockwise(), backwards.Bounds())
	}
}

func TestPacesCarryOnRoundACorner(t *testing.T) {
	got := geom.Polygon{{0, 0}, {4, 0}, {4, 8}}.Paced(3)
	if want := (geom.Polygon{{0, 0}, {3, 0}, {4, 2}, {4, 5}}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnAxisReachesItsFigureInFewRoundSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		most, steps := rapid.IntRange(0, 1e6).Draw(t, "most"), rapid.IntRange(1, 12).Draw(t, "steps")
		axis := geom.NewAxis(most, steps)
		digit := axis.Step / int(math.Pow10(len(strconv.Itoa(axis.Step))-1))
		if axis.End < max(most, 1) || axis.End%axis.Step != 0 || axis.End/axis.Step > steps || !slices.Contains([]int{1, 2, 5}, digit) {
			t.Fatalf("got %+v", axis)
		}
	})
}

var library = geom.Diagram{Width: 36, Height: 24, Shapes: []geom.Shape{
	{Kind: geom.ShapeWall, X: 18, Y: 12, W: 10, H: 1, Label: "Wall"},
	{Kind: geom.ShapeWater, X: 6, Y: 6, W: 4, H: 2},
	{Kind: geom.ShapeEnemy, X: 1, Y: 1, Mark: "b", Label: "Bat"},
	{Kind: geom.ShapeMarker, X: 2, Y: 2, Mark: "A", Label: "Shelf"},
	{Kind: geom.ShapeEnemy, X: 3, Y: 3, Mark: "b", Label: "Bat"},
	{Kind: geom.ShapeMarker, X: 4, Y: 4, Mark: "B", Label: "Desk"},
	{Kind: geom.ShapeMarker, X: 5, Y: 5, Mark: "C", Label: "Shelf"},
}}

func TestALayoutIsToScaleWithWaterUnderWallsAndEnemiesOnTop(t *testing.T) {
	layout := library.Layout(geom.Projection{Origin: geom.Point{100, 200}, Scale: 10})
	if layout.Table != geom.NewRect(100, 200, 360, 240) {
		t.Errorf("the table is at %v", layout.Table)
	}
	if water := layout.Areas[0]; len(layout.Areas) != 2 || water.Kind != geom.ShapeWater || water.At != geom.NewRect(140, 250, 40, 20) {
		t.Errorf("the areas are %v", layout.Areas)
	}
	if top := layout.Tokens[len(layout.Tokens)-1]; len(layout.Tokens) != 5 || top.Kind != geom.ShapeEnemy || top.At.Centre() != (geom.Point{130, 230}) {
		t.Errorf("the tokens are %v", layout.Tokens)
	}
}

func TestALegendExplainsEachLabelledShapeOnce(t *testing.T) {
	check := func(legend []geom.Shape, want ...string) {
		var got []string
		for _, key := range legend {
			got = append(got, key.Mark+":"+key.Label)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	check(library.Legend(), ":Wall", "b:Bat", "A:Shelf", "B:Desk", "C:Shelf")
	check(library.ShortLegend(), ":Shelf (A, C)", "B:Desk", "b:Bat", ":Wall")
}
