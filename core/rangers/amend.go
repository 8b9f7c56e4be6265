package rangers

import (
	"cmp"
	"fmt"
	"slices"
)

// Amend adds or removes an ability, a spell or an injury by hand. Give one of the three.
type Amend struct {
	Hero    string `json:"hero"`
	Ability string `json:"ability,omitempty"`
	Spell   string `json:"spell,omitempty"`
	Injury  string `json:"injury,omitempty"`
	Remove  bool   `json:"remove,omitempty"`
}

// Verb implements Command.
func (Amend) Verb() string { return "amend" }

// amendment is one entry in one of a hero's lists, and how often it may appear.
type amendment struct {
	list  *[]string
	entry About
	limit int
}

// Apply implements Command.
func (c Amend) Apply(s *Session) (string, error) {
	h, err := s.Company.findLiving(c.Hero)
	if err != nil {
		return "", err
	}
	a, err := c.target(s, h)
	if err != nil {
		return "", err
	}
	defer s.refit(h)
	has := occurrences(*a.list, a.entry.ID)
	switch {
	case c.Remove && has == 0:
		return "", refuse("%s does not have %s.", h.Name, a.entry.Name)
	case c.Remove:
		*a.list = withoutOne(*a.list, a.entry.ID)
		s.record(fmt.Sprintf("By hand: %s no longer has %s.", h.Name, a.entry.Name))
		return fmt.Sprintf("Remove %s from %s", a.entry.Name, h.Name), nil
	case has >= a.limit:
		return "", refuse("%s already has %s as often as it can count.", h.Name, a.entry.Name)
	case len(*a.list) >= maxEntries:
		return "", refuse("A list can hold at most %d entries.", maxEntries)
	}
	*a.list = append(*a.list, a.entry.ID)
	s.record(fmt.Sprintf("By hand: %s now has %s.", h.Name, a.entry.Name))
	return fmt.Sprintf("Add %s to %s", a.entry.Name, h.Name), nil
}

func (c Amend) target(s *Session, h *Hero) (amendment, error) {
	if occurrences([]string{c.Ability, c.Spell, c.Injury}, "") != 2 {
		return amendment{}, refuse("Name one ability, spell or injury.")
	}
	if c.Injury != "" {
		def, err := s.Catalog.Injuries.Find(c.Injury)
		if err != nil {
			return amendment{}, err
		}
		return amendment{&h.Injuries, def.About, max(def.Limit, 1)}, nil
	}
	index, a := s.Catalog.Abilities, amendment{list: &h.Abilities, limit: 1}
	if c.Spell != "" {
		index, a = s.Catalog.Spells, amendment{list: &h.Spells, limit: maxEntries}
	}
	typed := cmp.Or(c.Ability, c.Spell)
	if slices.Contains(*a.list, typed) {
		// Its content may have gone with a pack, and it must still be removable.
		a.entry = index.aboutOf(typed)
		return a, nil
	}
	def, err := index.Find(typed)
	if err == nil {
		a.entry = def.About
	}
	return a, err
}
