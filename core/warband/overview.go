package warband

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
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
	// Edge says which band holds something that only one can.
	Edge string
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
	o := Overview{Title: m.Title, Briefing: m.Briefing, Games: len(p.Played), Next: s.stops(s.upcoming())}
	if s.State.Battle == nil {
		o.Ending = p.Ending
	}
	for _, g := range s.goals() {
		o.Goals = append(o.Goals, Standing{g.Label, s.count(g), g.Target})
	}
	for _, column := range s.rules().Route {
		o.Route = append(o.Route, s.stops(column))
	}
	for _, item := range s.Catalog.Items {
		if b := first(s.State.Bands, func(b *Band) bool { return item.Sole && b.Stash[item.ID] > 0 }); b != nil {
			o.Edge = item.Name + " is with " + b.Name + "."
		}
	}
	return o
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

// NextBrief is the scenario on the table, or else the next to be played.
func (s *Session) NextBrief() (sheet.Brief, error) {
	switch next := s.upcoming(); {
	case s.Campaign() == nil:
		return sheet.Brief{}, errors.New("choose a campaign first")
	case len(next) == 0:
		return sheet.Brief{}, errOver
	default:
		return s.Brief(next[0]), nil
	}
}

// Brief is what everybody may know of a scenario, with all the missions that its sides could choose.
func (s *Session) Brief(id string) sheet.Brief {
	def := s.def(id)
	brief := s.Run.Brief(def)
	for _, enemy := range def.Enemies {
		brief.Enemies = append(brief.Enemies, s.ProfileCard(enemy))
	}
	var orders []string
	for _, m := range s.Catalog.stage(id).Musters {
		for _, id := range append(slices.Clone(m.Orders), m.Retreat) {
			if order := s.Catalog.order(id); order != nil && !slices.Contains(orders, id) {
				orders = append(orders, id)
				brief.Rules = append(brief.Rules, sheet.Entry{Name: "Mission: " + order.Name, Text: order.Summary(), Page: order.Page})
			}
		}
	}
	return brief
}
