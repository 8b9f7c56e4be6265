package pdf

import (
	"math"

	"rangerbook/core/geom"
)

// A texture tells areas apart without colour: a ground, and lines ruled across it.
type texture struct {
	ground ink
	lines  ink
	gap    float64 // between the lines; 0 for none
	slant  bool
}

var (
	stipple = texture{ground: stroked(mid, 0.2).over(pale).dashed(0.8, 0.8), lines: stroked(dark, 0.35).dashed(0, 1.5), gap: 1.7, slant: true}
	ripples = texture{ground: boxInk.over(light), lines: stroked(white, 0.3).dashed(2.4, 1.4), gap: 1.3}
	hatched = texture{ground: frameInk.dashed(1.4, 1), lines: stroked(mid, 0.15), gap: 2, slant: true}
)

func plain(ground ink) texture { return texture{ground: ground} }

func (p *pen) area(outline geom.Polygon, t texture) {
	p.shape(outline, t.ground)
	if t.gap == 0 || len(outline) < 3 {
		return
	}
	// A mistyped corner in a pack could call for millions of lines.
	const largest = 1000
	r := outline.Bounds()
	if max(r.W, r.H, math.Abs(r.Y)) > largest {
		return
	}
	p.clipped(outline, func() {
		rise := 0.0
		if t.slant {
			rise = r.W
		}
		for row, y := 0, r.Y+t.gap/2; y < r.Bottom()+rise; row, y = row+1, y+t.gap {
			stagger := float64(row%2) * t.gap
			p.line(t.lines, geom.Point{r.X - stagger, y}, geom.Point{r.Right(), y - rise - min(rise, stagger)})
		}
	})
}
