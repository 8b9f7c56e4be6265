package pdf

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

const (
	pencilLine = 5.6 // the height of a line to write on
	separator  = " · "
)

// masthead opens a document: the star, a title over a subtitle, and a double
// rule. The facts stand beside the title if there is room, and under the rule if not.
func (c column) masthead(title, subtitle string, facts ...sheet.Fact) flow {
	const emblem, indent, leastTitle = 14.0, 17.0, 60
	words := c.narrowed(indent)
	aside, under := flow(nil), c.factBoxes(facts)
	if fields := c.wide(factsWidth(facts)); words.width-fields.width >= max(leastTitle, titleStyle.sized(19).of(title).width()) {
		aside, under = join(space(2), fields.factBoxes(facts)).indented(c.width-fields.width), nil
		words = words.narrowed(fields.width + 4)
	}
	name := words.text(words.shrunk(titleStyle.of(title), 14))
	if title == "" {
		name = join(space(4), words.prompt("Name"))
	}
	star := drawing(emblem, func(p *pen, x, y float64) { p.star(geom.NewRect(x, y, emblem, emblem)) })
	rules := join(c.divider(stroked(black, 0.6), 1.4, 0), c.divider(boxInk, 0.9, 0))
	top := beside(star, join(name, words.text(storyStyle.in(dark).of(subtitle))).indented(indent), aside)
	return spaced(2, join(top, rules), under)
}

// heading is a title over a rule, with a remark at its right end.
func (c column) heading(title, remark string) flow {
	aside := asideStyle.of(remark).within(c.width / 2)
	line := beside(c.narrowed(aside.width()+2).text(headingStyle.of(title)), join(space(c.scale), c.right(aside)))
	return join(line, c.divider(frameInk, 0.1, 1.2)).leadingIn()
}

// section puts a heading over a body, unless the body is empty.
func (c column) section(title string, body flow) flow {
	if len(body) == 0 {
		return nil
	}
	return join(c.heading(title, ""), body)
}

func (c column) divider(i ink, above, below float64) flow {
	return drawing(above+below, func(p *pen, x, y float64) { p.rule(x, y+above, c.width, i) })
}

// ruled is lines to write on.
func (c column) ruled(lines int) flow {
	return slices.Repeat(c.divider(pencilInk, pencilLine*c.scale-0.4, 0.4), max(lines, 0))
}

// prompt is a line to write on that says what belongs there.
func (c column) prompt(label string) flow {
	return c.ruled(1).marked(func(p *pen, x, y float64) {
		p.text(x, y+pencilLine*c.scale-1.2, fineStyle.in(mid).of(label))
	})
}

// notesArea fills a height with ruled lines, or is empty if hardly any would fit.
func (c column) notesArea(height float64) flow {
	heading := c.heading("Notes", "")
	lines := int((height - heading.height()) / (pencilLine * c.scale))
	if lines < 1 {
		return nil
	}
	return join(heading, c.ruled(lines))
}

// listed sets each item after the mark that is drawn for it.
func (c column) listed(items []string, mark func(p *pen, at geom.Rect, index int)) flow {
	const indent = 4.5
	flows := make([]flow, len(items))
	for i, item := range items {
		flows[i] = c.narrowed(indent).text(bodyStyle.of(item)).indented(indent).marked(func(p *pen, x, y float64) {
			mark(p, geom.NewRect(x, y, indent-1, bodyStyle.leading()*c.scale), i)
		})
	}
	return spaced(0.7*c.scale, flows...)
}

func (c column) bullets(items []string) flow {
	return c.listed(items, func(p *pen, at geom.Rect, _ int) {
		p.shape(geom.Around(at.Centre(), 1.5, 1.5).Ring(4, 1), filled(black))
	})
}

func (c column) numbered(items []string) flow {
	return c.listed(items, func(p *pen, at geom.Rect, index int) {
		p.label(at, strongStyle.sized(strongStyle.size*c.scale).of(fmt.Sprint(index+1)))
	})
}

// runIn is a paragraph that opens with a bold label, or nothing if it has no text.
func (c column) runIn(label, text string) flow {
	if text == "" {
		return nil
	}
	return c.text(strongStyle.of(label+" "), bodyStyle.of(text))
}

// phrase joins the parts that have anything in them.
func phrase(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), between)
}

func factsPhrase(facts []sheet.Fact) string {
	return phrase(separator, each(facts, func(f sheet.Fact) string {
		if f.Value == "" {
			f.Value = "_____"
		}
		return phrase("\u00a0", f.Label, f.Value)
	})...)
}

// pageRef cites the rule book.
func pageRef(page int, book string) string {
	return sheet.Cite("p.\u00a0", page, book)
}
