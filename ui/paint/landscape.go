package paint

import (
	"math"

	"rangerbook/core/geom"
	"rangerbook/ui/theme"
)

// Outlines, in units from a point.
var (
	flame = geom.Polygon{{-2, 1}, {-2.2, -2}, {-1, -3.6}, {-0.6, -2.6}, {0.4, -7}, {2.2, -2.4}, {2, 1}}
	tower = geom.Polygon{
		{-30, 37},
		{-16, 27},
		{-9, 25},
		{-4.4, 22},
		{-3.2, 5},
		{-4.6, 3},
		{-4.6, -1},
		{-2.8, -1},
		{-2.8, 0.6},
		{-0.9, 0.6},
		{-0.9, -1},
		{0.9, -1},
		{0.9, 0.6},
		{2.8, 0.6},
		{2.8, -1},
		{4.6, -1},
		{4.6, 3},
		{3.2, 5},
		{4.4, 22},
		{11, 26},
		{26, 37},
	}
	fir = geom.Polygon{{-3.4, 0}, {-1.5, -4}, {-2.5, -4}, {-0.9, -7.5}, {-1.6, -7.5}, {0, -12}, {1.6, -7.5}, {0.9, -7.5}, {2.5, -4}, {1.5, -4}, {3.4, 0}}
)

// Landscape draws the border country in a box: two ranges of peaks, a beacon
// tower and a line of firs that sinks into the page.
func (p *Pen) Landscape(box Box) {
	p.Art(box, "", func(a *Art) {
		c, w, h := theme.Colors(), float64(box.W), float64(box.H)
		a.Fill(theme.Mix(c.Rail, c.Edge, 0.22), peaks(w, h, 0.42, 0.34, 1))
		a.Fill(theme.Mix(c.Rail, c.Edge, 0.4), peaks(w, h, 0.68, 0.16, 7))
		beacon, unit := geom.Point{w * 0.8, h * 0.28}, h*0.02
		for _, glow := range []float64{21, 17, 13, 9} {
			a.Fill(theme.Fade(c.Accent, 0.05), geom.Around(beacon.Along(geom.Up, 3*unit), glow*unit, glow*unit).Oval())
		}
		a.Fill(c.Accent, geom.Projection{Origin: beacon, Scale: unit}.Polygon(flame))
		a.Fill(theme.Mix(c.Rail, c.Edge, 0.7), geom.Projection{Origin: beacon, Scale: unit}.Polygon(tower))
		a.Fill(c.Page, geom.NewRect(0, h*0.93, w, h).Corners())
		for i, step := 0.0, h*0.075; i*step < w; i++ {
			size := 0.009 + 0.013*scatter(i) + 0.005*math.Sin(i*0.3)
			a.Fill(c.Page, geom.Projection{Origin: geom.Point{i * step, h * 0.95}, Scale: h * size}.Polygon(fir))
		}
	})
}

// scatter is a fixed, even-looking number from 0 to 1 for each whole number.
func scatter(n float64) float64 {
	_, fraction := math.Modf(math.Abs(math.Sin(n*12.9898) * 43758.5453))
	return fraction
}

func peaks(w, h, level, rise, seed float64) geom.Polygon {
	ridge := geom.Polygon{{w, h}, {0, h}}
	for i, step := 0.0, h*0.28; (i-1)*step < w; i++ {
		height := 0.65*math.Sin(i*0.9+seed) + 0.7*(scatter(i+seed)-0.5)
		ridge = append(ridge, geom.Point{i * step, h * (level - rise*height)})
	}
	return ridge
}
