// Package emblem is the drawn stand-in for a figure's photo: a device on a coloured
// field. It is only polygons, which the window, the PDFs and the phones' pages fill.
package emblem

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"rangerbook/core/geom"
)

// Side is the size of the square that an emblem is drawn in.
const Side = 100

// Emblem is a device and the colour behind it. The zero one is no emblem.
type Emblem struct {
	Device Device
	Field  color.NRGBA
}

// fields are dark enough to carry the pale ink, in either theme and on paper.
var fields = []color.NRGBA{
	{0x2f, 0x6b, 0x45, 0xff},
	{0x9c, 0x35, 0x30, 0xff},
	{0x2d, 0x5a, 0x96, 0xff},
	{0x96, 0x66, 0x1a, 0xff},
	{0x6a, 0x44, 0x8f, 0xff},
	{0x1f, 0x6f, 0x75, 0xff},
	{0xa5, 0x4d, 0x1e, 0xff},
	{0x4b, 0x56, 0x68, 0xff},
	{0x8e, 0x34, 0x64, 0xff},
	{0x62, 0x6b, 0x26, 0xff},
	{0x69, 0x48, 0x33, 0xff},
}

var pale = color.NRGBA{0xf4, 0xec, 0xd8, 0xff}

// New gives a device the colour of a key. Keys that count up, such as "h1" and "h2", get different colours.
func New(device Device, key string) Emblem { return Emblem{device, fields[hash(key)%len(fields)]} }

// Arms is one of the devices that say nothing of their bearer, always the same for a key.
func Arms(key string) Device { return arms[hash(key)%len(arms)] }

func hash(key string) (sum int) {
	stem := strings.TrimRight(key, "0123456789")
	for _, b := range []byte(stem) {
		sum = (sum*31 + int(b)) % 1_000_003
	}
	number, _ := strconv.ParseUint(key[len(stem):], 10, 16) // most keys end in none
	return sum + int(number)
}

// Layer is some outlines that are filled with one colour.
type Layer struct {
	Ink    color.NRGBA
	Shapes []geom.Polygon
}

// Layers draws the emblem from back to front, in a square of Side.
func (e Emblem) Layers() []Layer {
	shade := color.NRGBA{e.Field.R / 5 * 4, e.Field.G / 5 * 4, e.Field.B / 5 * 4, 0xff}
	drawing := e.Device.drawing()
	return []Layer{
		{e.Field, []geom.Polygon{geom.NewRect(0, 0, Side, Side).Corners()}},
		{shade, []geom.Polygon{{{Side, 0}, {Side, Side}, {0, Side}}}},
		{pale, drawing.solid},
		{shade, drawing.cut},
	}
}

// SVG is the emblem as an element for a web page, which its container sizes.
func (e Emblem) SVG() string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" aria-hidden="true">`, Side, Side)
	for _, layer := range e.Layers() {
		fmt.Fprintf(&svg, `<path fill="#%02x%02x%02x" d="`, layer.Ink.R, layer.Ink.G, layer.Ink.B)
		for _, shape := range layer.Shapes {
			svg.WriteString("M")
			for _, at := range shape.Clockwise() {
				fmt.Fprintf(&svg, "%.3g %.3g ", at[0], at[1])
			}
			svg.WriteString("Z")
		}
		svg.WriteString(`"/>`)
	}
	return svg.String() + "</svg>"
}
