package pdf_test

import (
	"math"
	"strings"
)

// slack allows for the rounding of positions and glyph widths, in points.
const slack = 0.4

func (b box) overlaps(o box) bool {
	return min(b.right, o.right)-max(b.left, o.left) > slack && min(b.top, o.top)-max(b.bottom, o.bottom) > slack
}

func (b box) holds(o box) bool {
	return o.left > b.left-slack && o.right < b.right+slack && o.bottom > b.bottom-slack && o.top < b.top+slack
}

func (b box) measures(widthMM, heightMM float64) bool {
	return math.Abs(b.right-b.left-widthMM*mm) < slack && math.Abs(b.top-b.bottom-heightMM*mm) < slack
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// textIn is what a box holds, without spaces, so that line breaks do not matter.
func (p page) textIn(b box) string {
	var text strings.Builder
	for _, r := range p.runs {
		if b.holds(r.box) {
			text.WriteString(r.text)
		}
	}
	return squeeze(text.String())
}

func (p printed) text() string {
	var text strings.Builder
	for _, page := range p.pages {
		text.WriteString(page.textIn(page.box))
	}
	return text.String()
}

func (p printed) mustSay(t tester, phrases ...string) {
	t.Helper()
	text := p.text()
	for _, phrase := range phrases {
		if !strings.Contains(text, squeeze(phrase)) {
			t.Fatalf("the PDF does not say %q", phrase)
		}
	}
}

// mustHavePanel looks for one frame that holds all the phrases.
func (p printed) mustHavePanel(t tester, phrases ...string) {
	t.Helper()
	for _, page := range p.pages {
		for _, frame := range page.boxes {
			if frame.right-frame.left < 50*mm {
				continue
			}
			text, all := page.textIn(frame), true
			for _, phrase := range phrases {
				all = all && strings.Contains(text, squeeze(phrase))
			}
			if all {
				return
			}
		}
	}
	t.Fatalf("no one frame holds %q", phrases)
}

func (p printed) count(widthMM, heightMM float64) (boxes int) {
	for _, page := range p.pages {
		for _, b := range page.boxes {
			if b.measures(widthMM, heightMM) {
				boxes++
			}
		}
	}
	return boxes
}

// mustBeTidy fails if anything lies beyond a printer's reach, or if text runs
// into other text or across the edge of a box.
func (p printed) mustBeTidy(t tester) {
	t.Helper()
	const unprintable = 6.35 * mm
	for n, page := range p.pages {
		reach := box{unprintable, unprintable, page.right - unprintable, page.top - unprintable}
		for _, b := range page.boxes {
			if !reach.holds(b) {
				t.Fatalf("page %d: the box %v runs off the page", n+1, b)
			}
		}
		for i, r := range page.runs {
			if !reach.holds(r.box) {
				t.Fatalf("page %d: %q runs off the page", n+1, r.text)
			}
			for _, other := range page.runs[:i] {
				if r.overlaps(other.box) {
					t.Fatalf("page %d: %q overlaps %q", n+1, r.text, other.text)
				}
			}
			for _, b := range page.boxes {
				if b.overlaps(r.box) && !b.holds(r.box) {
					t.Fatalf("page %d: %q at %v crosses the edge of the box %v", n+1, r.text, r.box, b)
				}
			}
		}
	}
}
