package raster

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/geom"
)

func TestAMaskCoversItsTrianglesArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		corner := func() geom.Point {
			return geom.Point{rapid.Float64Range(0, 60).Draw(t, "x"), rapid.Float64Range(0, 60).Draw(t, "y")}
		}
		a, b, c := corner(), corner(), corner()
		covered := 0.0
		for _, cover := range new(Masker).Mask([]geom.Polygon{{a, b, c}}, image.Rect(0, 0, 64, 64)).Pix {
			covered += float64(cover) / 0xff
		}
		if area := math.Abs((b[0]-a[0])*(c[1]-a[1])-(c[0]-a[0])*(b[1]-a[1])) / 2; math.Abs(covered-area) > 2+area/100 {
			t.Fatalf("it covers %g pixels, want %g", covered, area)
		}
	})
}
