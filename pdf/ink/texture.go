package ink

import (
	"math"

	"rangerbook/core/geom"
)

// A Texture tells areas apart without colour: a ground, and lines ruled across it.
type Texture struct {
	Ground Ink
	Lines  Ink
	Gap    float64 // between the lines; 0 for none
	Slant  bool
}

var (
	Stipple = Texture{Ground: Stroked(Mid, 0.2).Over(Pale).Dashed(0.8, 0.8), Lines: Stroked(Dark, 0.35).Dashed(0, 1.5), Gap: 1.7, Slant: true}
	Ripples = Texture{Ground: Thin.Over(Light), Lines: Stroked(White, 0.3).Dashed(2.4, 1.4), Gap: 1.3}
	Hatched = Texture{Ground: Frame.Dashed(1.4, 1), Lines: Stroked(Mid, 0.15), Gap: 2, Slant: true}
)

func Plain(ground Ink) Texture { return Texture{Ground: ground} }

func (p *Pen) Area(outline geom.Polygon, t Texture) {
	p.Shape(outline, t.Ground)
	if t.Gap == 0 || len(outline) < 3 {
		return
	}
	// A mistyped corner in a pack could call for millions of lines.
	const largest = 1000
	r := outline.Bounds()
	if max(r.W, r.H, math.Abs(r.Y)) > largest {
		return
	}
	p.Clipped(outline, func() {
		rise := 0.0
		if t.Slant {
			rise = r.W
		}
		for row, y := 0, r.Y+t.Gap/2; y < r.Bottom()+rise; row, y = row+1, y+t.Gap {
			stagger := float64(row%2) * t.Gap
			p.Line(t.Lines, geom.Point{r.X - stagger, y}, geom.Point{r.Right(), y - rise - min(rise, stagger)})
		}
	})
}
