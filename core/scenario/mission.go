package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/script"
)

// Current is the mission under way, or nil.
func (r *Runner) Current() *script.Mission {
	if r.Mission == nil {
		return nil
	}
	return r.Library.Mission(r.Mission.ID)
}

// Open lists the scenarios that can be played next in a mission, under way or not.
func (r *Runner) Open(m *script.Mission) []string {
	p := r.progressOf(m)
	switch {
	case p.Ending != "":
		return nil
	case len(p.Next) > 0:
		return p.Next
	case len(m.Rooms) > 0:
		return openRooms(m, p)
	case len(p.Played) == 0:
		return m.Scenarios[:min(1, len(m.Scenarios))]
	}
	if i := slices.Index(m.Scenarios, p.Played[len(p.Played)-1]); i >= 0 && i+1 < len(m.Scenarios) {
		return m.Scenarios[i+1 : i+2]
	}
	return nil
}

func (r *Runner) progressOf(m *script.Mission) *Progress {
	if r.Mission != nil && r.Mission.ID == m.ID {
		return r.Mission
	}
	return &Progress{ID: m.ID}
}

func openRooms(m *script.Mission, p *Progress) []string {
	played := func(scenario string) bool { return slices.Contains(p.Played, scenario) }
	var open []string
	for _, room := range m.Rooms {
		reached := room.Entrance && len(p.Played) == 0 || slices.ContainsFunc(room.Links, played)
		if reached && !played(room.Scenario) && p.Searched == "" {
			open = append(open, room.Scenario)
		}
	}
	return open
}

// Known lists a mission's scenarios that players can know of: its rooms or
// its row, and any other that play has led to.
func (r *Runner) Known(m *script.Mission) []*script.Def {
	ids := m.Scenarios
	if len(m.Rooms) > 0 {
		ids = nil
		for _, room := range m.Rooms {
			ids = append(ids, room.Scenario)
		}
	}
	var known []*script.Def
	for _, id := range slices.Concat(ids, r.progressOf(m).Played, r.Open(m)) {
		if def := r.Library.Scenarios[id]; def != nil && !slices.Contains(known, def) {
			known = append(known, def)
		}
	}
	return known
}

// CanPlay says why a scenario cannot be played next in its mission.
func (r *Runner) CanPlay(def *script.Def) error {
	m := r.Library.Mission(def.Mission)
	if m == nil || slices.Contains(r.Open(m), def.ID) {
		return nil
	}
	p, room := r.progressOf(m), m.Room(def.ID)
	switch {
	case slices.Contains(p.Played, def.ID):
		return fmt.Errorf("%s has been played", def.Title)
	case room != nil && p.Searched != "":
		return errors.New("the final search has been made, and there is no going back")
	case room != nil && !room.Entrance:
		return fmt.Errorf("%s is reached only through %s", def.Title, r.titles(r.waysInto(m, room)))
	case room == nil && len(m.Rooms) > 0:
		return fmt.Errorf("%s follows the final search", def.Title)
	}
	return fmt.Errorf("%s comes first", r.titles(r.Open(m)))
}

// waysInto lists a room's neighbours, less the dead ends that lie beyond it.
func (r *Runner) waysInto(m *script.Mission, room *script.Room) []string {
	return slices.DeleteFunc(slices.Clone(room.Links), func(id string) bool {
		other := m.Room(id)
		return other == nil || !other.Entrance && len(other.Links) == 1
	})
}

func (r *Runner) titles(scenarios []string) string {
	var titles []string
	for _, id := range scenarios {
		if def := r.Library.Scenarios[id]; def != nil {
			titles = append(titles, def.Title)
		}
	}
	return strings.Join(titles, " or ")
}

// MissionOver reports whether the mission under way has nothing left to play.
func (r *Runner) MissionOver() bool {
	m := r.Current()
	if m == nil {
		return r.Mission != nil
	}
	searchOwed := len(m.Rooms) > 0 && r.Mission.Searched == "" && r.Mission.Ending == ""
	return len(r.Open(m)) == 0 && !searchOwed
}

// CloseMission forgets the mission and all that lasts only as long.
func (r *Runner) CloseMission() {
	r.Mission, r.Recent = nil, nil
	maps.DeleteFunc(r.Counters, func(_ string, c Counter) bool { return c.Until != script.UntilCampaign })
}

func (r *Runner) doNext(s Step) {
	if r.Mission != nil {
		r.Mission.Next = s.Effect.Next
	}
}

func (r *Runner) doFinish(s Step) {
	if r.Mission != nil {
		r.Mission.Ending = s.Effect.Finish
	}
}

// CanSearch says why the final search cannot be made in a room now.
func (r *Runner) CanSearch(scenario string) error {
	m := r.Current()
	switch {
	case m == nil || m.Room(scenario) == nil:
		return errors.New("there is no such room to search")
	case r.Game != nil:
		return fmt.Errorf("finish %s first", r.Def().Title)
	case r.Mission.Searched != "":
		return errors.New("there is only one final search, and it has been made")
	case !slices.Contains(r.Mission.Played, scenario):
		return errors.New("only a room that you have explored can be searched")
	}
	return r.Idle()
}
