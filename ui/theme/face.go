package theme

import (
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"rangerbook/resources"
)

// em is the size at which faces are measured.
const em = 256

type face struct {
	file    fyne.Resource
	style   fyne.TextStyle
	font    *sfnt.Font
	height  float32 // in ems
	ascent  float32 // in ems
	letters map[rune]letter
}

var (
	regular = newFace("regular.ttf", resources.FontRegular, fyne.TextStyle{})
	bold    = newFace("bold.ttf", resources.FontBold, fyne.TextStyle{Bold: true})
	italic  = newFace("italic.ttf", resources.FontItalic, fyne.TextStyle{Italic: true})
	display = newFace("display.ttf", resources.FontDisplay, fyne.TextStyle{})
)

// NamedFaces are the files that ApplyTo names, which the toolkit parses when it first paints them.
func NamedFaces() []fyne.Resource { return []fyne.Resource{bold.file, italic.file, display.file} }

func newFace(name string, ttf []byte, style fyne.TextStyle) *face {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic("embedded font " + name + ": " + err.Error())
	}
	metrics, _ := parsed.Metrics(nil, fixed.I(em), font.HintingNone) // never fails on a parsed font
	return &face{
		file: fyne.NewStaticResource(name, ttf), style: style, font: parsed,
		height: float32(metrics.Height.Round()) / em, ascent: float32(metrics.Ascent.Round()) / em,
		letters: map[rune]letter{},
	}
}

type letter struct {
	advance float32 // in ems
	missing bool
}

func (f *face) covers(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return f.letter(r).missing })
}

func (f *face) letter(r rune) letter {
	l, known := f.letters[r]
	if !known {
		l = f.lookUp(r)
		f.letters[r] = l
	}
	return l
}

func (f *face) lookUp(r rune) letter {
	if glyph, err := f.font.GlyphIndex(nil, r); err == nil && glyph != 0 {
		if advance, err := f.font.GlyphAdvance(nil, glyph, fixed.I(em), font.HintingNone); err == nil {
			return letter{advance: float32(advance.Round()) / em}
		}
	}
	// Only the toolkit knows which font will stand in.
	return letter{advance: fyne.MeasureText(string(r), em, f.style).Width / em, missing: true}
}
