package theme

import (
	"math"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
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

// ApplyTo sets a text object's face and size. Set its words first.
func (s Style) ApplyTo(text *canvas.Text) {
	f := s.faceFor(text.Text)
	text.TextSize, text.TextStyle, text.FontSource = Scaled(styles[s].size), f.style, nil
	// Naming the file spares the toolkit parsing a set of fallback fonts for each style.
	if f != regular && f.covers(text.Text) {
		text.FontSource, text.TextStyle = f.file, fyne.TextStyle{}
	}
}

// Width measures text from its letters' advances. Having the toolkit shape it
// would cost a hundred times as much, and differs only by kerning.
func (s Style) Width(text string) float32 {
	f, ems := s.faceFor(text), float32(0)
	for _, r := range text {
		ems += f.letter(r).advance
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
	if f == display && (strings.ContainsFunc(text, unicode.IsDigit) || !f.covers(text)) {
		return bold
	}
	return f
}
