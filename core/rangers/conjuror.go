package rangers

import (
	"cmp"

	"rangerbook/core/text"
)

// SpellPicks is how many spells a companion chooses before each scenario.
func (s *Session) SpellPicks(h *Hero) int {
	if h.ExtraSpell {
		return s.ProfileOf(h).SpellPicks + 1
	}
	return s.ProfileOf(h).SpellPicks
}

// SetPreparedSpells replaces a conjuror's spells. Any left unpicked stay owed.
func (s *Session) SetPreparedSpells(h *Hero, spells []string) error {
	picks := s.SpellPicks(h)
	if picks == 0 {
		return refuse("%s does not choose spells before a scenario.", h.Name)
	}
	if len(spells) > picks {
		return refuse("%s can prepare only %s.", h.Name, text.Count(picks, "spell"))
	}
	ids, err := exactIDs(s.Catalog.Spells, spells)
	if err == nil {
		h.Spells = ids
	}
	return err
}

// PrepareSpells picks a conjuror's spells for the next scenario.
type PrepareSpells struct {
	Hero   string   `json:"hero"`
	Spells []string `json:"spells,omitempty"`
}

// Verb implements Command.
func (PrepareSpells) Verb() string { return "prepare-spells" }

// Apply implements Command.
func (c PrepareSpells) Apply(s *Session) (string, error) {
	h, err := s.Company.findLiving(c.Hero)
	if err := cmp.Or(err, s.betweenGames()); err != nil {
		return "", err
	}
	return "Prepare " + h.Name + "'s spells", s.SetPreparedSpells(h, c.Spells)
}
