package mapart

import (
	"image/color"
	"math"
)

// texture says how much lighter (above 0) or darker a material is at a point,
// in the plan's units.
type texture func(x, y float64) float64

// speck is a fixed random number from -1 to 1 for each pair of integers.
func speck(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float64((h^h>>13)&0xffff)/0x8000 - 1
}

// cloud runs smoothly between specks.
func cloud(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	ease := func(t float64) float64 { return t * t * (3 - 2*t) }
	across, down, i, j := ease(x-left), ease(y-top), int(left), int(top)
	upper := speck(i, j)*(1-across) + speck(i+1, j)*across
	lower := speck(i, j+1)*(1-across) + speck(i+1, j+1)*across
	return upper*(1-down) + lower*down
}

// seam is 1 at each whole number, and falls to 0 at a distance of width.
func seam(t, width float64) float64 { return max(0, 1-math.Abs(t-math.Floor(t+0.5))/width) }

// courses lays blocks in staggered rows, each of its own shade.
func courses(length, height, joint float64) texture {
	return func(x, y float64) float64 {
		row := int(math.Floor(y / height))
		along := x/length + speck(row, 7)
		mortar := max(seam(y/height, 0.24/height), seam(along, 0.24/length))
		return 0.05*speck(int(math.Floor(along)), row) - joint*mortar
	}
}

func smooth(float64, float64) float64 { return 0 }

func soil(x, y float64) float64 { return 0.045*cloud(x/5, y/5) + 0.03*cloud(x*1.3, y*1.3) }

func ripples(x, y float64) float64 {
	return 0.22 * seam(y/1.5+0.14*math.Sin(x*1.7), 0.16) * max(0, 0.5+cloud(x/2.5, y))
}

// hills draws contour lines over the country round about.
func hills(x, y float64) float64 {
	height := cloud(x/30, y/24) + 0.2*cloud(x/8, y/8)
	return 0.03*height - 0.07*seam(height*4, 0.07)
}

// shaded scales a colour's brightness.
func shaded(c color.NRGBA, by float64) color.NRGBA {
	factor := max(int((1+by)*0x100), 0)
	scale := func(v uint8) uint8 { return uint8(min(int(v)*factor>>8, 0xff)) }
	return color.NRGBA{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: c.A}
}
