package paint

import (
	"math"

	"fyne.io/fyne/v2"

	"rangerbook/ui/theme"
)

// Outlines, as pairs of units from a point.
var (
	flame = []float32{-2, 1, -2.2, -2, -1, -3.6, -0.6, -2.6, 0.4, -7, 2.2, -2.4, 2, 1}
	tower = []float32{
		-30, 37, -16, 27, -9, 25, -4.4, 22, -3.2, 5, -4.6, 3, -4.6, -1, -2.8, -1, -2.8, 0.6, -0.9, 0.6, -0.9, -1,
		0.9, -1, 0.9, 0.6, 2.8, 0.6, 2.8, -1, 4.6, -1, 4.6, 3, 3.2, 5, 4.4, 22, 11, 26, 26, 37,
	}
	fir = []float32{-3.4, 0, -1.5, -4, -2.5, -4, -0.9, -7.5, -1.6, -7.5, 0, -12, 1.6, -7.5, 0.9, -7.5, 2.5, -4, 1.5, -4, 3.4, 0}
)

// Landscape draws the border country in a box: two ranges of peaks, a beacon
// tower and a line of firs that sinks into the page.
func (p *Pen) Landscape(box Box) {
	p.Art(box, "", func(a *Art) {
		c, w, h := theme.Colors(), box.W, box.H
		a.Fill(theme.Mix(c.Rail, c.Edge, 0.22), peaks(w, h, 0.42, 0.34, 1)...)
		a.Fill(theme.Mix(c.Rail, c.Edge, 0.4), peaks(w, h, 0.68, 0.16, 7)...)
		beacon, unit := fyne.NewPos(w*0.8, h*0.28), h*0.02
		for _, glow := range []float32{21, 17, 13, 9} {
			a.Fill(theme.Fade(c.Accent, 0.05), Box{X: beacon.X, Y: beacon.Y - 3*unit}.Square(glow*unit).Ellipse()...)
		}
		a.Fill(c.Accent, placed(flame, beacon, unit)...)
		a.Fill(theme.Mix(c.Rail, c.Edge, 0.7), placed(tower, beacon, unit)...)
		a.Fill(c.Page, Box{0, h * 0.93, w, h}.Corners()...)
		for i, step := 0.0, h*0.075; float32(i)*step < w; i++ {
			size := float32(0.009 + 0.013*scatter(i) + 0.005*math.Sin(i*0.3))
			a.Fill(c.Page, placed(fir, fyne.NewPos(float32(i)*step, h*0.95), h*size)...)
		}
	})
}

// scatter is a fixed, even-looking number from 0 to 1 for each whole number.
func scatter(n float64) float64 {
	_, fraction := math.Modf(math.Abs(math.Sin(n*12.9898) * 43758.5453))
	return fraction
}

func peaks(w, h, level, rise float32, seed float64) []fyne.Position {
	ridge := []fyne.Position{{X: w, Y: h}, {Y: h}}
	for i, step := 0.0, h*0.28; float32(i-1)*step < w; i++ {
		height := float32(0.65*math.Sin(i*0.9+seed) + 0.7*(scatter(i+seed)-0.5))
		ridge = append(ridge, fyne.NewPos(float32(i)*step, h*(level-rise*height)))
	}
	return ridge
}

func placed(outline []float32, at fyne.Position, unit float32) (corners []fyne.Position) {
	for i := 0; i < len(outline); i += 2 {
		corners = append(corners, at.AddXY(outline[i]*unit, outline[i+1]*unit))
	}
	return corners
}
