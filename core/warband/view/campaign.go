package view

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/slice"
	"rangerbook/core/warband/battle"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
	"rangerbook/core/warband/season"
)

// Campaign is the page of the campaign as a whole.
type Campaign struct {
	catalog *catalog.Catalog
	season  *season.Season
	rosters *roster.Rosters
	battle  *battle.Battle
	run     *scenario.Runner
}

// Overview is where a campaign stands.
type Overview struct {
	// Choices lists the book's campaigns, until one is chosen.
	Choices  []Choice
	Title    string
	Briefing string
	Ending   string
	Games    int
	Goals    []Standing
	// Route is the scenarios in columns. Those of one column come in either order.
	Route [][]Stop
	Next  []Stop
	// Remark says what the bands hold, and what they have yet to spend or claim.
	Remark string
	// Solo is set where there is only ever one band.
	Solo bool
	// Concludes is set while the players could end it by hand.
	Concludes bool
}

// Choice is one of the book's campaigns.
type Choice struct {
	Title, Briefing string
	Page            int
	Command         command.ChooseCampaign
}

// Standing is the count towards one goal.
type Standing struct {
	Label         string
	Count, Target int
}

// Stop is a scenario on the route.
type Stop struct {
	ID, Title string
	// Played is how often it has been. Order is its place on the road so far, counted from 1.
	Played, Order int
	Open          bool
}

// Overview sums up the campaign.
func (c Campaign) Overview() Overview {
	m, p := c.season.Mission(), c.season.Progress()
	o := Overview{
		Title: m.Title, Briefing: m.Briefing, Games: len(p.Played), Next: c.stops(c.season.Upcoming()), Route: slice.Map(c.season.Campaign().Route, c.stops),
		Solo:  c.season.Campaign().MaxBands == 1,
		Goals: slice.Map(c.season.Goals(), func(g catalog.Goal) Standing { return Standing{g.Label, c.rosters.Towards(g), g.Target} }),
	}
	if c.season.Chosen() != nil {
		for _, m := range c.run.Library.Missions {
			o.Choices = append(o.Choices, Choice{m.Title, m.Briefing, m.Page, command.ChooseCampaign{Campaign: m.ID}})
		}
	}
	if !c.battle.UnderWay() {
		o.Ending = p.Ending
	}
	if c.season.Between() == nil && p.Ending == "" {
		o.Remark, o.Concludes = c.remark(), o.Games > 0
	}
	return o
}

func (c Campaign) stops(ids []string) []Stop {
	played, next := c.season.Progress().Played, c.season.Upcoming()
	road := slices.Clone(played)
	if len(next) == 1 {
		road = append(road, next[0])
	}
	road = slices.Compact(road)
	return slice.Map(ids, func(id string) Stop {
		return Stop{
			ID: id, Title: c.season.Scenario(id).Title, Open: slices.Contains(next, id), Order: slices.Index(road, id) + 1,
			Played: slice.Count(played, id),
		}
	})
}

// remark is what players should know of their bands before the next game.
func (c Campaign) remark() string {
	var remarks []string

	for _, b := range c.rosters.Bands() {
		for _, item := range c.catalog.Items {
			if item.Sole && b.Stash[item.ID] > 0 {
				remarks = append(remarks, item.Name+" is with "+b.Name+". "+item.Text)
			}
		}
		owner := b.Name
		if c.season.Campaign().SharedVP {
			owner = b.Party().Name
		}
		if b.VP() > 0 && !b.Broken {
			remarks = append(remarks, fmt.Sprintf("%s has %d VP to spend.", owner, b.VP()))
		}
		if slices.ContainsFunc(b.Gaps, func(g roster.Gap) bool { return b.Quote(g.Profile).Refund > 0 }) {
			remarks = append(remarks, b.Name+" can have replacements flown in.")
		}
	}
	return strings.Join(slice.Distinct(remarks), " ")
}

// Readiness is what stands between the players and a game.
type Readiness struct {
	// Barred says why it cannot begin. Between is set if the bands could be changed to mend that.
	Barred  error
	Between bool
	// Thin is the id of a band with many points to spend, and Warning says so.
	Thin, Warning string
	// SitOut is set where each band plays for itself, so that any can miss a game.
	SitOut bool
	// Over is set once the campaign has no game left.
	Over bool
}

// Readiness tries out the start of a game.
func (c Campaign) Readiness(begin command.BeginBattle) Readiness {
	r := Readiness{Barred: c.battle.CanBegin(begin), Between: c.season.Between() == nil, SitOut: len(c.season.Campaign().Sides) == 0}
	r.Over = c.season.Progress().Ending != ""
	if b, found := c.rosters.Underfilled(); found {
		r.Thin, r.Warning = b.ID, fmt.Sprintf("%s has %d points still to spend.", b.Name, b.Limit()-b.Spent())
	}
	return r
}
