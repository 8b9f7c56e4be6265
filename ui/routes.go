package ui

import (
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers"
	"rangerbook/ui/after"
	"rangerbook/ui/camp"
	"rangerbook/ui/company"
	"rangerbook/ui/journal"
	"rangerbook/ui/missions"
	"rangerbook/ui/reference"
	"rangerbook/ui/screen"
	"rangerbook/ui/table"
	"rangerbook/ui/theme"
)

// stop is a page's place on the rail. A live one has something under way.
type stop struct {
	page  screen.Page
	label string
	icon  theme.Icon
	live  bool
}

var allStops = []stop{
	{page: screen.Camp, label: "Camp", icon: theme.IconCamp},
	{page: screen.Company, label: "Company", icon: theme.IconCompany},
	{page: screen.Missions, label: "Missions", icon: theme.IconMissions},
	{page: screen.Table, label: "Table", icon: theme.IconDie},
	{page: screen.After, label: "After", icon: theme.IconAfter},
	{page: screen.Journal, label: "Journal", icon: theme.IconJournal},
	{page: screen.Reference, label: "Reference", icon: theme.IconBook},
}

// stopsOf lists the pages that a campaign has just now.
func stopsOf(c *campaign.Campaign) []stop {
	stops := slices.Clone(allStops)
	if c.Rangers() == nil {
		return stops[len(stops)-2:]
	}
	underWay := map[rangers.Errand]screen.Page{rangers.ErrandPlay: screen.Table, rangers.ErrandAfter: screen.After}[c.Rangers().NextStep().Errand]
	for i := range stops {
		stops[i].live = stops[i].page == underWay
	}
	return stops
}

func hasPage(stops []stop, page screen.Page) bool {
	return slices.ContainsFunc(stops, func(s stop) bool { return s.page == page })
}

func (w *window) newScreen(page screen.Page) screen.Screen {
	switch page {
	case screen.Company:
		return company.New(w)
	case screen.Missions:
		return missions.New(w)
	case screen.Table:
		return table.New(w)
	case screen.After:
		return after.New(w)
	case screen.Journal:
		return journal.New(w, w.goTo)
	case screen.Reference:
		return reference.New(w, func() { w.Go(screen.Route{Page: w.previous}) })
	default:
		return camp.New(w)
	}
}
