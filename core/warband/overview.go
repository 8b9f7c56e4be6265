package warband

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/text"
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
	// Remark says what the bands hold, and what they have yet to spend or claim.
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

func (s *Session) def(id string) *script.Def {
	return cmp.Or(s.Run.Library.Scenarios[id], &script.Def{ID: id, Title: text.Title(id)})
}

func (s *Session) titles(ids []string) string {
	var titles []string
	for _, id := range ids {
		titles = append(titles, s.def(id).Title)
	}
	return strings.Join(titles, " or ")
}
