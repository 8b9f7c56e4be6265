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

// Heroes lists the heroes' figures in the game in hand, band by band in order of
// initiative. While it is played, those off the table come last.
func (t *Table) Heroes() []*scenario.Figure {
	figures := t.run.Query().Matching(&script.Filter{Places: sheet.Places}, scenario.Context{})
	order := t.figures.Initiative()
	rank := func(f *scenario.Figure) int {
		if f.Place != sheet.OnTable && !t.run.Game.Over {
			return len(order)
		}
		return slices.Index(order, t.company.Hero(f.Side))
	}
	slices.SortStableFunc(figures, func(a, b *scenario.Figure) int { return rank(a) - rank(b) })
	return figures
}

// Horrors lists the enemies on the table that take a Will roll to close with.
func (t *Table) Horrors() []*scenario.Figure {
	return slices.DeleteFunc(t.figures.ActivationOrder(), func(f *scenario.Figure) bool { return t.figures.Profile(f).Horrific == 0 })
}

// Bestiary lists the creatures, those that a scenario is known to hold first.
func (t *Table) Bestiary(def *script.Def) (expected, others []*catalog.Profile) {
	for _, p := range t.catalog.Creatures.All() {
		switch {
		case slices.Contains(def.Enemies, p.ID):
			expected = append(expected, p)
		case !p.Guest:
			others = append(others, p)
		}
	}
	return expected, others
}
