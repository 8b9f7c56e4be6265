package rangers

import (
	"cmp"
	"fmt"
	"strings"
)

// Dismiss sends a hero away for good. A ranger who has played retires, and a
// visitor goes home with his band.
type Dismiss struct {
	Hero string `json:"hero"`
}

// Verb implements Command.
func (Dismiss) Verb() string { return "dismiss" }

// Apply implements Command.
func (c Dismiss) Apply(s *Session) (string, error) {
	h, err := s.permitted(c.Hero, s.CanDismiss)
	if err != nil {
		return "", err
	}
	if h.IsRanger() && h.Played && !h.IsVisitor() {
		h.Standing = Retired
		s.record(h.Name + " retires.")
		s.storeFinds(h)
		return "Retire " + h.Name, nil
	}
	s.record(h.Name + " leaves the company.")
	for _, leaver := range append(s.Company.followers(h), h) {
		if !h.IsVisitor() {
			s.storeFinds(leaver)
		}
		s.Company.depart(leaver)
	}
	return "Dismiss " + h.Name, nil
}

// CanDismiss says why a hero cannot be sent away just now.
func (s *Session) CanDismiss(h *Hero) error {
	if h.IsRanger() || h.Guest != "" || h.Standing == Reserve {
		return s.betweenGames()
	}
	return s.CanReorganise(s.Company.RangerOf(h))
}

// depart keeps only those on the books whom the story may mention.
func (c *Company) depart(h *Hero) {
	if h.Standing = Departed; !h.Played && h.Passport == nil {
		c.Remove(h)
	}
}

// storeFinds moves all but a hero's basic gear to the store.
func (s *Session) storeFinds(h *Hero) {
	for _, item := range h.Items {
		if s.Catalog.Item(item.Def).Kind != KindBasic {
			s.Company.Store = append(s.Company.Store, item)
		}
	}
	if names := s.LoseNonBasicItems(h); len(names) > 0 {
		s.record(fmt.Sprintf("%s leaves %s in the store.", h.Name, strings.Join(names, "; ")))
	}
}

// Attend says whether a ranger and his band are at the table tonight.
type Attend struct {
	Ranger string `json:"ranger"`
	Absent bool   `json:"absent,omitempty"`
}

// Verb implements Command.
func (Attend) Verb() string { return "attend" }

// Apply implements Command.
func (c Attend) Apply(s *Session) (string, error) {
	ranger, err := s.Company.FindRanger(c.Ranger)
	if err := cmp.Or(err, s.betweenGames()); err != nil {
		return "", err
	}
	if c.Absent {
		ranger.Standing = Absent
		return ranger.Name + " sits out", nil
	}
	ranger.Standing = Active
	if s.Company.OnMission {
		if err := s.CheckBudget(ranger); err != nil {
			return "", err
		}
		s.setOut(ranger)
	}
	return ranger.Name + " joins the party", nil
}
