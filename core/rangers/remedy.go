package rangers

import (
	"cmp"
	"slices"

	"rangerbook/core/sheet"
)

// remedyFor finds a herb in the party that cures one of a hero's conditions before a game.
func (s *Session) remedyFor(h *Hero) (*Hero, *means) {
	for _, holder := range append([]*Hero{h}, s.Company.Party()...) {
		for _, m := range s.meansOf(holder) {
			if m.left() > 0 && m.power.Cures != "" && slices.Contains(h.Conditions, m.power.Cures) {
				return holder, &m
			}
		}
	}
	return nil, nil
}

// Remedy has a hero take a herb, such as nightnock, before the next game.
type Remedy struct {
	Hero string `json:"hero"`
}

// Verb implements Command.
func (Remedy) Verb() string { return "remedy" }

// Apply implements Command.
func (c Remedy) Apply(s *Session) (string, error) {
	h, err := s.Company.findLiving(c.Hero)
	if err = cmp.Or(err, s.betweenGames()); err != nil {
		return "", err
	}
	holder, cure := s.remedyFor(h)
	if cure == nil {
		return "", refuse("Nobody carries anything that would cure %s.", h.Name)
	}
	h.Conditions = without(h.Conditions, cure.power.Cures)
	s.Run.Tellf(sheet.LinePlain, "%s takes %s and is cured.", h.Name, cure.name)
	return h.Name + " takes " + cure.name, s.spend(holder, *cure)
}
