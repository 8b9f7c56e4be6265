package theme

import (
	"image/color"

	"rangerbook/ui/livery"
)

// Palette is one variant's colours.
type Palette livery.Palette

var ink, parchment = Palette(livery.Ink), Palette(livery.Parchment)

// Reason is the colour in which something says why it is blocked.
func (p *Palette) Reason() color.NRGBA { return Mix(p.Bad, p.Muted, 0.4) }

// Fade makes a colour translucent; an opacity of 1 leaves it solid.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(opacity * 0xff)
	return c
}

// Mix moves a colour part of the way to another.
func Mix(from, to color.NRGBA, part float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*part) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}

// Tone is what a colour means. Widgets keep a tone and look up its colour
// when they draw, so they follow a change of theme.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Muted
	Accent
	Good
	Bad
	Cool
)

// Color is the tone's colour in the current theme.
func (t Tone) Color() color.NRGBA {
	p := Colors()
	return [...]color.NRGBA{p.Text, p.Muted, p.Accent, p.Good, p.Bad, p.Cool}[t]
}
