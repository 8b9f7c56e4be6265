package mapart

import (
	"image/color"
	"math"
	"sync"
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

// The sample is a square of cloud, sampled finely enough to pass for smooth.
const (
	sampleSide = 256
	sampleFine = 12 // samples from one speck to the next
)

var (
	sample     [sampleSide][sampleSide]int8
	sampleOnce sync.Once
)

func sampleCloud() {
	inParallel(sampleSide, func(y int, _ *struct{}) {
		for x := range sampleSide {
			sample[y][x] = int8(math.MaxInt8 * cloud(float64(x)/sampleFine, float64(y)/sampleFine))
		}
	})
}

// mottle is a cheap cloud for faint shading: the sample, mirrored so that it repeats with no seam.
func mottle(x, y float64) float64 {
	fold := func(t float64) uint8 {
		i := int(t * sampleFine)
		return uint8(i ^ -(i / sampleSide & 1))
	}
	return float64(sample[fold(y)][fold(x)]) * (1.0 / math.MaxInt8)
}

// seam is 1 at each whole number, and falls to 0 at a distance of width.
func seam(t, width float64) float64 {
	if off := math.Abs(t - math.Floor(t+0.5)); off < width {
		return 1 - off/width
	}
	return 0
}

// courses lays blocks in staggered rows, each of its own shade.
func courses(length, height, joint float64) texture {
	blocks, rows := 1/length, 1/height
	return func(x, y float64) float64 {
		row := int(math.Floor(y * rows))
		along := x*blocks + speck(row, 7)
		mortar := max(seam(y*rows, 0.24*rows), seam(along, 0.24*blocks))
		return 0.05*speck(int(math.Floor(along)), row) - joint*mortar
	}
}

func smooth(float64, float64) float64 { return 0 }

func soil(x, y float64) float64 { return 0.045*mottle(x*0.2, y*0.2) + 0.03*mottle(x*1.3, y*1.3) }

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
