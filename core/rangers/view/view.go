// Package view turns a company and its game into view models.
package view

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/fightview"
	"rangerbook/core/scenario"
)

// View is all that can be shown of a company.
type View struct {
	Sheets *Sheets
	Guide  *Guide
}

// Fights shows the attacks of the game in hand.
func (v View) Fights() fightview.View {
	return fightview.New(v.Sheets.company, v.Sheets.catalog, v.Sheets.run)
}

// New makes the views of a company.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) View {
	roster := company.NewRoster(c, cat, run)
	return View{&Sheets{run, cat, c, &c.Career.Current, roster, roster.Figures}, &Guide{run, cat, c, roster}}
}
