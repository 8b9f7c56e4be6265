package theme

import "image/color"

// Palette is one variant's colours.
type Palette struct {
	Rail, Page, Panel, Raised, Well color.NRGBA // surfaces
	Line, Edge                      color.NRGBA // a faint rule; a control's outline
	Text, Muted                     color.NRGBA
	Accent, OnAccent                color.NRGBA
	Good, Bad, Cool                 color.NRGBA
	Scrim, Shadow                   color.NRGBA // behind a dialog; at the edge of a scroller
}

var ink = Palette{
	Rail: rgb(0x0b111d), Page: rgb(0x111a2b), Panel: rgb(0x19243a), Raised: rgb(0x24324e), Well: rgb(0x0e1625),
	Line: rgb(0x2b3956), Edge: rgb(0x4a5c82),
	Text: rgb(0xe6ebf3), Muted: rgb(0xa0aec6),
	Accent: rgb(0xf0954a), OnAccent: rgb(0x1c1106),
	Good: rgb(0x86c99b), Bad: rgb(0xf58a84), Cool: rgb(0x84b4e8),
	Scrim: Fade(rgb(0x05080f), 0.62), Shadow: Fade(rgb(0x05080f), 0.3),
}

var parchment = Palette{
	Rail: rgb(0xe3d5b5), Page: rgb(0xefe5cc), Panel: rgb(0xfaf4e4), Raised: rgb(0xf1e7cf), Well: rgb(0xfffcf3),
	Line: rgb(0xd8c9a5), Edge: rgb(0xa8946a),
	Text: rgb(0x2a2218), Muted: rgb(0x66573f),
	Accent: rgb(0x9c3d0e), OnAccent: rgb(0xfff8ea),
	Good: rgb(0x2c6539), Bad: rgb(0xa32424), Cool: rgb(0x285a8c),
	Scrim: Fade(rgb(0x4a3618), 0.42), Shadow: Fade(rgb(0x4a3618), 0.14),
}

// Reason is the colour in which something says why it is blocked.
func (p *Palette) Reason() color.NRGBA { return Mix(p.Bad, p.Muted, 0.4) }

func rgb(code uint32) color.NRGBA {
	return color.NRGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: 0xff}
}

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

// Paint is the colour of a miniature's paint, by its name. It is the same in both themes.
func Paint(name string) color.NRGBA {
	return rgb(map[string]uint32{
		"red": 0xd93636, "orange": 0xf08a24, "yellow": 0xf2d335, "green": 0x36a54c, "blue": 0x2f74dc, "purple": 0x8d4ecb,
		"pink": 0xf28fc0, "brown": 0x855530, "black": 0x0a0a0a, "grey": 0x8e8e8e, "white": 0xffffff,
	}[name])
}
