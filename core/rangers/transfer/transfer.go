// Package transfer brings rangers in from paper sheets and from other campaigns.
package transfer

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// New binds both ways in to a company.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) (*Visits, *Veterans) {
	roster := company.NewRoster(c, cat, run)
	return &Visits{run: run, catalog: cat, company: c, roster: roster}, &Veterans{run, cat, c, roster}
}

// Commands lists an empty value of each command.
var Commands = []sheet.Command{&EnterVeteran{}, &Arrive{}}
