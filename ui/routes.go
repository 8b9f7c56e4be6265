package ui

import (
	"slices"

	"rangerbook/core/pack"
	"rangerbook/core/sheet"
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
	"rangerbook/ui/workshop"
)

// stop is a page's place on the rail. A live one has something under way.
type stop struct {
	page  screen.Page
	label string
	icon  theme.Icon
	live  bool
}

// sharedStops counts the pages, at the end of allStops, that every game has.
const sharedStops = 2

var allStops = []stop{
	{page: screen.Camp, label: "Camp", icon: theme.IconCamp},
	{page: screen.Company, label: "Company", icon: theme.IconCompany},
	{page: screen.Missions, label: "Missions", icon: theme.IconMissions},
	{page: screen.Table, label: "Table", icon: theme.IconDie},
	{page: screen.After, label: "After", icon: theme.IconAfter},
	{page: screen.Workshop, label: "Workshop", icon: theme.IconPencil},
	{page: screen.Journal, label: "Journal", icon: theme.IconJournal},
	{page: screen.Reference, label: "Reference", icon: theme.IconBook},
}

// layout is the pages of one family of games, beside the journal and the reference.
type layout struct {
	stops func(screen.Host) []stop
	open  func(screen.Page, screen.Host) screen.Screen
}

var layouts = map[pack.Family]layout{
	pack.RangersFamily: {rangersStops, rangersScreen},
	pack.WarbandFamily: {warbandStops, warband.New},
}

func rangersStops(host screen.Host) []stop {
	stage := host.View().Stage()
	stops := slices.Clone(allStops[:len(allStops)-sharedStops])
	for i, s := range stops {
		stops[i].live = s.page == screen.Table && stage == sheet.Playing || s.page == screen.After && stage == sheet.After
	}
	return stops
}

func rangersScreen(page screen.Page, host screen.Host) screen.Screen {
	switch page {
	case screen.Company:
		return company.New(host)
	case screen.Missions:
		return missions.New(host)
	case screen.Table:
		return table.New(host)
	case screen.After:
		return after.New(host)
	default:
		return camp.New(host)
	}
}

func warbandStops(host screen.Host) []stop {
	return []stop{
		{page: screen.Camp, label: "Campaign", icon: theme.IconMissions},
		{page: screen.Company, label: host.View().Warband().Game().Bands, icon: theme.IconCompany},
		{page: screen.Table, label: "Table", icon: theme.IconDie, live: host.View().Stage() != sheet.Between},
	}
}

func (w *window) layout() layout { return layouts[pack.FamilyOf(w.View().Game.Game)] }

// stops lists the pages that the campaign has just now.
func (w *window) stops() []stop {
	return append(w.layout().stops(w), allStops[len(allStops)-sharedStops:]...)
}

func hasPage(stops []stop, page screen.Page) bool {
	return slices.ContainsFunc(stops, func(s stop) bool { return s.page == page })
}

func (w *window) newScreen(page screen.Page) screen.Screen {
	switch page {
	case screen.Workshop:
		return workshop.New(w)
	case screen.Journal:
		return journal.New(w, w.goTo)
	case screen.Reference:
		return reference.New(w, func() { w.Go(screen.Route{Page: w.previous}) })
	default:
		return w.layout().open(page, w)
	}
}
