package pdf

import (
	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// masthead opens a document: the star, a title over a subtitle, and a double
// rule. The facts stand beside the title if there is room, and under the rule if not.
func masthead(c page.Column, title, subtitle string, facts ...sheet.Fact) page.Flow {
	return mastheadOf(c, sheet.Portrait{}, title, subtitle, facts...)
}

// mastheadOf has a figure's portrait, if it has one, in the place of the star.
func mastheadOf(c page.Column, portrait sheet.Portrait, title, subtitle string, facts ...sheet.Fact) page.Flow {
	const leastTitle = 60
	side := 14.0
	if portrait.Photo != "" {
		side = 24 * c.Scale
	}
	indent := side + 3
	words := c.Narrowed(indent)
	aside, under := page.Flow(nil), factBoxes(c, facts)
	if fields := c.Wide(factsWidth(facts)); words.Width-fields.Width >= max(leastTitle, ink.Title.Sized(19).Of(title).Width()) {
		aside, under = page.Join(page.Space(2), factBoxes(fields, facts)).Indented(c.Width-fields.Width), nil
		words = words.Narrowed(fields.Width + 4)
	}
	name := words.Text(words.Shrunk(ink.Title.Of(title), 14))
	if title == "" {
		name = page.Join(page.Space(4), words.Prompt("Name"))
	}
	mark := page.Drawing(side, func(p *ink.Pen, x, y float64) { star(p, geom.NewRect(x, y, side, side)) })
	if portrait.Shown() {
		mark = portraitOf(portrait, side)
	}
	rules := page.Join(c.Divider(ink.Stroked(ink.Black, 0.6), 1.4, 0), c.Divider(ink.Thin, 0.9, 0))
	top := page.Beside(mark, page.Join(name, words.Text(ink.Story.In(ink.Dark).Of(subtitle))).Indented(indent), aside)
	return page.Spaced(2, page.Join(top, rules), under)
}
