package play

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// FinalSearch is the one search that ends the exploring of a mission with rooms.
type FinalSearch struct {
	run     *scenario.Runner
	company *company.Company
}

// SearchBars says why the final search, made or still to make, keeps a scenario from being played.
func SearchBars(m *script.Mission, p *scenario.Progress, def *script.Def) error {
	switch isRoom := m.Room(def.ID) != nil; {
	case isRoom && p.Searched != "":
		return errors.New("the final search has been made, and there is no going back")
	case !isRoom && len(m.Rooms) > 0:
		return fmt.Errorf("%s follows the final search", def.Title)
	}
	return nil
}

// SearchOwed reports whether a mission still has its final search to come.
func SearchOwed(m *script.Mission, p *scenario.Progress) bool {
	return len(m.Rooms) > 0 && p.Searched == "" && p.Ending == ""
}

// Search makes a mission's one final search, in a room that has been played.
type Search struct {
	Room string `json:"room"`
}

func (Search) Verb() string { return "search" }

func (c Search) Apply(s *FinalSearch) (string, error) {
	r := s.run
	if err := CanSearch(r, c.Room); err != nil {
		return "", err
	}
	if err := canLeave(r, s.company); err != nil {
		return "", err
	}
	label := "Search " + r.Library.Scenarios[c.Room].Title
	r.Mission.Searched, r.Recent = c.Room, nil
	r.Journal.Tell(sheet.LinePlain, "The final search: "+r.Library.Scenarios[c.Room].Title+".")
	return label, r.Notes().ReadIn(c.Room, r.Missions().Current().Room(c.Room).Search, scenario.Context{})
}

// CanSearch says why the final search cannot be made in a room now.
func CanSearch(r *scenario.Runner, room string) error {
	m := r.Missions().Current()
	switch {
	case m == nil || m.Room(room) == nil:
		return errors.New("there is no such room to search")
	case r.Game != nil:
		return fmt.Errorf("finish %s first", r.Def().Title)
	case r.Mission.Searched != "":
		return errors.New("there is only one final search, and it has been made")
	case !slices.Contains(r.Mission.Played, room):
		return errors.New("only a room that you have explored can be searched")
	}
	return r.Idle()
}
