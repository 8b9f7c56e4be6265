package recruiting

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// market is the table of companions for hire, a stat line to a row.
type market struct {
	widgets.Control
	hire   func(companyview.Candidate)
	offers []companyview.Candidate
	closed string // why none can be hired
}

func newMarket(hire func(companyview.Candidate)) *market {
	m := &market{hire: hire}
	m.Init(m, m.paint)
	return m
}

func (m *market) set(offers []companyview.Candidate, closed string) {
	m.offers, m.closed = offers, closed
	m.Refresh()
}

// columns divides one line of the table.
type columns struct{ name, cost, stats, notes paint.Box }

func columnsOf(row paint.Box) columns {
	row = row.Inset(paint.Gap, 0)
	take := func(width, most float32) paint.Box {
		column := row
		column.W = min(width, row.W*most)
		row = row.After(column.W)
		return column
	}
	name, cost := take(max(theme.Scaled(114), row.W*0.13), 0.22), take(theme.Scaled(36), 0.1)
	stats := take(max(theme.Scaled(270), row.W*0.42), 0.65)
	return columns{name, cost, stats, row.Inset(paint.Tight, 0)}
}

func (m *market) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if len(m.offers) == 0 {
		return fyne.Size{}
	}
	c, y := theme.Colors(), theme.Caption.LineHeight()+paint.Tight
	head := columnsOf(paint.Box{W: box.W, H: y})
	p.Text(head.name, "Companion", theme.Caption, c.Muted)
	p.Centred(head.cost, "Cost", theme.Caption, c.Muted)
	parts.StatNames(p, head.stats, m.offers[0].Figure.Stats)
	p.Text(head.notes, "Skills and gear", theme.Caption, c.Muted)
	for i, o := range m.offers {
		row := paint.Box{Y: y, W: box.W, H: 2*theme.Small.LineHeight() + 6}
		if i%2 == 0 {
			p.Fill(row, c.Panel, paint.Radius)
		}
		m.paintOffer(p, row, o)
		y += row.H
	}
	return fyne.NewSize(theme.Scaled(660), y)
}

func (m *market) paintOffer(p *paint.Pen, row paint.Box, o companyview.Candidate) {
	c, at := theme.Colors(), columnsOf(row)
	ink, price := c.Text, c.Accent
	switch {
	case m.closed != "":
		ink, price = c.Muted, c.Muted
		side := theme.Scaled(14)
		at.name.W -= side
		p.Icon(paint.Box{X: at.name.X + at.name.W, Y: row.Y, W: side, H: row.H}.Square(side), theme.IconLock, c.Muted)
	case o.Short > 0:
		ink, price = c.Muted, c.Reason()
		at.name = at.name.Inset(0, 2)
		at.name.H /= 2
		under := at.name
		under.Y += under.H
		p.Text(under, strconv.Itoa(o.Short)+" RP short", theme.Small, c.Reason())
	}
	p.Spot(o.Figure.Name, row, widgets.UnlessBlocked(m, row, m.closed, func() { m.hire(o) }))
	p.Text(at.name, o.Figure.Name, theme.Strong, ink)
	p.Centred(at.cost, strconv.Itoa(o.Profile.Cost), theme.Strong, price)
	parts.StatLine(p, at.stats, o.Figure.Stats, theme.Body, ink)
	paintNotes(p, at.notes.Inset(0, 3), c.Muted, talents(o.Figure), sheet.Names(o.Figure.Gear))
}

// paintNotes wraps notes if they then fit the row, and otherwise cuts each to a line.
func paintNotes(p *paint.Pen, box paint.Box, ink color.NRGBA, notes ...string) {
	notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" })
	for _, joint := range []string{"\n", " · "} {
		draw := func(p *paint.Pen) float32 { return p.Paragraph(box, strings.Join(notes, joint), theme.Small, ink) }
		if height := paint.Measure(draw); height <= box.H {
			box.Y += (box.H - height) / 2
			draw(p)
			return
		}
	}
	box.H /= float32(len(notes))
	for _, note := range notes {
		p.Text(box, note, theme.Small, ink)
		box.Y += box.H
	}
}

func talents(figure sheet.Figure) string {
	var words []string
	for _, skill := range figure.Skills {
		words = append(words, skill.Name+" "+skill.String())
	}
	for _, entry := range slices.Concat(figure.Abilities, figure.Spells, figure.Traits) {
		words = append(words, entry.Name)
	}
	return strings.Join(words, ", ")
}
