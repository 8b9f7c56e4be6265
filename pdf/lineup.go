package pdf

import (
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

const cellPad = 1.5

// A lineUp is a table of figures: a name, a cell for each number, and the rest
// of the row for remarks. Its headings come from the figures, whatever their game.
type lineUp struct {
	page.Column
	title    string
	name     page.Column
	labels   []string
	cells    []page.Column
	rest     page.Column
	portrait float64
}

// newLineUp gives the name a share of the width, and each number what it needs.
func newLineUp(c page.Column, title string, figures []sheet.Figure, nameShare float64) lineUp {
	const leastRest, leastCell, mostCell = 42, 8, 20
	var labels []string
	widths := map[string]float64{}
	for _, n := range slices.Concat(slice.Map(figures, numbers)...) {
		width := max(leastCell, ink.Label.Of(n.Label).Width()+2*cellPad, ink.Strong.Of(n.Value).Width()+cellPad)
		if width > mostCell {
			continue
		}
		if widths[n.Label] == 0 {
			labels = append(labels, n.Label)
		}
		widths[n.Label] = max(widths[n.Label], width)
	}
	l := lineUp{Column: c, title: title, portrait: 8, name: c.Wide(c.Width * nameShare)}
	l.rest = c.Narrowed(l.name.Width + 2*cellPad)
	for _, label := range labels {
		if width := widths[label]; l.rest.Width-width >= leastRest {
			l.labels, l.cells, l.rest = append(l.labels, label), append(l.cells, c.Wide(width)), l.rest.Narrowed(width)
		}
	}
	return l
}

func numbers(f sheet.Figure) []sheet.Fact {
	stats := slice.Map(f.Stats, func(v stat.Value) sheet.Fact { return sheet.Fact{Label: v.Name, Value: v.String()} })
	return append(stats, f.Facts...)
}

func (l lineUp) header() page.Flow {
	const height = 5
	return page.Drawing(height, func(p *ink.Pen, x, y float64) {
		p.Box(geom.NewRect(x, y, l.Width, height), ink.Filled(ink.Black))
		p.Text(x+cellPad, y+3.5, ink.Heading.Sized(9.5).In(ink.White).Of(l.title))
		x += l.name.Width
		for i, cell := range l.cells {
			p.Label(geom.NewRect(x, y, cell.Width, height), ink.Label.In(ink.White).Of(l.labels[i]))
			x += cell.Width
		}
	}).LeadingIn()
}

// row puts a number that has no cell, or is too long for it, under the name. Anything beneath spans the table.
func (l lineUp) row(f sheet.Figure, remarks, beneath page.Flow) page.Flow {
	cells := make([]page.Flow, len(l.cells))
	var unplaced []sheet.Fact
	for _, n := range numbers(f) {
		i := slices.Index(l.labels, n.Label)
		if i < 0 || cells[i] != nil || ink.Strong.Of(n.Value).Width() > l.cells[i].Width {
			unplaced = append(unplaced, n)
			continue
		}
		cells[i] = l.cells[i].Centred(l.cells[i].Shrunk(ink.Strong.Sized(10.5).Of(n.Value), 8))
	}
	placed := []page.Flow{besidePortrait(l.name.Narrowed(2*cellPad), f.Portrait, l.portrait*l.Scale, func(name page.Column) page.Flow {
		return page.Join(name.Text(ink.Strong.Sized(10.5).Of(f.Name)), name.Text(ink.Aside.Of(sheet.Dotted(f.Caption(), factsPhrase(unplaced)))))
	}).Indented(cellPad)}
	x := l.name.Width
	for i, cell := range cells {
		placed = append(placed, cell.Indented(x))
		x += l.cells[i].Width
	}
	placed = append(placed, remarks.Indented(x+cellPad))
	pad := 1.4 * l.Scale
	return page.Join(page.Drawing(pad, func(*ink.Pen, float64, float64) {}), page.Spaced(0.8, page.Beside(placed...), beneath), l.Divider(ink.Stroked(ink.Mid, 0.18), pad, 0)).Together()
}

// pourTable pours a line-up, and repeats its header on each page.
func pourTable(b *page.Book, l lineUp, figures []sheet.Figure, remarks func(page.Column, sheet.Figure) page.Flow) {
	pourRows(b, l, page.Join(slice.Map(figures, func(f sheet.Figure) page.Flow { return l.row(f, remarks(l.rest, f), nil) })...))
}

func pourRows(b *page.Book, l lineUp, rows page.Flow) {
	for len(rows) > 0 {
		head, rest := b.Take(page.Join(l.header(), rows))
		if len(head) > 0 {
			rows = rest
		}
		b.Place(head, b.Body.X, b.Y)
		b.Advance(head.Height(), len(rows) > 0)
	}
}
