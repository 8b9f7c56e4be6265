package theme

import (
	"image/color"
	"math"
	"testing"

	"rangerbook/ui/livery"
)

func luminance(c color.NRGBA) float64 {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestEveryToneIsLegibleOnEverySurface(t *testing.T) {
	const wcagAA = 4.5
	for _, p := range []Palette{ink, parchment} {
		for _, text := range []color.NRGBA{p.Text, p.Muted, p.Accent, p.Good, p.Bad, p.Cool} {
			for _, surface := range []color.NRGBA{p.Rail, p.Page, p.Panel, p.Raised, p.Well} {
				a, b := luminance(text)+0.05, luminance(surface)+0.05
				if contrast := max(a/b, b/a); contrast < wcagAA {
					t.Errorf("%s on %s has a contrast of %.1f", livery.Hex(text), livery.Hex(surface), contrast)
				}
			}
		}
	}
}
