package raster

import (
	"image"
	"math"
	"slices"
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

func TestAMaskHasNoSeamsAndNoHoleWhereShapesOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		area := image.Rect(0, 0, 2*tileSide+9, tileSide+9).Add(image.Pt(rapid.IntRange(-300, 300).Draw(t, "x"), 40))
		centre := geom.Point{rapid.Float64Range(-100, 600).Draw(t, "across"), 200}
		radius := rapid.Float64Range(5, 2000).Draw(t, "radius")
		disc := geom.Around(centre, 2*radius, 2*radius).Ring(720, 1)
		backwards := slices.Clone(disc)
		slices.Reverse(backwards)
		mask := new(Masker).Mask([]geom.Polygon{disc, backwards}, area)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				out, cover := centre.Distance(geom.Point{float64(x) + 0.5, float64(y) + 0.5})-radius, mask.AlphaAt(x, y).A
				if out < -1 && cover != 0xff || out > 1 && cover > 1 {
					t.Fatalf("%d, %d is %g outside the disc and has a cover of %d", x, y, out, cover)
				}
			}
		}
	})
}

func TestBlurIsTheAverageOfTheSquareInReach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		area, reach := image.Rect(3, 5, 10, 11), rapid.IntRange(1, 8).Draw(t, "reach")
		sharp := image.NewAlpha(area)
		sharp.Pix = rapid.SliceOfN(rapid.Byte(), len(sharp.Pix), len(sharp.Pix)).Draw(t, "pixels")
		soft := *sharp
		Blur(&soft, reach)
		x, y := rapid.IntRange(3, 9).Draw(t, "x"), rapid.IntRange(5, 10).Draw(t, "y")
		total, side := 0, 2*reach+1
		for i := range side * side {
			total += int(sharp.AlphaAt(x-reach+i%side, y-reach+i/side).A)
		}
		if got, want := int(soft.AlphaAt(x, y).A), total/(side*side); got < want-1 || got > want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}
