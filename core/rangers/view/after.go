package view

import (
	"rangerbook/core/rangers/aftermath"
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

// Summary is how the last game left the company.
type Summary struct {
	Report *sheet.Report // nil before the first game
	Party  []sheet.Figure
	Next   NextStep
	// Reorganise and BuildHeir are offered beside the next step.
	Reorganise, BuildHeir bool
}

// Summary sums up the last game.
func (v View) Summary() Summary {
	c := v.Guide.company
	s := Summary{Next: v.Guide.NextStep()}
	s.BuildHeir = len(c.Legacies()) > 0 && s.Next.Kind != NextBuild
	if c.Career.Last == nil {
		return s
	}
	s.Report, s.Reorganise = new(*c.Career.Last), !c.OnMission && s.Next.Kind == NextPrepare
	s.Party = slice.Map(c.Party(), v.Sheets.Hero)
	return s
}
