package camp

import (
	"cmp"
	"fmt"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Market is where companions are hired, reserved, inherited and let go.
type Market struct {
	run     *scenario.Runner
	company *company.Company
	roster  *company.Roster
}

// Recruit hires a companion. An option, skill or spells left out stay owed.
type Recruit struct {
	Ranger     string   `json:"ranger,omitempty"`
	Type       string   `json:"type"`
	Name       string   `json:"name,omitempty"`
	Option     string   `json:"option,omitempty"`
	Skill      string   `json:"skill,omitempty"`
	ExtraSpell bool     `json:"extra_spell,omitempty"`
	Spells     []string `json:"spells,omitempty"`
	// Anyway hires one for whom the budget has no room.
	Anyway bool `json:"anyway,omitempty"`
}

func (Recruit) Verb() string { return "recruit" }

func (c Recruit) Apply(m *Market) (string, error) {
	ranger, err := m.company.FindRanger(c.Ranger)
	if err != nil {
		return "", err
	}
	h, err := m.roster.NamedCompanion(ranger, c.Type, c.Name)
	if err != nil {
		return "", err
	}
	profile := m.roster.Member(h).BaseProfile()
	barred := m.CanRecruit(ranger, profile, c.ExtraSpell)
	if c.Anyway {
		barred = m.CanRecruitAnyway(ranger, profile, c.ExtraSpell)
	}
	if barred != nil {
		return "", barred
	}
	h.ExtraSpell = c.ExtraSpell
	if err := cmp.Or(c.makeChoices(m, h), m.company.Enrol(h)); err != nil {
		return "", err
	}
	m.run.Journal.Tellf(sheet.LinePlain, "%s joins %s.", m.introduce(h), ranger.Name)
	if c.Anyway {
		m.roster.Band(ranger).Excuse()
	}
	return "Recruit " + h.Name, nil
}

func (c Recruit) makeChoices(m *Market, h *company.Hero) error {
	var option, skill, spells error
	if c.Option != "" {
		option = m.roster.Kit(h).ChooseOption(c.Option)
	}
	if c.Skill != "" {
		skill = m.roster.Member(h).Train(c.Skill)
	}
	if len(c.Spells) > 0 {
		spells = m.roster.Member(h).SetPreparedSpells(c.Spells)
	}
	return cmp.Or(option, skill, spells)
}

// introduce is a companion's name with its type: "Tam the Archer".
func (m *Market) introduce(h *company.Hero) string {
	if kind := m.roster.Member(h).BaseProfile().Name; kind != h.Name {
		return h.Name + " the " + kind
	}
	return "A new " + h.Name
}

// CanRecruit says why a ranger cannot hire a type of companion.
func (m *Market) CanRecruit(ranger *company.Hero, p *catalog.Profile, extraSpell bool) error {
	return cmp.Or(m.CanRecruitAnyway(ranger, p, extraSpell), m.canAfford(ranger, p.Name, p.Price(extraSpell)))
}

// CanRecruitAnyway is CanRecruit without regard to the budget.
func (m *Market) CanRecruitAnyway(ranger *company.Hero, p *catalog.Profile, extraSpell bool) error {
	if p.Guest {
		return text.Refuse("%s cannot be hired.", p.Name)
	}
	if extraSpell && p.ExtraSpellCost == 0 {
		return text.Refuse("%s has no extra spell to buy.", p.Name)
	}
	return m.canAddAnyway(ranger)
}

// mostOverLimit keeps a band to a size that a table and a sheet can hold.
const mostOverLimit = 20

func (m *Market) canAddAnyway(ranger *company.Hero) error {
	band := m.roster.Band(ranger)
	if band.Budget().Overspend().Companions >= mostOverLimit {
		return text.Refuse("A ranger can take at most %d companions over the limit.", mostOverLimit)
	}
	return band.CanReorganise()
}

// CanHire says why a ranger cannot take on any companion, whatever its price.
func (m *Market) CanHire(ranger *company.Hero) error {
	if err := m.roster.Band(ranger).CanReorganise(); err != nil {
		return err
	}
	if b := m.roster.Band(ranger).Budget(); b.Companions >= b.Limit {
		return text.Refuse("%s is at the limit of %s.", ranger.Name, text.Count(b.Limit, "companion"))
	}
	return nil
}

func (m *Market) canAfford(ranger *company.Hero, name string, cost int) error {
	if err := m.CanHire(ranger); err != nil {
		return err
	}
	b := m.roster.Band(ranger).Budget()
	if cost > b.Left() {
		return text.Refuse("%s costs %d recruitment points, and %s has %d left.", name, cost, ranger.Name, max(b.Left(), 0))
	}
	return nil
}

// TakeAnyway lets a band that is over budget set out on its next mission as it stands.
type TakeAnyway struct {
	Ranger string `json:"ranger,omitempty"`
}

func (TakeAnyway) Verb() string { return "take-anyway" }

// Check implements sheet.Checked.
func (c TakeAnyway) Check(m *Market) error {
	ranger, err := m.company.FindRanger(c.Ranger)
	if err != nil {
		return err
	}
	band := m.roster.Band(ranger)
	if err := band.CanReorganise(); err != nil || band.CheckBudget() != nil {
		return err
	}
	return text.Refuse("%s's company can set out as it is.", ranger.Name)
}

func (c TakeAnyway) Apply(m *Market) (string, error) {
	if err := c.Check(m); err != nil {
		return "", err
	}
	ranger, _ := m.company.FindRanger(c.Ranger)
	m.roster.Band(ranger).Excuse()
	return "Take " + ranger.Name + "'s company over budget", nil
}

// ExtraSpell buys or gives up a conjuror's third spell while reorganising.
type ExtraSpell struct {
	Hero string `json:"hero"`
	On   bool   `json:"on,omitempty"`
}

func (ExtraSpell) Verb() string { return "extra-spell" }

func (c ExtraSpell) Apply(m *Market) (string, error) {
	h, err := m.company.FindLiving(c.Hero)
	if err != nil {
		return "", err
	}
	if err := m.CanSetExtraSpell(h, c.On); err != nil {
		return "", err
	}
	h.ExtraSpell = c.On
	h.Spells = h.Spells[:min(len(h.Spells), m.roster.Member(h).SpellPicks())]
	return fmt.Sprintf("Give %s %s", h.Name, text.Count(m.roster.Member(h).SpellPicks(), "spell")), nil
}

// CanSetExtraSpell says why a companion's extra spell cannot be bought or given up.
func (m *Market) CanSetExtraSpell(h *company.Hero, on bool) error {
	ranger, cost := m.company.RangerOf(h), m.roster.Member(h).BaseProfile().ExtraSpellCost
	if cost == 0 {
		return text.Refuse("%s has no extra spell to buy.", h.Name)
	}
	if left := m.roster.Band(ranger).Budget().Left(); on && !h.ExtraSpell && h.Standing != company.Reserve && cost > left {
		return text.Refuse("Another spell costs %d recruitment points, and %s has %d left.", cost, ranger.Name, max(left, 0))
	}
	return m.roster.Band(ranger).CanReorganise()
}

// RecruitFor sets the budgets by a mission's own rules, until the company sets out. With no mission they are the usual ones.
type RecruitFor struct {
	Mission string `json:"mission,omitempty"`
}

func (RecruitFor) Verb() string { return "recruit-for" }

// Check implements sheet.Checked.
func (c RecruitFor) Check(m *Market) error {
	if c.Mission != "" && m.run.Library.Mission(text.ID(c.Mission)) == nil {
		return text.Refuse("There is no mission called %q.", text.Clip(c.Mission))
	}
	if m.company.OnMission {
		return text.Refuse("The budgets are fixed until the mission is over.")
	}
	return nil
}

func (c RecruitFor) Apply(m *Market) (string, error) {
	if err := c.Check(m); err != nil {
		return "", err
	}
	if m.company.RecruitingFor = text.ID(c.Mission); c.Mission == "" {
		return "Recruit for any mission", nil
	}
	return "Recruit for " + m.run.Library.Mission(m.company.RecruitingFor).Title, nil
}
