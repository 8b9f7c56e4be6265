package page

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/pdf/ink"
)

// PencilLine is the height of a line to write on.
const PencilLine = 5.6

// Heading is a title over a rule, with a remark at its right end.
func (c Column) Heading(title, remark string) Flow {
	aside := ink.Aside.Of(remark).Within(c.Width / 2)
	line := Beside(c.Narrowed(aside.Width()+2).Text(ink.Heading.Of(title)), Join(Space(c.Scale), c.Right(aside)))
	return Join(line, c.Divider(ink.Frame, 0.1, 1.2)).LeadingIn()
}

// Section puts a heading over a body, unless the body is empty.
func (c Column) Section(title string, body Flow) Flow {
	if len(body) == 0 {
		return nil
	}
	return Join(c.Heading(title, ""), body)
}

func (c Column) Divider(i ink.Ink, above, below float64) Flow {
	return Drawing(above+below, func(p *ink.Pen, x, y float64) { p.Rule(x, y+above, c.Width, i) })
}

// Ruled is lines to write on.
func (c Column) Ruled(lines int) Flow {
	return slices.Repeat(c.Divider(ink.Pencil, PencilLine*c.Scale-0.4, 0.4), max(lines, 0))
}

// Prompt is a line to write on that says what belongs there.
func (c Column) Prompt(label string) Flow {
	return c.Ruled(1).Marked(func(p *ink.Pen, x, y float64) {
		p.Text(x, y+PencilLine*c.Scale-1.2, ink.Fine.In(ink.Mid).Of(label))
	})
}

// notesArea fills a height with ruled lines, or is empty if hardly any would fit.
func (c Column) notesArea(height float64) Flow {
	heading := c.Heading("Notes", "")
	lines := int((height - heading.Height()) / (PencilLine * c.Scale))
	if lines < 1 {
		return nil
	}
	return Join(heading, c.Ruled(lines))
}

// listed sets each item after the mark that is drawn for it.
func (c Column) listed(items []string, mark func(p *ink.Pen, at geom.Rect, index int)) Flow {
	const indent = 4.5
	flows := make([]Flow, len(items))
	for i, item := range items {
		flows[i] = c.Narrowed(indent).Text(ink.Body.Of(item)).Indented(indent).Marked(func(p *ink.Pen, x, y float64) {
			mark(p, geom.NewRect(x, y, indent-1, ink.Body.Leading()*c.Scale), i)
		})
	}
	return Spaced(0.7*c.Scale, flows...)
}

func (c Column) Bullets(items []string) Flow {
	return c.listed(items, func(p *ink.Pen, at geom.Rect, _ int) {
		p.Shape(geom.Around(at.Centre(), 1.5, 1.5).Ring(4, 1), ink.Filled(ink.Black))
	})
}

func (c Column) Numbered(items []string) Flow {
	return c.listed(items, func(p *ink.Pen, at geom.Rect, index int) {
		p.Label(at, ink.Strong.Sized(ink.Strong.Size*c.Scale).Of(fmt.Sprint(index+1)))
	})
}

// RunIn is a paragraph that opens with a bold label, or nothing if it has no text.
func (c Column) RunIn(label, text string) Flow {
	if text == "" {
		return nil
	}
	return c.Text(ink.Strong.Of(label+" "), ink.Body.Of(text))
}
