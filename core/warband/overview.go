package warband

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/scenario"
)

// Overview is where a campaign stands.
type Overview struct {
	Title    string
	Briefing string
	Ending   string
	Games    int
	Goals    []Standing
	// Route is the scenarios in columns. Those of one column come in either order.
	Route [][]Stop
	Next  []Stop
	// Remark says which band holds something that only one can, or has victory points to spend.
	Remark string
}

// Standing is the count towards one Goal.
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
func (s *Session) Overview() Overview {
	m, p := s.mission(), s.progress()
	o := Overview{Title: m.Title, Briefing: m.Briefing, Games: len(p.Played), Next: s.stops(s.upcoming()), Remark: s.remark()}
	if s.State.Battle == nil {
		o.Ending = p.Ending
	}
	for _, g := range s.goals() {
		o.Goals = append(o.Goals, Standing{g.Label, s.count(g), g.Target})
	}
	for _, column := range s.rules().Route {
		o.Route = append(o.Route, s.stops(column))
	}
	return o
}

func (s *Session) remark() string {
	for _, item := range s.Catalog.Items {
		if b := first(s.State.Bands, func(b *Band) bool { return item.Sole && b.Stash[item.ID] > 0 }); b != nil {
			return item.Name + " is with " + b.Name + ". " + item.Text
		}
	}
	var purses []string
	for i, b := range s.State.Bands {
		owner := b.Name
		if s.rules().SharedVP {
			owner = s.side(b.Side).Name
		}
		if vp := s.VP(&s.State.Bands[i]); vp > 0 && !b.Broken && s.Between() == nil {
			if purse := fmt.Sprintf("%s has %d VP to spend.", owner, vp); !slices.Contains(purses, purse) {
				purses = append(purses, purse)
			}
		}
	}
	return strings.Join(purses, " ")
}

// Underfilled finds a band that would go into the next game well below its limit.
// A side that sends only one band needs only one that is ready.
func (s *Session) Underfilled() *Band {
	for _, m := range s.stage().Musters {
		bands := s.bandsOf(m.Side)
		short := slices.DeleteFunc(slices.Clone(bands), func(b *Band) bool { return s.Spent(b) >= percent(s.Limit(b), wellFilled) })
		if len(short) > 0 && (len(m.Sizings) == 0 || len(short) == len(bands)) {
			return short[0]
		}
	}
	return nil
}

// wellFilled is the percentage of its limit from which a band needs no reminder.
const wellFilled = 90

// upcoming is the scenario in hand, or else those that may be next.
func (s *Session) upcoming() []string {
	if s.State.Battle != nil {
		return []string{s.State.Battle.Scenario}
	}
	return s.open()
}

func (s *Session) stops(ids []string) []Stop {
	played, next := s.progress().Played, s.upcoming()
	road := slices.Clone(played)
	if len(next) == 1 {
		road = append(road, next[0])
	}
	road = slices.Compact(road)
	var stops []Stop
	for _, id := range ids {
		stops = append(stops, Stop{
			ID: id, Title: s.def(id).Title, Open: slices.Contains(next, id), Order: slices.Index(road, id) + 1,
			Played: len(slices.DeleteFunc(slices.Clone(played), func(other string) bool { return other != id })),
		})
	}
	return stops
}

func (s *Session) def(id string) *scenario.Def {
	return cmp.Or(s.Run.Library.Scenarios[id], &scenario.Def{ID: id, Title: scenario.TitleOf(id)})
}

func (s *Session) titles(ids []string) string {
	var titles []string
	for _, id := range ids {
		titles = append(titles, s.def(id).Title)
	}
	return strings.Join(titles, " or ")
}
