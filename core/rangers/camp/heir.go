package camp

import (
	"cmp"

	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// CanInherit says why a ranger cannot take on a fallen ranger's companion.
func (m *Market) CanInherit(heir *company.Hero) error {
	if heir.Played {
		return text.Refuse("Only a new ranger can inherit a companion, and %s has played.", heir.Name)
	}
	if m.company.Inherited(heir) {
		return text.Refuse("%s has already inherited a companion.", heir.Name)
	}
	return m.roster.BetweenGames()
}

// Inherit gives a new ranger one of a fallen ranger's companions. The others withdraw.
type Inherit struct {
	Ranger    string `json:"ranger,omitempty"`
	Companion string `json:"companion"`
}

func (Inherit) Verb() string { return "inherit" }

func (c Inherit) Apply(m *Market) (string, error) {
	heir, noHeir := m.company.FindRanger(c.Ranger)
	h, err := m.company.FindLiving(c.Companion)
	if err := cmp.Or(noHeir, err); err != nil {
		return "", err
	}
	fallen := m.company.RangerOf(h)
	if !fallen.Gone() || h.Guest != "" {
		return "", text.Refuse("%s is not the companion of a fallen ranger.", h.Name)
	}
	if err := m.CanInherit(heir); err != nil {
		return "", err
	}
	fallen.Heir, h.Ranger, h.Standing = heir.ID, heir.ID, company.Reserve
	if m.CanRecall(h) == nil {
		h.Standing = company.Active
	}
	m.run.Journal.Tellf(sheet.LinePlain, "%s, who served %s, now follows %s.", h.Name, fallen.Name, heir.Name)
	m.disband(fallen)
	return "Inherit " + h.Name, nil
}

// Disband lets all of a fallen ranger's companions withdraw, with no heir.
type Disband struct {
	Ranger string `json:"ranger"`
}

func (Disband) Verb() string { return "disband-company" }

func (c Disband) Apply(m *Market) (string, error) {
	fallen, err := company.FindHero(slice.Filter(m.company.Fallen(), (*company.Hero).IsRanger), c.Ranger, "fallen ranger")
	if err := cmp.Or(err, m.roster.BetweenGames()); err != nil {
		return "", err
	}
	m.disband(fallen)
	return "Disband " + fallen.Name + "'s company", nil
}

func (m *Market) disband(fallen *company.Hero) {
	for _, h := range m.company.Followers(fallen) {
		m.run.Journal.Tell(sheet.LinePlain, h.Name+" withdraws.")
		m.roster.SeeOff(h)
	}
}
