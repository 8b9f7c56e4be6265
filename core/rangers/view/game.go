package view

import (
	"errors"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Stage implements campaign.Rules. A game on paper goes straight to its steps after.
func (v View) Stage() sheet.Stage {
	switch game := v.Guide.run.Game; {
	case game == nil:
		return sheet.Between
	case game.OffTheTable():
		return sheet.After
	}
	return sheet.Playing
}

// Outlook implements campaign.Rules.
func (v View) Outlook() sheet.Outlook {
	g := v.Guide
	outlook := sheet.Outlook{Next: g.NextStep().Label, Store: v.Sheets.Store()}
	if edition := g.catalog.Edition; edition != g.catalog.Book.Edition(nil) {
		outlook.Edition = edition.ID
	}
	for _, hero := range g.company.Fallen() {
		outlook.Fallen = append(outlook.Fallen, hero.Name)
	}
	for _, o := range g.Owed() {
		owed := sheet.Owed{Hero: o.Hero, Kind: string(o.Kind), Question: o.Question}
		for _, option := range o.Choices {
			if option.Why == "" {
				owed.Choices = append(owed.Choices, option.ID)
			}
		}
		outlook.Owed = append(outlook.Owed, owed)
	}
	return outlook
}

// Bands implements campaign.Rules.
func (v View) Bands() []sheet.Band {
	return slice.Map(v.Guide.company.Rangers(), v.Sheets.Band)
}

// NoBands implements campaign.Rules.
func (View) NoBands() error {
	return errors.New("there is no ranger to print yet; create one, or print a blank sheet")
}

// Blank implements campaign.Rules.
func (v View) Blank() (sheet.Band, bool) { return v.Sheets.Blank(), true }

// Brief implements campaign.Rules.
func (v View) Brief(scenario string) sheet.Brief {
	library := v.Guide.run.Library
	if def := library.Scenarios[scenario]; def != nil {
		return v.Guide.Brief(def)
	}
	return v.Guide.orders(library.Mission(scenario))
}

// Articles implements campaign.Rules.
// Of what other editions add, it has only what somebody holds.
func (v View) Articles() []sheet.Article {
	g, held := v.Guide, map[string]bool{}
	for _, h := range append([]*company.Hero{{Items: g.company.Store}}, g.company.Heroes...) {
		for kind, id := range h.References {
			held[kind+"/"+*id] = true
		}
	}
	borrowed := slice.Filter(g.catalog.UnlistedArticles(), func(a sheet.Article) bool { return held[a.ID] })
	return slices.Concat(g.catalog.Articles(), borrowed, g.run.Library.Articles(g.catalog.Edition.Pages))
}

// Editions shows what each edition would change.
func (v View) Editions() *edition.Switch {
	return edition.New(v.Guide.company, v.Guide.catalog, v.Guide.run)
}

// HouseRules lists those on offer, with a copy of the campaign's settings for them.
func (v View) HouseRules() ([]ruleset.HouseRule, ruleset.Settings) {
	return v.Guide.catalog.Book.HouseRules(v.Guide.catalog.Edition), v.Guide.company.Rules.HouseRules()
}
