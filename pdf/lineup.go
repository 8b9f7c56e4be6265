package pdf

import (
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

const cellPad = 1.5

// A lineUp is a table of figures: a name, a cell for each number, and the rest
// of the row for remarks. Its headings come from the figures, whatever their game.
type lineUp struct {
	column
	title  string
	name   column
	labels []string
	cells  []column
	rest   column
}

// lineUp gives the name a share of the width, and each number what it needs.
func (c column) lineUp(title string, figures []sheet.Figure, nameShare float64) lineUp {
	const leastRest, leastCell, mostCell = 42, 8, 20
	var labels []string
	widths := map[string]float64{}
	for _, n := range slices.Concat(each(figures, numbers)...) {
		width := max(leastCell, labelStyle.of(n.Label).width()+2*cellPad, strongStyle.of(n.Value).width()+cellPad)
		if width > mostCell {
			continue
		}
		if widths[n.Label] == 0 {
			labels = append(labels, n.Label)
		}
		widths[n.Label] = max(widths[n.Label], width)
	}
	l := lineUp{column: c, title: title, name: c.wide(c.width * nameShare)}
	l.rest = c.narrowed(l.name.width + 2*cellPad)
	for _, label := range labels {
		if width := widths[label]; l.rest.width-width >= leastRest {
			l.labels, l.cells, l.rest = append(l.labels, label), append(l.cells, c.wide(width)), l.rest.narrowed(width)
		}
	}
	return l
}

func numbers(f sheet.Figure) []sheet.Fact {
	stats := each(f.Stats, func(v stat.Value) sheet.Fact { return sheet.Fact{Label: v.Name, Value: v.String()} })
	return append(stats, f.Facts...)
}

func (l lineUp) header() flow {
	const height = 5
	return drawing(height, func(p *pen, x, y float64) {
		p.box(geom.NewRect(x, y, l.width, height), filled(black))
		p.text(x+cellPad, y+3.5, headingStyle.sized(9.5).in(white).of(l.title))
		x += l.name.width
		for i, cell := range l.cells {
			p.label(geom.NewRect(x, y, cell.width, height), labelStyle.in(white).of(l.labels[i]))
			x += cell.width
		}
	}).leadingIn()
}

// row puts a number that has no cell, or is too long for it, under the name.
func (l lineUp) row(f sheet.Figure, remarks flow) flow {
	cells := make([]flow, len(l.cells))
	var unplaced []sheet.Fact
	for _, n := range numbers(f) {
		i := slices.Index(l.labels, n.Label)
		if i < 0 || cells[i] != nil || strongStyle.of(n.Value).width() > l.cells[i].width {
			unplaced = append(unplaced, n)
			continue
		}
		cells[i] = l.cells[i].centred(l.cells[i].shrunk(strongStyle.sized(10.5).of(n.Value), 8))
	}
	name := l.name.narrowed(2 * cellPad)
	placed := []flow{join(
		name.text(strongStyle.sized(10.5).of(f.Name)),
		name.text(asideStyle.of(phrase(separator, f.Caption(), factsPhrase(unplaced)))),
	).indented(cellPad)}
	x := l.name.width
	for i, cell := range cells {
		placed = append(placed, cell.indented(x))
		x += l.cells[i].width
	}
	placed = append(placed, remarks.indented(x+cellPad))
	pad := 1.4 * l.scale
	return join(drawing(pad, func(*pen, float64, float64) {}), beside(placed...), l.divider(stroked(mid, 0.18), pad, 0)).together()
}

// table pours a line-up, and repeats its header on each page.
func (b *book) table(l lineUp, figures []sheet.Figure, remarks func(column, sheet.Figure) flow) {
	rows := join(each(figures, func(f sheet.Figure) flow { return l.row(f, remarks(l.rest, f)) })...)
	for len(rows) > 0 {
		head, rest := b.take(join(l.header(), rows))
		if len(head) > 0 {
			rows = rest
		}
		b.place(head, b.body.X, b.y)
		b.advance(head.height(), len(rows) > 0)
	}
}
