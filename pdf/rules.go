package pdf

import (
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// rulesSummary is set as large as one page allows.
func rulesSummary(b *page.Book, rules sheet.QuickRules) {
	edition := ""
	if rules.Edition != "" {
		edition = text.Label(rules.Edition) + " edition"
	}
	b.FitPage(func(c page.Column) {
		b.NewPage()
		b.Pour(masthead(c, "The rules in brief", sheet.Dotted(rules.Game, edition)))
		b.PourColumns(page.Spaced(2*c.Scale, slice.Map(rules.Articles, func(a sheet.Article) page.Flow { return article(c.Half(), a) })...))
	}, 1, 0.96, 0.92, 0.88, 0.84, 0.8)
}

// article is a rule with its table. Short labels stand in a column of their own.
func article(c page.Column, a sheet.Article) page.Flow {
	const gap = 2
	widest := 0.0
	for _, row := range a.Rows {
		widest = max(widest, ink.Strong.Of(row.Label).Width()*c.Scale+0.1)
	}
	labels := c.Wide(min(widest, c.Width*0.42))
	rows := slice.Map(a.Rows, func(row sheet.Fact) page.Flow {
		value := c.Narrowed(labels.Width + gap).Text(ink.Body.Of(phrase(". ", row.Value, row.Detail)))
		return page.Join(page.Beside(labels.Text(ink.Strong.Of(row.Label)), value.Indented(labels.Width+gap)), c.Divider(ink.Pencil, 0.2, 0.2))
	})
	opening := c.Text(ink.Heading.Sized(10).Of(a.Title+". "), ink.Body.Of(a.Text), ink.Aside.Sized(7).Of(" "+pageRef(a.Page, a.Book)))
	return page.Spaced(0.6, opening, page.Join(rows...)).Unbroken()
}
