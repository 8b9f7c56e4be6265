package ink

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"rangerbook/resources"
)

const (
	StandIn = '◊'
	point   = 25.4 / 72
	// lastGlyph is the highest character that gofpdf survives.
	lastGlyph = 0xFFFE
)

// A face is a font with its measurements, so that layout needs no document.
type face struct {
	name    string
	file    []byte
	metrics func() *metrics
}

var (
	regular = newFace("regular", resources.FontRegular)
	bold    = newFace("bold", resources.FontBold)
	italic  = newFace("italic", resources.FontItalic)
	display = newFace("display", resources.FontDisplay)
)

type metrics struct {
	font  *sfnt.Font
	ascii [unicode.MaxASCII]float64
}

func newFace(name string, file []byte) *face {
	return &face{name, file, sync.OnceValue(func() *metrics {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			panic("the embedded font " + name + " is damaged: " + err.Error())
		}
		m := &metrics{font: parsed}
		for r := range m.ascii {
			m.ascii[r], _ = m.lookUp(rune(r))
		}
		return m
	})}
}

func (m *metrics) lookUp(r rune) (ems float64, found bool) {
	const units = 1000
	var buffer sfnt.Buffer
	glyph, err := m.font.GlyphIndex(&buffer, r)
	if err != nil || glyph == 0 || r > lastGlyph {
		return 0, false
	}
	advance, err := m.font.GlyphAdvance(&buffer, glyph, fixed.Int26_6(units), font.HintingNone)
	return float64(advance) / units, err == nil
}

func (f *face) advance(r rune) (ems float64, found bool) {
	if r >= ' ' && r < unicode.MaxASCII {
		return f.metrics().ascii[r], true
	}
	return f.metrics().lookUp(r)
}

func (f *face) measure(safe string) (ems float64) {
	for _, r := range safe {
		advance, _ := f.advance(r)
		ems += advance
	}
	return ems
}

// printable is the one gate through which all text passes, to be measured or
// drawn. It composes accents, drops what has no shape, and puts a stand-in for
// each character that the face lacks. Text with any of those goes on to shape.
func (f *face) printable(text string) (safe string, replaced []rune) {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r < unicode.MaxASCII:
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		if _, found := f.advance(r); !found {
			replaced = append(replaced, r)
			return StandIn
		}
		return r
	}, norm.NFC.String(text)), replaced
}

// orTextFace gives up the display face for text that it would set badly: its
// digits are old-style, and it has fewer letters than the others.
func (f *face) orTextFace(text string) *face {
	if f != display {
		return f
	}
	if _, replaced := f.printable(text); len(replaced) > 0 || strings.ContainsFunc(text, unicode.IsDigit) {
		return bold
	}
	return f
}
