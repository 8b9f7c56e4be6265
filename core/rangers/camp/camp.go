// Package camp is what a company does between games: building, recruiting, supply and corrections.
package camp

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Camp holds the parts that its commands act on.
type Camp struct {
	Builder     *Builder
	Market      *Market
	Supply      *Supply
	OpenChoices *OpenChoices
	Corrections *Corrections
	Custom      *Custom
}

// New makes camp for a company.
func New(c *company.Company, cat *catalog.Catalog, run *scenario.Runner) Camp {
	roster := company.NewRoster(c, cat, run)
	return Camp{
		&Builder{run, cat, c, roster}, &Market{run, c, roster}, &Supply{run, cat, c, roster, roster.Figures},
		&OpenChoices{run, cat, c, roster}, &Corrections{run, cat, c, roster, roster.Figures}, &Custom{run, cat, c, roster},
	}
}

// Commands lists an empty value of each command.
var Commands = []sheet.Command{
	&CreateRanger{}, &RebuildRanger{}, &Attend{}, &Recruit{}, &Settle{}, &ExtraSpell{}, &PrepareSpells{},
	&SendToReserve{}, &Recall{}, &SameCompany{}, &Dismiss{}, &Inherit{}, &Disband{}, &Lend{}, &RecruitFor{}, &TakeAnyway{},
	&MoveItem{}, &DropItem{}, &Resupply{}, &AddItem{}, &SetUses{}, &CureInjury{},
	&Correct{}, &CorrectStats{}, &RemoveCorrection{}, &SetCounts{}, &Amend{}, &Rename{}, &SetNotes{},
	&Define{}, &Undefine{}, &SetHouseRules{},
}
