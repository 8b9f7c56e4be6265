package pdf

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// scenarioAid is for setting a scenario up and then for playing it. It takes one
// side of a sheet if it can, and otherwise gives each of those jobs a side.
func scenarioAid(b *page.Book, brief sheet.Brief) {
	attempt := func(scale float64, turnOver bool) func() {
		return func() {
			c := b.Full().Scaled(scale)
			b.NewPage()
			first := b.PageCount()
			settingUp(b, c, brief)
			if turnOver && b.PageCount() == first {
				b.FillWithNotes()
				b.NewPage()
			}
			playing(b, c, brief)
		}
	}
	if !b.Fit(1, attempt(1, false), attempt(0.92, false)) &&
		!b.Fit(2, attempt(1.1, true), attempt(1, true), attempt(1, false), attempt(0.92, false), attempt(0.86, false), attempt(0.8, false)) {
		attempt(1, true)()
	}
	b.FillWithNotes()
}

func settingUp(b *page.Book, c page.Column, brief sheet.Brief) {
	b.Pour(page.Spaced(2.5,
		masthead(c, brief.Title, phrase(separator, brief.Mission, pageRef(brief.Page, brief.Book))),
		c.Text(ink.Story.Sized(10).Of(brief.Briefing)),
	))
	b.Pour(tableSetUp(c, brief))
	b.PourSection(c, "Set-up", c.Half().Numbered(brief.Setup))
	b.PourSection(c, "Special rules", entryList(c.Half(), brief.Rules))
}

func playing(b *page.Book, c page.Column, brief sheet.Brief) {
	// Between the rooms of a mission there is a map, but no game yet.
	if brief.Plan == nil || brief.Turns > 0 || len(brief.Enemies) > 0 {
		b.Pour(turnTrack(c, brief))
	}
	enemies := page.Each(brief.Enemies, func(f sheet.Figure) sheet.Figure {
		f.Kind = namesPhrase(allEntries(f))
		return f
	})
	pourTable(b, newLineUp(c, "Enemies", enemies, 0.22), enemies, enemyHealth)
	b.PourColumns(glossary(c.Half().Scaled(0.9), enemies))
	b.PourSection(c, "Experience", tally(c.Half(), brief.Awards))
	b.Pour(c.RunIn("Afterwards.", brief.Afterwards))
	mapSoFar(b, c, brief.Plan)
}

// tableSetUp is the diagram, beside its legend and the things to fetch.
func tableSetUp(c page.Column, brief sheet.Brief) page.Flow {
	needs := func(c page.Column) page.Flow {
		things := slices.Concat(brief.Miniatures, brief.Terrain)
		for i, thing := range things {
			// Packs write them to be run together in a sentence.
			things[i] = text.UpperFirst(thing)
		}
		return c.Section("You will need", c.Scaled(0.94).Bullets(things))
	}
	d := brief.Diagram
	if !d.Drawable() {
		return needs(c)
	}
	picture, width := diagram(d, 100*c.Scale)
	side := c.Narrowed(width + page.Gutter)
	return page.Beside(picture, page.Spaced(2.5, side.Section("The table", legend(side, d)), needs(side)).Indented(width+page.Gutter))
}
