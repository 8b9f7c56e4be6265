package camp

import (
	"cmp"

	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Lend has a companion follow another ranger, who pays for him, until the next mission ends.
// Naming his own ranger gives him back.
type Lend struct {
	Hero string `json:"hero"`
	To   string `json:"to"`
}

func (Lend) Verb() string { return "lend" }

// Check implements sheet.Checked.
func (c Lend) Check(m *Market) error {
	h, noHero := m.company.FindLiving(c.Hero)
	to, noRanger := m.company.FindRanger(c.To)
	if err := cmp.Or(noHero, noRanger); err != nil {
		return err
	}
	from := m.company.RangerOf(h)
	switch {
	case h.IsRanger() || h.Guest != "":
		return text.Refuse("Only a hired companion can be lent.")
	case m.company.OwnerOf(h).Gone():
		return text.Refuse("%s has no living ranger to lend them.", h.Name)
	case to == from:
		return text.Refuse("%s already follows %s.", h.Name, to.Name)
	}
	err := m.roster.BetweenGames()
	if h.Standing != company.Reserve {
		err = m.roster.Band(from).CanReorganise()
	}
	if err != nil || to.ID == h.Lender {
		return err
	}
	return m.canAfford(to, h.Name, m.roster.Member(h).Cost())
}

func (c Lend) Apply(m *Market) (string, error) {
	if err := c.Check(m); err != nil {
		return "", err
	}
	h, _ := m.company.FindLiving(c.Hero)
	to, _ := m.company.FindRanger(c.To)
	owner := m.company.OwnerOf(h)
	if to == owner {
		if h.GiveBack(); m.CanRecall(h) == nil {
			h.Standing = company.Active
		}
		m.run.Journal.Tellf(sheet.LinePlain, "%s goes back to %s.", h.Name, owner.Name)
		return "Give " + h.Name + " back", nil
	}
	h.Lender, h.Ranger, h.Standing = owner.ID, to.ID, company.Active
	m.run.Journal.Tellf(sheet.LinePlain, "%s lends %s to %s for a mission.", owner.Name, h.Name, to.Name)
	return "Lend " + h.Name + " to " + to.Name, nil
}

// notBorrowed refuses what only a companion's own ranger may do with him.
func (m *Market) notBorrowed(h *company.Hero) error {
	if h.Lender != "" {
		return text.Refuse("%s is on loan from %s, and must be given back first.", h.Name, m.company.OwnerOf(h).Name)
	}
	return nil
}
