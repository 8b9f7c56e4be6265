package pdf

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// scenarioAid is for setting a scenario up and then for playing it. It takes one
// side of a sheet if it can, and otherwise gives each of those jobs a side.
func (b *book) scenarioAid(brief sheet.Brief) {
	attempt := func(scale float64, turnOver bool) func() {
		return func() {
			c := b.full().scaled(scale)
			b.newPage()
			first := len(b.pages)
			b.settingUp(c, brief)
			if turnOver && len(b.pages) == first {
				b.fillWithNotes()
				b.newPage()
			}
			b.playing(c, brief)
		}
	}
	if !b.fit(1, attempt(1, false), attempt(0.92, false)) &&
		!b.fit(2, attempt(1.1, true), attempt(1, true), attempt(1, false), attempt(0.92, false), attempt(0.86, false), attempt(0.8, false)) {
		attempt(1, true)()
	}
	b.fillWithNotes()
}

func (b *book) settingUp(c column, brief sheet.Brief) {
	b.pour(spaced(2.5,
		c.masthead(brief.Title, phrase(separator, brief.Mission, pageRef(brief.Page, brief.Book))),
		c.text(storyStyle.sized(10).of(brief.Briefing)),
	))
	b.pour(c.tableSetUp(brief))
	b.pourSection(c, "Set-up", c.half().numbered(brief.Setup))
	b.pourSection(c, "Special rules", c.half().entries(brief.Rules))
}

func (b *book) playing(c column, brief sheet.Brief) {
	// Between the rooms of a mission there is a map, but no game yet.
	if brief.Plan == nil || brief.Turns > 0 || len(brief.Enemies) > 0 {
		b.pour(c.turnTrack(brief))
	}
	enemies := each(brief.Enemies, func(f sheet.Figure) sheet.Figure {
		f.Kind = namesPhrase(allEntries(f))
		return f
	})
	b.table(c.lineUp("Enemies", enemies, 0.22), enemies, column.enemyHealth)
	b.pourColumns(c.half().scaled(0.9).glossary(enemies))
	b.pourSection(c, "Experience", c.half().tally(brief.Awards))
	b.pour(c.runIn("Afterwards.", brief.Afterwards))
	b.mapSoFar(c, brief.Plan)
}

// tableSetUp is the diagram, beside its legend and the things to fetch.
func (c column) tableSetUp(brief sheet.Brief) flow {
	needs := func(c column) flow {
		things := slices.Concat(brief.Miniatures, brief.Terrain)
		for i, thing := range things {
			// Packs write them to be run together in a sentence.
			things[i] = text.UpperFirst(thing)
		}
		return c.section("You will need", c.scaled(0.94).bullets(things))
	}
	d := brief.Diagram
	if !d.Drawable() {
		return needs(c)
	}
	picture, width := diagram(d, 100*c.scale)
	side := c.narrowed(width + gutter)
	return beside(picture, spaced(2.5, side.section("The table", side.legend(d)), needs(side)).indented(width+gutter))
}
