package rangers

import (
	"cmp"
	"fmt"

	"rangerbook/core/text"
)

// Recruit hires a companion. An option, skill or spells left out stay owed.
type Recruit struct {
	Ranger     string   `json:"ranger,omitempty"`
	Type       string   `json:"type"`
	Name       string   `json:"name,omitempty"`
	Option     string   `json:"option,omitempty"`
	Skill      string   `json:"skill,omitempty"`
	ExtraSpell bool     `json:"extra_spell,omitempty"`
	Spells     []string `json:"spells,omitempty"`
}

// Verb implements Command.
func (Recruit) Verb() string { return "recruit" }

// Apply implements Command.
func (c Recruit) Apply(s *Session) (string, error) {
	ranger, err := s.Company.FindRanger(c.Ranger)
	if err != nil {
		return "", err
	}
	h, err := s.namedCompanion(ranger, c.Type, c.Name)
	if err != nil {
		return "", err
	}
	profile := s.ProfileOf(h)
	if err := s.CanRecruit(ranger, profile, c.ExtraSpell); err != nil {
		return "", err
	}
	h.ExtraSpell = c.ExtraSpell
	if err := cmp.Or(c.makeChoices(s, h), s.Company.enrol(h)); err != nil {
		return "", err
	}
	s.record(fmt.Sprintf("%s joins %s.", s.introduce(h), ranger.Name))
	return "Recruit " + h.Name, nil
}

func (c Recruit) makeChoices(s *Session, h *Hero) error {
	var option, skill, spells error
	if c.Option != "" {
		option = s.chooseOption(h, c.Option)
	}
	if c.Skill != "" {
		skill = s.train(h, c.Skill)
	}
	if len(c.Spells) > 0 {
		spells = s.SetPreparedSpells(h, c.Spells)
	}
	return cmp.Or(option, skill, spells)
}

// namedCompanion makes a companion, not yet enrolled, from what a player typed.
func (s *Session) namedCompanion(ranger *Hero, kind, name string) (*Hero, error) {
	profile, err := s.Catalog.Companions.Find(kind)
	if err != nil {
		return nil, err
	}
	if name != "" {
		if name, err = s.availableName(name, nil); err != nil {
			return nil, err
		}
	}
	return s.newCompanion(ranger, profile.ID, name), nil
}

// introduce is a companion's name with its type: "Tam the Archer".
func (s *Session) introduce(h *Hero) string {
	if kind := s.ProfileOf(h).Name; kind != h.Name {
		return h.Name + " the " + kind
	}
	return "A new " + h.Name
}

// Recruitable lists the companion types that can be hired.
func (c *Catalog) Recruitable() []*Profile {
	var profiles []*Profile
	for _, p := range c.Companions.All() {
		if !p.Guest {
			profiles = append(profiles, p)
		}
	}
	return profiles
}

// CanRecruit says why a ranger cannot hire a type of companion.
func (s *Session) CanRecruit(ranger *Hero, p *Profile, extraSpell bool) error {
	if p.Guest {
		return refuse("%s cannot be hired.", p.Name)
	}
	if extraSpell && p.ExtraSpellCost == 0 {
		return refuse("%s has no extra spell to buy.", p.Name)
	}
	return s.canAfford(ranger, p.Name, p.price(extraSpell))
}

func (p *Profile) price(extraSpell bool) int {
	if extraSpell {
		return p.Cost + p.ExtraSpellCost
	}
	return p.Cost
}

// CanReorganise says why a ranger's band cannot change just now.
func (s *Session) CanReorganise(ranger *Hero) error {
	if _, setOut := s.Company.Frozen[ranger.ID]; setOut {
		return refuse("%s is on a mission. Companions can change once it is over.", ranger.Name)
	}
	return s.betweenGames()
}

// CanHire says why a ranger cannot take on any companion, whatever its price.
func (s *Session) CanHire(ranger *Hero) error {
	if err := s.CanReorganise(ranger); err != nil {
		return err
	}
	if b := s.Budget(ranger); b.Companions >= b.Limit {
		return refuse("%s is at the limit of %s.", ranger.Name, text.Count(b.Limit, "companion"))
	}
	return nil
}

func (s *Session) canAfford(ranger *Hero, name string, cost int) error {
	if err := s.CanHire(ranger); err != nil {
		return err
	}
	b := s.Budget(ranger)
	if cost > b.Left() {
		return refuse("%s costs %d recruitment points, and %s has %d left.", name, cost, ranger.Name, max(b.Left(), 0))
	}
	return nil
}

// ExtraSpell buys or gives up a conjuror's third spell while reorganising.
type ExtraSpell struct {
	Hero string `json:"hero"`
	On   bool   `json:"on,omitempty"`
}

// Verb implements Command.
func (ExtraSpell) Verb() string { return "extra-spell" }

// Apply implements Command.
func (c ExtraSpell) Apply(s *Session) (string, error) {
	h, err := s.Company.findLiving(c.Hero)
	if err != nil {
		return "", err
	}
	if err := s.CanSetExtraSpell(h, c.On); err != nil {
		return "", err
	}
	h.ExtraSpell = c.On
	h.Spells = h.Spells[:min(len(h.Spells), s.SpellPicks(h))]
	return fmt.Sprintf("Give %s %s", h.Name, text.Count(s.SpellPicks(h), "spell")), nil
}

// CanSetExtraSpell says why a companion's extra spell cannot be bought or given up.
func (s *Session) CanSetExtraSpell(h *Hero, on bool) error {
	ranger, cost := s.Company.RangerOf(h), s.ProfileOf(h).ExtraSpellCost
	if cost == 0 {
		return refuse("%s has no extra spell to buy.", h.Name)
	}
	if left := s.Budget(ranger).Left(); on && !h.ExtraSpell && h.Standing != Reserve && cost > left {
		return refuse("Another spell costs %d recruitment points, and %s has %d left.", cost, ranger.Name, max(left, 0))
	}
	return s.CanReorganise(ranger)
}
