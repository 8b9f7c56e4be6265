package theme

import (
	"math"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"rangerbook/resources"
)

// Style is a typeface at a size.
type Style int

// The type styles.
const (
	Body    Style = iota
	Strong        // bold body
	Small         // details and lines of rules
	Caption       // small and bold, for labels
	Story         // text to read aloud
	Heading       // a card's name
	Title         // a screen's name
	Number        // a stat, legible from a metre
	Banner        // the largest
)

var styles = [...]struct {
	face       *face
	size, line float32
}{
	Body:    {regular, 16, 22},
	Strong:  {bold, 16, 22},
	Small:   {regular, 14, 19},
	Caption: {bold, 12, 17},
	Story:   {italic, 17, 23},
	Heading: {display, 19, 26},
	Title:   {display, 27, 36},
	Number:  {bold, 21, 26},
	Banner:  {display, 46, 58},
}

// LineHeight is the distance from one line of text to the next.
func (s Style) LineHeight() float32 { return Scaled(styles[s].line) }

// Dress sets a text object's face and size. Set its words first.
func (s Style) Dress(text *canvas.Text) {
	f := s.faceFor(text.Text)
	text.TextSize, text.TextStyle, text.FontSource = Scaled(styles[s].size), f.style, nil
	if f == display {
		text.FontSource = f.file
	}
}

// Width measures text from its letters' advances. Having the toolkit shape it
// would cost a hundred times as much, and differs only by kerning.
func (s Style) Width(text string) float32 {
	f, ems := s.faceFor(text), float32(0)
	for _, r := range text {
		ems += f.advance(r)
	}
	return ems * Scaled(styles[s].size)
}

// Extent is the height of the text object that holds this text, and how far
// down it the letters' middle lies. The faces leave room above for accents.
func (s Style) Extent(text string) (height, middle float32) {
	const halfCapital = 0.3 // ems
	f, size := s.faceFor(text), Scaled(styles[s].size)
	return f.height * size, float32(math.Ceil(float64(f.ascent*size))) - halfCapital*size
}

// faceFor keeps from the display face what it sets badly: its 1 reads as an I,
// and it has no emoji to fall back on.
func (s Style) faceFor(text string) *face {
	f := styles[s].face
	if f == display && strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || r > '…' }) {
		return bold
	}
	return f
}

// em is the size at which faces are measured.
const em = 256

type face struct {
	file     fyne.Resource
	style    fyne.TextStyle
	font     *sfnt.Font
	height   float32          // in ems
	ascent   float32          // in ems
	advances map[rune]float32 // in ems
}

var (
	regular = newFace("regular.ttf", resources.FontRegular, fyne.TextStyle{})
	bold    = newFace("bold.ttf", resources.FontBold, fyne.TextStyle{Bold: true})
	italic  = newFace("italic.ttf", resources.FontItalic, fyne.TextStyle{Italic: true})
	display = newFace("display.ttf", resources.FontDisplay, fyne.TextStyle{})
)

func newFace(name string, ttf []byte, style fyne.TextStyle) *face {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic("embedded font " + name + ": " + err.Error())
	}
	metrics, _ := parsed.Metrics(nil, fixed.I(em), font.HintingNone) // never fails on a parsed font
	return &face{
		file: fyne.NewStaticResource(name, ttf), style: style, font: parsed,
		height: float32(metrics.Height.Round()) / em, ascent: float32(metrics.Ascent.Round()) / em,
		advances: map[rune]float32{},
	}
}

func (f *face) advance(r rune) float32 {
	ems, known := f.advances[r]
	if !known {
		ems = f.lookUp(r)
		f.advances[r] = ems
	}
	return ems
}

func (f *face) lookUp(r rune) float32 {
	if glyph, err := f.font.GlyphIndex(nil, r); err == nil && glyph != 0 {
		if advance, err := f.font.GlyphAdvance(nil, glyph, fixed.I(em), font.HintingNone); err == nil {
			return float32(advance.Round()) / em
		}
	}
	// Only the toolkit knows which font will stand in.
	return fyne.MeasureText(string(r), em, f.style).Width / em
}
