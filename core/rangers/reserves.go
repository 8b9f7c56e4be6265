package rangers

import (
	"slices"

	"rangerbook/core/text"
)

// SendToReserve leaves a companion at home with all it has earned.
type SendToReserve struct {
	Hero string `json:"hero"`
}

// Verb implements Command.
func (SendToReserve) Verb() string { return "reserve" }

// Apply implements Command.
func (c SendToReserve) Apply(s *Session) (string, error) {
	h, err := s.permitted(c.Hero, s.CanReserve)
	if err != nil {
		return "", err
	}
	h.Standing = Reserve
	return "Put " + h.Name + " in reserve", nil
}

// permitted finds a living hero who passes a check.
func (s *Session) permitted(idOrName string, check func(*Hero) error) (*Hero, error) {
	h, err := s.Company.findLiving(idOrName)
	if err != nil {
		return nil, err
	}
	return h, check(h)
}

// CanReserve says why a hero cannot go into reserve.
func (s *Session) CanReserve(h *Hero) error {
	switch {
	case h.IsRanger():
		return refuse("Only companions go into reserve. A ranger can sit out instead.")
	case h.Guest != "":
		return refuse("%s is a guest, and leaves when the %s ends.", h.Name, h.Guest)
	case h.Standing == Reserve:
		return refuse("%s is already in reserve.", h.Name)
	}
	return s.CanReorganise(s.Company.RangerOf(h))
}

// Recall brings a companion back from reserve, at its original price.
type Recall struct {
	Hero string `json:"hero"`
}

// Verb implements Command.
func (Recall) Verb() string { return "recall" }

// Apply implements Command.
func (c Recall) Apply(s *Session) (string, error) {
	h, err := s.permitted(c.Hero, s.CanRecall)
	if err != nil {
		return "", err
	}
	h.Standing = Active
	return "Recall " + h.Name, nil
}

// CanRecall says why a hero cannot come back from reserve.
func (s *Session) CanRecall(h *Hero) error {
	ranger := s.Company.RangerOf(h)
	if h.Standing != Reserve {
		return refuse("%s is not in reserve.", h.Name)
	}
	if ranger.Gone() {
		return refuse("%s has no ranger to follow.", h.Name)
	}
	return s.canAfford(ranger, h.Name, s.Cost(h))
}

// SameCompany gives a ranger the survivors of his last mission, and reserves the rest.
type SameCompany struct {
	Ranger string `json:"ranger,omitempty"`
}

// Verb implements Command.
func (SameCompany) Verb() string { return "same-company" }

// Apply implements Command.
func (c SameCompany) Apply(s *Session) (string, error) {
	ranger, err := s.Company.FindRanger(c.Ranger)
	if err != nil {
		return "", err
	}
	if err := s.CanSameCompany(ranger); err != nil {
		return "", err
	}
	for _, h := range s.Company.followers(ranger) {
		if slices.Contains(ranger.LastBand, h.ID) {
			h.Standing = Active
		} else if h.Guest == "" {
			h.Standing = Reserve
		}
	}
	return "Take the same company as last time", nil
}

// CanSameCompany says why a ranger cannot go back to his last mission's band.
func (s *Session) CanSameCompany(ranger *Hero) error {
	last := heroesWhere(s.Company.followers(ranger), func(h *Hero) bool { return slices.Contains(ranger.LastBand, h.ID) })
	now := s.Budget(ranger)
	then := Budget{Allowance: now.Allowance, Companions: len(last)}
	for _, h := range last {
		then.Spent += s.Cost(h)
	}
	away := slices.ContainsFunc(last, func(h *Hero) bool { return h.Standing == Reserve })
	switch err := s.CanReorganise(ranger); {
	case err != nil:
		return err
	case len(last) == 0:
		return refuse("%s has no companions from an earlier mission.", ranger.Name)
	case !away && now.Companions == len(last):
		return refuse("%s already has the same company as last time.", ranger.Name)
	case then.Left() < 0 || then.Companions > then.Limit:
		return refuse("That was %s for %d points. %s can now take %d for %d.", text.Count(len(last), "companion"), then.Spent, ranger.Name, then.Limit, then.Total)
	}
	return nil
}
