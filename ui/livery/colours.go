// Package livery has the colours and icons that the window and the phones share. It knows no toolkit.
package livery

import (
	"fmt"
	"image/color"
)

// Palette is one variant's colours.
type Palette struct {
	Rail, Page, Panel, Raised, Well color.NRGBA // surfaces
	Line, Edge                      color.NRGBA // a faint rule; a control's outline
	Text, Muted                     color.NRGBA
	Accent, OnAccent                color.NRGBA
	Good, Bad, Cool                 color.NRGBA
	Scrim, Shadow                   color.NRGBA // behind a dialog; at the edge of a scroller
}

// Ink is the dark variant.
var Ink = Palette{
	Rail: rgb(0x0b111d), Page: rgb(0x111a2b), Panel: rgb(0x19243a), Raised: rgb(0x24324e), Well: rgb(0x0e1625),
	Line: rgb(0x2b3956), Edge: rgb(0x4a5c82),
	Text: rgb(0xe6ebf3), Muted: rgb(0xa0aec6),
	Accent: rgb(0xf0954a), OnAccent: rgb(0x1c1106),
	Good: rgb(0x86c99b), Bad: rgb(0xf58a84), Cool: rgb(0x84b4e8),
	Scrim: veil(0x05080f, 0.62), Shadow: veil(0x05080f, 0.3),
}

// Parchment is the light variant.
var Parchment = Palette{
	Rail: rgb(0xe3d5b5), Page: rgb(0xefe5cc), Panel: rgb(0xfaf4e4), Raised: rgb(0xf1e7cf), Well: rgb(0xfffcf3),
	Line: rgb(0xd8c9a5), Edge: rgb(0xa8946a),
	Text: rgb(0x2a2218), Muted: rgb(0x66573f),
	Accent: rgb(0x9c3d0e), OnAccent: rgb(0xfff8ea),
	Good: rgb(0x2c6539), Bad: rgb(0xa32424), Cool: rgb(0x285a8c),
	Scrim: veil(0x4a3618, 0.42), Shadow: veil(0x4a3618, 0.14),
}

// Paint is the colour of a miniature's paint, by its name. It is the same in both themes.
func Paint(name string) color.NRGBA {
	return rgb(map[string]uint32{
		"red": 0xd93636, "orange": 0xf08a24, "yellow": 0xf2d335, "green": 0x36a54c, "blue": 0x2f74dc, "purple": 0x8d4ecb,
		"pink": 0xf28fc0, "brown": 0x855530, "black": 0x0a0a0a, "grey": 0x8e8e8e, "white": 0xffffff,
	}[name])
}

func rgb(code uint32) color.NRGBA {
	return color.NRGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: 0xff}
}

func veil(code uint32, opacity float32) color.NRGBA {
	c := rgb(code)
	c.A = uint8(opacity * 0xff)
	return c
}

// Hex writes a colour for an SVG or a style sheet.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
