package scenario

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/slice"
)

// Progress is how far the present mission has come.
type Progress struct {
	ID     string   `json:"id"`
	Played []string `json:"played,omitempty"`
	// Next, if set, replaces the mission's own order for one game.
	Next     []string  `json:"next,omitempty"`
	Ending   string    `json:"ending,omitempty"`
	Searched string    `json:"searched,omitempty"` // the Host's
	Readings []Reading `json:"readings,omitempty"`
}

// Missions knows what can be played next, in the mission under way or in any other.
type Missions struct {
	library *script.Library
	extras  Extras
	query   Query
	// progress is nil between missions.
	progress *Progress
}

// Missions is the part that follows the missions' order and maps.
func (r *Runner) Missions() Missions { return Missions{r.Library, r.Host, r.Query(), r.Mission} }

// Current is the mission under way, or nil.
func (ms Missions) Current() *script.Mission {
	if ms.progress == nil {
		return nil
	}
	return ms.library.Mission(ms.progress.ID)
}

func (ms Missions) progressOf(mission string) *Progress {
	if ms.progress != nil && ms.progress.ID == mission {
		return ms.progress
	}
	return &Progress{ID: mission}
}

// Open lists the scenarios that can be played next in a mission, under way or not.
func (ms Missions) Open(m *script.Mission) []string {
	p := ms.progressOf(m.ID)
	switch {
	case p.Ending != "":
		return nil
	case len(p.Next) > 0:
		return p.Next
	case len(m.Rooms) > 0:
		return ms.openRooms(m, p)
	case len(p.Played) == 0:
		return m.Scenarios[:min(1, len(m.Scenarios))]
	}
	if i := slices.Index(m.Scenarios, p.Played[len(p.Played)-1]); i >= 0 && i+1 < len(m.Scenarios) {
		return m.Scenarios[i+1 : i+2]
	}
	return nil
}

func (ms Missions) openRooms(m *script.Mission, p *Progress) []string {
	played := func(scenario string) bool { return slices.Contains(p.Played, scenario) }
	var open []string
	for _, room := range m.Rooms {
		reached := room.Entrance && len(p.Played) == 0 || slices.ContainsFunc(room.Links, played)
		if reached && !played(room.Scenario) && ms.extras.Bars(m, p, &script.Def{ID: room.Scenario}) == nil {
			open = append(open, room.Scenario)
		}
	}
	return open
}

// Known lists a mission's scenarios that players can know of: its rooms or
// its row, and any other that play has led to.
func (ms Missions) Known(m *script.Mission) []*script.Def {
	ids := m.Scenarios
	if len(m.Rooms) > 0 {
		ids = nil
		for _, room := range m.Rooms {
			ids = append(ids, room.Scenario)
		}
	}
	var known []*script.Def
	for _, id := range slices.Concat(ids, ms.progressOf(m.ID).Played, ms.Open(m)) {
		if def := ms.library.Scenarios[id]; def != nil {
			known = slice.AppendNew(known, def)
		}
	}
	return known
}

// CanPlay says why a scenario cannot be played next in its mission.
func (ms Missions) CanPlay(def *script.Def) error {
	m := ms.library.Mission(def.Mission)
	if m == nil || slices.Contains(ms.Open(m), def.ID) {
		return nil
	}
	p, room := ms.progressOf(m.ID), m.Room(def.ID)
	switch barred := ms.extras.Bars(m, p, def); {
	case slices.Contains(p.Played, def.ID):
		return fmt.Errorf("%s has been played", def.Title)
	case barred != nil:
		return barred
	case room != nil && !room.Entrance:
		return fmt.Errorf("%s is reached only through %s", def.Title, ms.titles(m.WaysInto(room)...))
	}
	return fmt.Errorf("%s comes first", ms.titles(ms.Open(m)...))
}

func (ms Missions) titles(scenarios ...string) string {
	var titles []string
	for _, id := range scenarios {
		if def := ms.library.Scenarios[id]; def != nil {
			titles = append(titles, def.Title)
		}
	}
	return strings.Join(titles, " or ")
}

// Over reports whether the mission under way has nothing left to play.
func (ms Missions) Over() bool {
	m := ms.Current()
	if m == nil {
		return ms.progress != nil
	}
	return len(ms.Open(m)) == 0 && !ms.extras.Unfinished(m, ms.progress)
}

// Cards lists the cards that a scenario has if it is played next.
func (ms Missions) Cards(def *script.Def) []script.Card {
	cards, game := def.Cards, 1+len(ms.progressOf(def.Mission).Played)
	if !def.OwnCardsOnly {
		cards = slices.DeleteFunc(ms.library.HooksFor(def).Cards, func(c script.Card) bool { return c.Game != 0 && c.Game != game })
	}
	dealt := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(cards), func(c script.Card) bool {
		out := dealt[c.ID] || !ms.query.Holds(c.If, Context{})
		dealt[c.ID] = dealt[c.ID] || !out
		return out
	})
}

// Table is the table that a roll at an address is made on, or nil. The mission's
// replacement for a table can send players on to the original.
func (ms Missions) Table(id, at string) *script.Table {
	if m := ms.Current(); m != nil && m.Replacements[id] != "" && !strings.HasPrefix(at, "table/"+m.Replacements[id]+"/") {
		id = m.Replacements[id]
	}
	return ms.library.Tables[id]
}

func (ms Missions) next(_ ScriptStep, e *script.Next) error {
	if ms.progress != nil {
		ms.progress.Next = e.Scenarios
	}
	return nil
}

func (ms Missions) finish(_ ScriptStep, e *script.Finish) error {
	if ms.progress != nil {
		ms.progress.Ending = e.How
	}
	return nil
}
