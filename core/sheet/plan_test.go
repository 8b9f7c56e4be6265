package sheet_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

func TestOnlyWaysOnTheRouteAreWalked(t *testing.T) {
	plan := sheet.Plan{Route: []string{"gate", "chapel", "yard"}}
	for way, want := range map[[2]string]bool{
		{"", "gate"}: true, {"gate", "chapel"}: true, {"yard", "chapel"}: true,
		{"gate", "yard"}: false, {"", "yard"}: false,
	} {
		if got := plan.Walked(sheet.Way{From: way[0], To: way[1]}); got != want {
			t.Errorf("%q walked: %t, want %t", way, got, want)
		}
	}
}

func TestAHeapIsTheSameStonesEveryTimeAndStaysInItsPlace(t *testing.T) {
	const biggestStone = 1.8
	rapid.Check(t, func(t *rapid.T) {
		heap := sheet.Feature{At: geom.Point{20, 30}, Radius: rapid.Float64Range(1, 20).Draw(t, "radius"), Stones: rapid.IntRange(1, 60).Draw(t, "stones")}
		level := sheet.Level{Features: []sheet.Feature{heap}}
		stones := level.Shapes()
		if len(stones) != heap.Stones || !reflect.DeepEqual(stones, level.Shapes()) {
			t.Fatalf("got %d stones, or different ones the second time", len(stones))
		}
		for _, stone := range stones {
			if far := stone.Points[0].Distance(heap.At); far > heap.Radius+biggestStone {
				t.Fatalf("a stone lies %g away", far)
			}
		}
	})
}

func TestARoughLineWandersNoFurtherThanItsRoughness(t *testing.T) {
	line := sheet.Feature{Points: []geom.Point{{0, 5}, {40, 5}}, Stroke: 1, Rough: 0.5}
	points, closed := sheet.Level{Features: []sheet.Feature{line}}.Shapes()[0].Path()
	if closed || len(points) < 10 || points[len(points)-1].Distance(line.Points[1]) > line.Rough {
		t.Fatalf("closed: %t, points: %v", closed, points)
	}
	for _, p := range points {
		if p[1] < 4.5 || p[1] > 5.5 {
			t.Errorf("%v strays", p)
		}
	}
}
