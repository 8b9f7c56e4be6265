package widgets

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"rangerbook/ui/theme"
)

// Landscape draws the border country along the bottom of a box: two ranges of
// peaks, a beacon tower and a line of firs that sinks into the page.
func (p *Pen) Landscape(box Box) {
	if p.measuring || box.H <= 0 {
		return
	}
	c, w, h := theme.Colors(), float64(round(box.W)), float64(round(box.H))
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g">`, w, h)
	fill := func(c color.NRGBA, path string) { fmt.Fprintf(&svg, `<path fill="%s" d="%s"/>`, theme.Hex(c), path) }
	fill(theme.Mix(c.Rail, c.Edge, 0.22), peaks(w, h, 0.42, 0.34, 1))
	fill(theme.Mix(c.Rail, c.Edge, 0.4), peaks(w, h, 0.68, 0.16, 7))
	x, y, u := w*0.8, h*0.26, h*0.02
	fmt.Fprintf(&svg, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s" fill-opacity="0.13"/>`, x, y-3*u, 9*u, theme.Hex(c.Accent))
	fill(c.Accent, scaledPath(x, y, u, -2, 1, -2.2, -2, -1, -3.6, -0.6, -2.6, 0.4, -7, 2.2, -2.4, 2, 1))
	fill(theme.Mix(c.Rail, c.Edge, 0.7), scaledPath(x, y, u,
		-30, 37, -16, 27, -9, 25, -4.4, 22, -3.2, 5, -4.6, 3, -4.6, -1, -2.8, -1, -2.8, 0.6, -0.9, 0.6, -0.9, -1,
		0.9, -1, 0.9, 0.6, 2.8, 0.6, 2.8, -1, 4.6, -1, 4.6, 3, 3.2, 5, 4.4, 22, 11, 26, 26, 37))
	fill(c.Page, firs(w, h))
	p.Picture(box, theme.SVG(svg.String()+"</svg>"))
}

// scatter is a fixed, even-looking number from 0 to 1 for each whole number.
func scatter(n float64) float64 {
	_, fraction := math.Modf(math.Abs(math.Sin(n*12.9898) * 43758.5453))
	return fraction
}

func peaks(w, h, level, rise, seed float64) string {
	path := fmt.Sprintf("M0 %g", h)
	for i, step := 0.0, h*0.28; (i-1)*step < w; i++ {
		height := 0.65*math.Sin(i*0.9+seed) + 0.7*(scatter(i+seed)-0.5)
		path += fmt.Sprintf("L%.1f %.1f", i*step, h*(level-rise*height))
	}
	return path + fmt.Sprintf("V%gZ", h)
}

func firs(w, h float64) string {
	path := fmt.Sprintf("M0 %gV%.1fH%gV%[1]gZ", h, h*0.93, w)
	for i, step := 0.0, h*0.075; i*step < w; i++ {
		size := h * (0.009 + 0.013*scatter(i) + 0.005*math.Sin(i*0.3))
		path += scaledPath(i*step, h*0.95, size, -3.4, 0, -1.5, -4, -2.5, -4, -0.9, -7.5, -1.6, -7.5, 0, -12, 1.6, -7.5, 0.9, -7.5, 2.5, -4, 1.5, -4, 3.4, 0)
	}
	return path
}

// scaledPath closes a polygon whose corners are pairs of units from x and y.
func scaledPath(x, y, unit float64, corners ...float64) string {
	var points []string
	for i := 0; i < len(corners); i += 2 {
		points = append(points, fmt.Sprintf("%.1f %.1f", x+corners[i]*unit, y+corners[i+1]*unit))
	}
	return "M" + strings.Join(points, "L") + "Z"
}
