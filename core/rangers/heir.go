package rangers

import (
	"cmp"
	"fmt"
	"slices"
)

// Legacy is a fallen ranger's companions, one of whom may follow his heir.
type Legacy struct {
	Fallen     *Hero
	Companions []*Hero
}

// Legacies lists the fallen rangers whose companions still wait to hear.
func (c *Company) Legacies() []Legacy {
	var legacies []Legacy
	for _, fallen := range heroesWhere(c.Fallen(), (*Hero).IsRanger) {
		if waiting := heroesWhere(c.followers(fallen), func(h *Hero) bool { return h.Guest == "" }); len(waiting) > 0 {
			legacies = append(legacies, Legacy{Fallen: fallen, Companions: waiting})
		}
	}
	return legacies
}

// CanInherit says why a ranger cannot take on a fallen ranger's companion.
func (s *Session) CanInherit(heir *Hero) error {
	if heir.Played {
		return refuse("Only a new ranger can inherit a companion, and %s has played.", heir.Name)
	}
	if slices.ContainsFunc(s.Company.Heroes, func(h *Hero) bool { return h.Heir == heir.ID }) {
		return refuse("%s has already inherited a companion.", heir.Name)
	}
	return s.betweenGames()
}

// Inherit gives a new ranger one of a fallen ranger's companions. The others withdraw.
type Inherit struct {
	Ranger    string `json:"ranger,omitempty"`
	Companion string `json:"companion"`
}

// Verb implements Command.
func (Inherit) Verb() string { return "inherit" }

// Apply implements Command.
func (c Inherit) Apply(s *Session) (string, error) {
	heir, noHeir := s.Company.FindRanger(c.Ranger)
	h, err := s.Company.findLiving(c.Companion)
	if err := cmp.Or(noHeir, err); err != nil {
		return "", err
	}
	fallen := s.Company.RangerOf(h)
	if !fallen.Gone() || h.Guest != "" {
		return "", refuse("%s is not the companion of a fallen ranger.", h.Name)
	}
	if err := s.CanInherit(heir); err != nil {
		return "", err
	}
	fallen.Heir, h.Ranger, h.Standing = heir.ID, heir.ID, Reserve
	if s.CanRecall(h) == nil {
		h.Standing = Active
	}
	s.record(fmt.Sprintf("%s, who served %s, now follows %s.", h.Name, fallen.Name, heir.Name))
	s.disband(fallen)
	return "Inherit " + h.Name, nil
}

// Disband lets all of a fallen ranger's companions withdraw, with no heir.
type Disband struct {
	Ranger string `json:"ranger"`
}

// Verb implements Command.
func (Disband) Verb() string { return "disband-company" }

// Apply implements Command.
func (c Disband) Apply(s *Session) (string, error) {
	fallen, err := findHero(heroesWhere(s.Company.Fallen(), (*Hero).IsRanger), c.Ranger, "fallen ranger")
	if err := cmp.Or(err, s.betweenGames()); err != nil {
		return "", err
	}
	s.disband(fallen)
	return "Disband " + fallen.Name + "'s company", nil
}

func (s *Session) disband(fallen *Hero) {
	for _, h := range s.Company.followers(fallen) {
		s.record(h.Name + " withdraws.")
		s.Company.depart(h)
	}
}
