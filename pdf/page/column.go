package page

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
)

// A Column builds flows of one width. Its scale shrinks the type where room is short.
type Column struct{ Width, Scale float64 }

func (c Column) Narrowed(by float64) Column   { return Column{c.Width - by, c.Scale} }
func (c Column) Wide(width float64) Column    { return Column{width, c.Scale} }
func (c Column) Scaled(factor float64) Column { return Column{c.Width, c.Scale * factor} }

// Share is the width of one of several equal parts with gaps between them.
func (c Column) Share(parts int, gap float64) Column {
	return c.Wide((c.Width+gap)/float64(parts) - gap)
}

func (c Column) Half() Column { return c.Share(2, Gutter) }

// Grid lays cells out in rows. Each was built for c.Share(across, gap).
func (c Column) Grid(across int, gap, rowGap float64, cells []Flow) Flow {
	var rows []Flow
	for row := range slices.Chunk(cells, across) {
		placed := make([]Flow, len(row))
		for i, cell := range row {
			placed[i] = cell.Indented(float64(i) * (c.Share(across, gap).Width + gap))
		}
		rows = append(rows, Beside(placed...))
	}
	return Spaced(rowGap, rows...)
}

// CentredRow is one row of a Grid, in the middle however few its cells.
func (c Column) CentredRow(across int, gap float64, cells []Flow) Flow {
	return c.Grid(across, gap, 0, cells).Indented(float64(across-len(cells)) * (c.Share(across, gap).Width + gap) / 2)
}

func (c Column) Text(spans ...ink.Span) Flow    { return c.aligned(0, spans) }
func (c Column) Centred(spans ...ink.Span) Flow { return c.aligned(0.5, spans) }
func (c Column) Right(spans ...ink.Span) Flow   { return c.aligned(1, spans) }

// aligned wraps a paragraph into a block for each line, with the given share of
// each line's slack on its left.
func (c Column) aligned(slack float64, spans []ink.Span) Flow {
	w := wrapper{width: c.Width}
	for _, s := range spans {
		s.Size *= c.Scale
		w.add(s)
	}
	if len(w.line.spans) > 0 {
		w.endLine()
	}
	return Flow(slice.Map(w.lines, func(l textLine) Block {
		return Block{Height: l.leading, Draw: func(p *ink.Pen, x, y float64) {
			x += (c.Width - l.width) * slack
			for _, s := range l.spans {
				p.Text(x, y+l.leading*0.76, s)
				x += s.Width()
			}
		}}
	})).Together()
}

// Shrunk lowers a span's size, as far as smallest, to set it on one line.
func (c Column) Shrunk(s ink.Span, smallest float64) ink.Span {
	s.Size = max(smallest, s.Within(c.Width/c.Scale-0.1).Size)
	return s
}

type textLine struct {
	spans          []ink.Span
	width, leading float64
}

// A wrapper fills lines word by word.
type wrapper struct {
	width float64
	lines []textLine
	line  textLine
	gap   bool // a space is owed before the next word
}

func (w *wrapper) add(s ink.Span) {
	for i, paragraph := range strings.Split(norm.NFC.String(s.Text), "\n") {
		if i > 0 {
			w.line.leading = max(w.line.leading, s.Leading()/2)
			w.endLine()
		}
		for j, word := range strings.Split(paragraph, " ") {
			w.gap = w.gap || j > 0
			if word != "" {
				w.addWord(s.With(word))
			}
		}
	}
}

func (w *wrapper) addWord(word ink.Span) {
	if word.Width() <= w.width {
		w.addPiece(word)
		return
	}
	if at := strings.IndexByte(word.Text, '-') + 1; at > 1 && at < len(word.Text) {
		for part := range strings.SplitAfterSeq(word.Text, "-") {
			w.addWord(word.With(part))
		}
		return
	}
	for _, letter := range word.Text {
		w.addPiece(word.With(string(letter)))
	}
}

func (w *wrapper) addPiece(piece ink.Span) {
	next := piece
	if w.gap && len(w.line.spans) > 0 {
		next.Text = " " + piece.Text
	}
	w.gap = false
	width := next.Width()
	if len(w.line.spans) > 0 && w.line.width+width > w.width {
		w.endLine()
		next, width = piece, piece.Width()
	}
	if last := len(w.line.spans) - 1; last >= 0 && w.line.spans[last].Style == next.Style {
		w.line.spans[last].Text += next.Text
	} else {
		w.line.spans = append(w.line.spans, next)
	}
	w.line.width += width
	w.line.leading = max(w.line.leading, next.Leading())
}

func (w *wrapper) endLine() {
	w.lines = append(w.lines, w.line)
	w.line = textLine{}
}
