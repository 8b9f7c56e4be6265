package view

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Table lists the figures and creatures of the game in hand.
type Table struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	figures *company.Figures
}

// heroes lists the heroes' figures in the game in hand, band by band in order of
// initiative. A figure keeps its place when it leaves the table.
func (t *Table) heroes() []*scenario.Figure {
	figures := t.run.Query().Matching(&script.Filter{Places: sheet.Places}, scenario.Context{})
	order := t.figures.Initiative()
	rank := func(f *scenario.Figure) int { return slices.Index(order, t.company.Hero(f.Side)) }
	slices.SortStableFunc(figures, func(a, b *scenario.Figure) int { return rank(a) - rank(b) })
	return figures
}

// Bestiary lists the creatures, those that a scenario is known to hold first.
func (t *Table) Bestiary(def *script.Def) (expected, others []sheet.Creature) {
	for _, p := range t.catalog.Creatures.All() {
		switch creature := (sheet.Creature{ID: p.ID, Name: p.Name, XP: p.XP}); {
		case slices.Contains(foreseen(t.catalog, def), p.ID):
			expected = append(expected, creature)
		case !p.Guest:
			others = append(others, creature)
		}
	}
	return expected, others
}
