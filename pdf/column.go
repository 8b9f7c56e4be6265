package pdf

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A column builds flows of one width. Its scale shrinks the type where room is short.
type column struct{ width, scale float64 }

func (c column) narrowed(by float64) column   { return column{c.width - by, c.scale} }
func (c column) wide(width float64) column    { return column{width, c.scale} }
func (c column) scaled(factor float64) column { return column{c.width, c.scale * factor} }

// share is the width of one of several equal parts with gaps between them.
func (c column) share(parts int, gap float64) column {
	return c.wide((c.width+gap)/float64(parts) - gap)
}

func (c column) half() column { return c.share(2, gutter) }

// grid lays cells out in rows. Each was built for c.share(across, gap).
func (c column) grid(across int, gap, rowGap float64, cells []flow) flow {
	var rows []flow
	for row := range slices.Chunk(cells, across) {
		placed := make([]flow, len(row))
		for i, cell := range row {
			placed[i] = cell.indented(float64(i) * (c.share(across, gap).width + gap))
		}
		rows = append(rows, beside(placed...))
	}
	return spaced(rowGap, rows...)
}

func (c column) text(spans ...span) flow    { return c.aligned(0, spans) }
func (c column) centred(spans ...span) flow { return c.aligned(0.5, spans) }
func (c column) right(spans ...span) flow   { return c.aligned(1, spans) }

// aligned wraps a paragraph into a block for each line, with the given share of
// each line's slack on its left.
func (c column) aligned(slack float64, spans []span) flow {
	w := wrapper{width: c.width}
	for _, s := range spans {
		s.size *= c.scale
		w.add(s)
	}
	if len(w.line.spans) > 0 {
		w.endLine()
	}
	return flow(each(w.lines, func(l textLine) block {
		return block{height: l.leading, draw: func(p *pen, x, y float64) {
			x += (c.width - l.width) * slack
			for _, s := range l.spans {
				p.text(x, y+l.leading*0.76, s)
				x += s.width()
			}
		}}
	})).together()
}

// shrunk lowers a span's size, as far as smallest, to set it on one line.
func (c column) shrunk(s span, smallest float64) span {
	s.size = max(smallest, s.within(c.width/c.scale-0.1).size)
	return s
}

type textLine struct {
	spans          []span
	width, leading float64
}

// A wrapper fills lines word by word.
type wrapper struct {
	width float64
	lines []textLine
	line  textLine
	gap   bool // a space is owed before the next word
}

func (w *wrapper) add(s span) {
	for i, paragraph := range strings.Split(norm.NFC.String(s.text), "\n") {
		if i > 0 {
			w.line.leading = max(w.line.leading, s.leading()/2)
			w.endLine()
		}
		for j, word := range strings.Split(paragraph, " ") {
			w.gap = w.gap || j > 0
			if word != "" {
				w.addWord(span{s.style, word})
			}
		}
	}
}

func (w *wrapper) addWord(word span) {
	if word.width() <= w.width {
		w.addPiece(word)
		return
	}
	for _, letter := range word.text {
		w.addPiece(span{word.style, string(letter)})
	}
}

func (w *wrapper) addPiece(piece span) {
	next := piece
	if w.gap && len(w.line.spans) > 0 {
		next.text = " " + piece.text
	}
	w.gap = false
	width := next.width()
	if len(w.line.spans) > 0 && w.line.width+width > w.width {
		w.endLine()
		next, width = piece, piece.width()
	}
	if last := len(w.line.spans) - 1; last >= 0 && w.line.spans[last].style == next.style {
		w.line.spans[last].text += next.text
	} else {
		w.line.spans = append(w.line.spans, next)
	}
	w.line.width += width
	w.line.leading = max(w.line.leading, next.leading())
}

func (w *wrapper) endLine() {
	w.lines = append(w.lines, w.line)
	w.line = textLine{}
}
