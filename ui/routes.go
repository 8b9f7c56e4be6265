package ui

import (
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/view"
	"rangerbook/ui/journal"
	"rangerbook/ui/rangers/after"
	"rangerbook/ui/rangers/camp"
	"rangerbook/ui/rangers/company"
	"rangerbook/ui/rangers/missions"
	"rangerbook/ui/rangers/table"
	"rangerbook/ui/reference"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/warband"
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
		return append([]stop{
			{page: screen.Camp, label: "Campaign", icon: theme.IconMissions},
			{page: screen.Company, label: warband.RostersName(c.Warband()), icon: theme.IconCompany},
			{page: screen.Table, label: "Table", icon: theme.IconDie, live: c.Warband().State.Battle != nil},
		}, stops[len(stops)-2:]...)
	}
	underWay := map[view.NextKind]screen.Page{view.NextPlay: screen.Table, view.NextAfter: screen.After}[c.Rangers().Guide.NextStep().Kind]
	for i := range stops {
		stops[i].live = stops[i].page == underWay
	}
	return stops
}

func hasPage(stops []stop, page screen.Page) bool {
	return slices.ContainsFunc(stops, func(s stop) bool { return s.page == page })
}

func (w *window) newScreen(page screen.Page) screen.Screen {
	if w.Campaign().Warband() != nil && page != screen.Journal && page != screen.Reference {
		return warband.New(page, w)
	}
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
