package camp

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// SendToReserve leaves a companion at home with all it has earned.
type SendToReserve struct {
	Hero string `json:"hero"`
}

func (SendToReserve) Verb() string { return "reserve" }

func (c SendToReserve) Apply(m *Market) (string, error) {
	h, err := m.company.Permitted(c.Hero, m.CanReserve)
	if err != nil {
		return "", err
	}
	h.Standing = company.Reserve
	return "Put " + h.Name + " in reserve", nil
}

// CanReserve says why a hero cannot go into reserve.
func (m *Market) CanReserve(h *company.Hero) error {
	switch {
	case h.IsRanger():
		return text.Refuse("Only companions go into reserve. A ranger can sit out instead.")
	case h.Guest != "":
		return text.Refuse("%s is a guest, and leaves when the %s ends.", h.Name, h.Guest)
	case h.Standing == company.Reserve:
		return text.Refuse("%s is already in reserve.", h.Name)
	}
	return cmp.Or(m.roster.Band(m.company.RangerOf(h)).CanReorganise(), m.notBorrowed(h))
}

// Recall brings a companion back from reserve, at its original price.
type Recall struct {
	Hero string `json:"hero"`
	// Anyway recalls one for whom the budget has no room.
	Anyway bool `json:"anyway,omitempty"`
}

func (Recall) Verb() string { return "recall" }

func (c Recall) Apply(m *Market) (string, error) {
	check := m.CanRecall
	if c.Anyway {
		check = m.CanRecallAnyway
	}
	h, err := m.company.Permitted(c.Hero, check)
	if err != nil {
		return "", err
	}
	if h.Standing = company.Active; c.Anyway {
		m.roster.Band(m.company.RangerOf(h)).Excuse()
	}
	return "Recall " + h.Name, nil
}

// CanRecall says why a hero cannot come back from reserve.
func (m *Market) CanRecall(h *company.Hero) error {
	if err := m.CanRecallAnyway(h); err != nil {
		return err
	}
	return m.canAfford(m.company.RangerOf(h), h.Name, m.roster.Member(h).Cost())
}

// CanRecallAnyway is CanRecall without regard to the budget.
func (m *Market) CanRecallAnyway(h *company.Hero) error {
	ranger := m.company.RangerOf(h)
	if h.Standing != company.Reserve {
		return text.Refuse("%s is not in reserve.", h.Name)
	}
	if ranger.Gone() {
		return text.Refuse("%s has no ranger to follow.", h.Name)
	}
	return m.canAddAnyway(ranger)
}

// SameCompany gives a ranger the survivors of his last mission, and reserves the rest.
type SameCompany struct {
	Ranger string `json:"ranger,omitempty"`
}

func (SameCompany) Verb() string { return "same-company" }

func (c SameCompany) Apply(m *Market) (string, error) {
	ranger, err := m.company.FindRanger(c.Ranger)
	if err != nil {
		return "", err
	}
	if err := m.CanSameCompany(ranger); err != nil {
		return "", err
	}
	for _, h := range m.company.Followers(ranger) {
		if slices.Contains(ranger.LastBand, h.ID) {
			h.Standing = company.Active
		} else if h.Lender != "" {
			h.GiveBack()
		} else if h.Guest == "" {
			h.Standing = company.Reserve
		}
	}
	return "Take the same company as last time", nil
}

// CanSameCompany says why a ranger cannot go back to his last mission's band.
func (m *Market) CanSameCompany(ranger *company.Hero) error {
	last := slice.Filter(m.company.Followers(ranger), func(h *company.Hero) bool { return slices.Contains(ranger.LastBand, h.ID) })
	now := m.roster.Band(ranger).Budget()
	then := m.roster.Budget(now.Allowance, last)
	away := slices.ContainsFunc(last, func(h *company.Hero) bool { return h.Standing == company.Reserve })
	switch err := m.roster.Band(ranger).CanReorganise(); {
	case err != nil:
		return err
	case len(last) == 0:
		return text.Refuse("%s has no companions from an earlier mission.", ranger.Name)
	case !away && now.Companions == len(last):
		return text.Refuse("%s already has the same company as last time.", ranger.Name)
	case then.Over():
		return text.Refuse("That was %s for %d points. %s can now take %d for %d.", text.Count(len(last), "companion"), then.Spent, ranger.Name, then.Limit, then.Total)
	}
	return nil
}
