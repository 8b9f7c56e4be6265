package ink

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// A shapedLine is text with letters from the computer's fonts, in pieces from left to right.
type shapedLine struct {
	pieces []piece
	ems    float64
	// replaced are the letters that no font has.
	replaced []rune
}

// A piece is text for the embedded face, or else glyphs from another.
type piece struct {
	text   string
	glyphs []glyph
	ems    float64
}

// A glyph is measured in ems from the start of its piece, with y upwards.
type glyph struct {
	x, y    float64
	outline []font.Segment
	unit    float64 // of the outline
	// A picture takes the place of an outline, and has its top left corner at x and y.
	picture       []byte
	width, height float64
}

// shaper guards the system's fonts, which are not safe for two documents at once.
var shaper struct {
	sync.Mutex
	shaping.HarfbuzzShaper
	lines map[Span]shapedLine
}

func (f *face) shape(text string) shapedLine {
	const mostKept = 4096
	shaper.Lock()
	defer shaper.Unlock()
	key := Span{Style{face: f}, text}
	line, kept := shaper.lines[key]
	if kept {
		return line
	}
	for _, run := range visualOrder(norm.NFC.String(text)) {
		line.add(f, run)
	}
	if shaper.lines == nil || len(shaper.lines) > mostKept {
		shaper.lines = map[Span]shapedLine{}
	}
	shaper.lines[key] = line
	return line
}

// isFormat reports a character that has no shape, but may join its neighbours or choose their form.
func isFormat(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

func (f *face) lacks(r rune) bool {
	_, lacking := f.printable(string(r))
	return len(lacking) > 0
}

// A run is letters of one direction, in the order in which they are read.
type run struct {
	letters   []rune
	backwards bool
}

func (line *shapedLine) add(f *face, r run) {
	var pieces []piece
	for rest := r.letters; len(rest) > 0; {
		next, taken := line.next(f, run{rest, r.backwards})
		pieces, rest, line.ems = append(pieces, next), rest[taken:], line.ems+next.ems
	}
	if r.backwards {
		slices.Reverse(pieces)
	}
	line.pieces = append(line.pieces, pieces...)
}

// next takes as much of a run as one font can set.
func (line *shapedLine) next(f *face, r run) (_ piece, taken int) {
	inFace := func(text string) piece {
		safe, _ := f.printable(text)
		if r.backwards {
			safe = bidi.ReverseString(safe)
		}
		return piece{text: safe, ems: f.measure(safe)}
	}
	if taken = opening(r.letters, func(r rune) bool { return !f.lacks(r) }); taken > 0 {
		return inFace(string(r.letters[:taken])), taken
	}
	script := language.LookupScript(r.letters[0])
	word := r.letters[:opening(r.letters, func(r rune) bool {
		own := language.LookupScript(r)
		return isFormat(r) || f.lacks(r) && (own == script || own == language.Inherited || own == language.Common)
	})]
	weight := font.WeightNormal
	if f == bold || f == display {
		weight = font.WeightBold
	}
	other, taken := systemFace(word, weight)
	if other == nil {
		line.replaced = append(line.replaced, word[0])
		return inFace(string(StandIn)), 1
	}
	return shapeWord(other, run{word[:taken], r.backwards}, script), taken
}

// opening counts the letters at the start that pass a test.
func opening(letters []rune, passes func(rune) bool) int {
	if i := slices.IndexFunc(letters, func(r rune) bool { return !passes(r) }); i >= 0 {
		return i
	}
	return len(letters)
}

func shapeWord(face *font.Face, word run, script language.Script) (p piece) {
	const size = 1000
	input := shaping.Input{Text: word.letters, RunEnd: len(word.letters), Face: face, Size: fixed.I(size), Script: script, Direction: di.DirectionLTR}
	if word.backwards {
		input.Direction = di.DirectionRTL
	}
	ems := func(length fixed.Int26_6) float64 { return float64(length) / 64 / size }
	for _, shaped := range shaper.Shape(input).Glyphs {
		g := glyph{x: p.ems + ems(shaped.XOffset), y: ems(shaped.YOffset), unit: 1 / float64(face.Upem())}
		if g.outline, g.picture = shapeOf(face, shaped.GlyphID); g.picture != nil {
			g.x, g.y, g.width, g.height = g.x+ems(shaped.XBearing), g.y+ems(shaped.YBearing), ems(shaped.Width), -ems(shaped.Height)
		}
		p.glyphs, p.ems = append(p.glyphs, g), p.ems+ems(shaped.XAdvance)
	}
	return p
}

func readsBackwards(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// visualOrder lists a line's runs from left to right. The pages are in English, so a
// line reads from the right only if it both opens and closes in such a script.
func visualOrder(text string) (runs []run) {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, text)
	if !strings.ContainsFunc(text, readsBackwards) {
		return []run{{letters: []rune(text)}}
	}
	// The space between this and a span beside it stays where it is.
	core := strings.TrimSpace(text)
	before, after, _ := strings.Cut(text, core)
	letters := []rune(strings.TrimFunc(core, func(r rune) bool { return !unicode.IsLetter(r) }))
	backwards := len(letters) > 0 && readsBackwards(letters[0]) && readsBackwards(letters[len(letters)-1])
	if runs = logicalRuns(core, backwards); backwards {
		slices.Reverse(runs)
	} else {
		reverseWithNumbers(runs)
	}
	return slices.Concat([]run{{letters: []rune(before)}}, runs, []run{{letters: []rune(after)}})
}

func logicalRuns(text string, backwards bool) (runs []run) {
	const leftToRight, rightToLeft = "\u200e", "\u200f"
	mark := leftToRight
	if backwards {
		mark = rightToLeft
	}
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(mark + text) // it fails only on options
	order, err := paragraph.Order()
	if err != nil {
		return []run{{[]rune(text), backwards}}
	}
	for i := range order.NumRuns() {
		r := order.Run(i)
		runs = append(runs, run{[]rune(r.String()), r.Direction() == bidi.RightToLeft})
	}
	return runs
}

// reverseWithNumbers turns round each stretch of backward runs, with the numbers that stand among them.
func reverseWithNumbers(runs []run) {
	among := func(r run) bool {
		return r.backwards || unicode.IsDigit(r.letters[0]) && !slices.ContainsFunc(r.letters, unicode.IsLetter)
	}
	for from := 0; from < len(runs); from++ {
		if !runs[from].backwards {
			continue
		}
		to := from
		for to < len(runs) && among(runs[to]) {
			to++
		}
		slices.Reverse(runs[from:to])
		from = to
	}
}
