package camp

import (
	"cmp"

	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
)

// Dismiss sends a hero away for good. A ranger who has played retires, and a
// visitor goes home with his band.
type Dismiss struct {
	Hero string `json:"hero"`
}

func (Dismiss) Verb() string { return "dismiss" }

func (c Dismiss) Apply(m *Market) (string, error) {
	h, err := m.company.Permitted(c.Hero, m.CanDismiss)
	if err != nil {
		return "", err
	}
	if h.IsRanger() && h.Played && !h.IsVisitor() {
		m.company.Bury(h, company.Retired, 0)
		m.run.Journal.Tell(sheet.LinePlain, h.Name+" retires.")
		m.roster.StoreFinds(h)
		return "Retire " + h.Name, nil
	}
	m.run.Journal.Tell(sheet.LinePlain, h.Name+" leaves the company.")
	m.company.EndLoans(h, true)
	for _, leaver := range append(m.company.Followers(h), h) {
		if !h.IsVisitor() {
			m.roster.StoreFinds(leaver)
		} else if leaver.Guest == "" {
			leaver.Papers().SentHome = leaver.Standing
		}
		m.roster.SeeOff(leaver)
	}
	return "Dismiss " + h.Name, nil
}

// CanDismiss says why a hero cannot be sent away just now.
func (m *Market) CanDismiss(h *company.Hero) error {
	if h.IsRanger() || h.Guest != "" || h.Standing == company.Reserve {
		return m.roster.BetweenGames()
	}
	return cmp.Or(m.roster.Band(m.company.RangerOf(h)).CanReorganise(), m.notBorrowed(h))
}

// Attend says whether a ranger and his band are at the table tonight.
type Attend struct {
	Ranger string `json:"ranger"`
	Absent bool   `json:"absent,omitempty"`
}

func (Attend) Verb() string { return "attend" }

func (c Attend) Apply(m *Market) (string, error) {
	ranger, err := m.company.FindRanger(c.Ranger)
	if err := cmp.Or(err, m.roster.BetweenGames()); err != nil {
		return "", err
	}
	if c.Absent {
		ranger.Standing = company.Absent
		return ranger.Name + " sits out", nil
	}
	ranger.Standing = company.Active
	if m.company.OnMission {
		if err := m.roster.Band(ranger).CheckBudget(); err != nil {
			return "", err
		}
		m.roster.Band(ranger).SetOut()
	}
	return ranger.Name + " joins the party", nil
}
