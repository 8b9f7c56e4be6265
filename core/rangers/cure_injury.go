package rangers

import (
	"cmp"
	"fmt"
	"slices"
)

// CureInjury spends a Potion of Restoration on a permanent injury, between games.
type CureInjury struct {
	Hero   string `json:"hero"`
	Injury string `json:"injury"`
}

// Verb implements Command.
func (CureInjury) Verb() string { return "cure-injury" }

// Apply implements Command.
func (c CureInjury) Apply(s *Session) (string, error) {
	h, err := s.permitted(c.Hero, s.CanCureInjury)
	injury, unknown := s.Catalog.Injuries.Find(c.Injury)
	if err := cmp.Or(err, unknown); err != nil {
		return "", err
	}
	if err := s.Cure(h, injury.ID); err != nil {
		return "", err
	}
	bearer, potion := s.Remedy(h)
	s.record(fmt.Sprintf("%s drinks the %s, and is rid of %s.", h.Name, s.Catalog.Items.Name(potion.Def), injury.Name))
	if bearer == nil {
		_, err = s.release(nil, potion.ID)
	} else {
		_, err = s.SpendUse(bearer, potion.ID)
	}
	return fmt.Sprintf("Cure %s's %s", h.Name, injury.Name), err
}

// CanCureInjury says why a hero cannot be cured of an injury just now.
func (s *Session) CanCureInjury(h *Hero) error {
	if len(h.Injuries) == 0 {
		return refuse("%s has no permanent injury.", h.Name)
	}
	if _, potion := s.Remedy(h); potion == nil {
		return refuse("Nobody within reach has a potion that cures injuries.")
	}
	return s.CanReach(h)
}

// Remedy finds the nearest item that cures an injury: the patient's own, one in
// the same band, or one in the store, whose bearer is nil.
func (s *Session) Remedy(patient *Hero) (bearer *Hero, potion *Item) {
	ranger := s.Company.RangerOf(patient)
	bearers := slices.Concat([]*Hero{patient, ranger}, s.Company.Band(ranger))
	if !s.Company.OnMission {
		bearers = slices.Concat(bearers, s.Company.Reserves(ranger), []*Hero{nil})
	}
	for _, h := range bearers {
		for _, item := range *s.itemsOf(h) {
			if s.Catalog.Item(item.Def).CuresInjury && (h == nil || !h.Gone()) {
				return h, &item
			}
		}
	}
	return nil, nil
}
