package view

import (
	"slices"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Stages names the steps that follow a game, and counts those that are done.
func (g *Guide) Stages() (names []string, done int) {
	return aftermath.New(g.company, g.catalog, g.run).Steps.Stages()
}

// Heirless names the fallen rangers whose heirs have yet to take on a companion.
func (g *Guide) Heirless() (names []string) {
	for _, legacy := range g.company.Legacies() {
		names = append(names, legacy.Fallen.Name)
	}
	return names
}

func (g *Guide) justLostARanger() bool {
	return slices.ContainsFunc(g.company.Graves, func(grave company.Grave) bool {
		h := g.company.Hero(grave.Hero)
		return grave.Game == g.company.Career.Games && h != nil && h.IsRanger() && h.Heir == ""
	})
}

// Leaderless lists the companions of each fallen ranger, while they wait for his heir.
func (v View) Leaderless() []sheet.Band {
	return slice.Map(v.Guide.company.Legacies(), func(l company.Legacy) sheet.Band {
		return sheet.Band{Title: "Those who followed " + l.Fallen.Name, Followers: slice.Map(l.Companions, v.Sheets.Hero)}
	})
}

// Summary is how the last game left the company.
type Summary struct {
	Report *sheet.Report // nil before the first game
	Party  []sheet.Figure
	Next   NextStep
	// These are offered beside the next step.
	Reorganise, BuildHeir, Printable bool
}

// Summary sums up the last game.
func (v View) Summary() Summary {
	c := v.Guide.company
	s := Summary{Next: v.Guide.NextStep(), Printable: len(c.Rangers()) > 0}
	s.BuildHeir = (len(c.Legacies()) > 0 || v.Guide.justLostARanger()) && c.Newcomer() == nil && s.Next.Kind != NextBuild
	if c.Career.Last == nil {
		return s
	}
	s.Report, s.Reorganise = new(*c.Career.Last), !c.OnMission && s.Next.Kind == NextPrepare
	s.Party = slice.Map(c.Party(), v.Sheets.Hero)
	return s
}
