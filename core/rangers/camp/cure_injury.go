package camp

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// CureInjury spends a Potion of Restoration on a permanent injury, between games.
type CureInjury struct {
	Hero   string `json:"hero"`
	Injury string `json:"injury"`
}

func (CureInjury) Verb() string { return "cure-injury" }

func (c CureInjury) Apply(s *Supply) (string, error) {
	h, err := s.company.Permitted(c.Hero, s.CanCureInjury)
	injury, unknown := s.catalog.Injuries.Find(c.Injury)
	if err := cmp.Or(err, unknown); err != nil {
		return "", err
	}
	if err := s.roster.Member(h).Cure(injury.ID); err != nil {
		return "", err
	}
	bearer, potion := s.Restorative(h)
	s.run.Journal.Tellf(sheet.LinePlain, "%s drinks the %s, and is rid of %s.", h.Name, s.catalog.Items.Name(potion.Def), injury.Name)
	if bearer == nil {
		_, err = s.release(nil, potion.ID)
	} else {
		_, err = s.roster.Kit(bearer).SpendUse(potion.ID)
	}
	return fmt.Sprintf("Cure %s's %s", h.Name, injury.Name), err
}

// CanCureInjury says why a hero cannot be cured of an injury just now.
func (s *Supply) CanCureInjury(h *company.Hero) error {
	if len(h.Injuries) == 0 {
		return text.Refuse("%s has no permanent injury.", h.Name)
	}
	if _, potion := s.Restorative(h); potion == nil {
		return text.Refuse("Nobody within reach has a potion that cures injuries.")
	}
	return s.CanReach(h)
}

// Restorative finds the nearest item that cures an injury: the patient's own, one in
// the same band, or one in the store, whose bearer is nil.
func (s *Supply) Restorative(patient *company.Hero) (bearer *company.Hero, potion *company.Item) {
	ranger := s.company.RangerOf(patient)
	bearers := slices.Concat([]*company.Hero{patient, ranger}, s.company.Band(ranger))
	if !s.company.OnMission {
		bearers = slices.Concat(bearers, s.company.Reserves(ranger), []*company.Hero{nil})
	}
	for _, h := range bearers {
		for _, item := range *s.company.ItemsOf(h) {
			if s.catalog.Item(item.Def).CuresInjury && (h == nil || !h.Gone()) {
				return h, &item
			}
		}
	}
	return nil, nil
}
