package warband

import (
	"cmp"
	"slices"

	"rangerbook/core/text"
)

// ownList is the list that holds the players' own profiles, open to every side.
const ownList = "own"

// profile is a profile as this campaign has it. One that is unknown has only a name.
func (s *Session) profile(id string) Profile {
	if own := first(s.State.Profiles, func(p *Profile) bool { return p.ID == id }); own != nil {
		p := *own
		p.list = ownList
		return p
	}
	p, known := s.Catalog.profiles[id]
	if !known {
		return Profile{ID: id, Name: text.Title(id)}
	}
	if v := first(s.rules().Variants, func(v *Variant) bool { return v.Profile == id }); v != nil {
		p.Name, p.Cost = cmp.Or(v.Name, p.Name), cmp.Or(v.Cost, p.Cost)
		p.Traits = slices.DeleteFunc(slices.Clone(p.Traits), func(t string) bool { return t == v.Without })
		if v.Stats != nil {
			p.Stats = v.Stats
		}
	}
	return p
}

// lists is the game's lists, and the players' own if they have any.
func (s *Session) lists() []List {
	if len(s.State.Profiles) == 0 {
		return s.Catalog.Lists
	}
	return append(slices.Clone(s.Catalog.Lists), List{ID: ownList, Name: "Your own", Profiles: s.State.Profiles})
}

func (s *Session) isUnique(p Profile) bool {
	return slices.ContainsFunc(p.Traits, func(t string) bool { return s.Catalog.trait(t).Unique })
}

func (s *Session) isRare(p Profile) bool {
	return slices.ContainsFunc(p.Traits, func(t string) bool { return s.Catalog.trait(t).Rare })
}

func (s *Session) traits(m *Model) []string {
	traits := slices.Concat(s.profile(m.Profile).Traits, m.Marks)
	for _, gain := range m.Advances {
		if gain.Trait != "" {
			traits = append(traits, gain.Trait)
		}
	}
	return traits
}

// tags is everything by which content can pick a model out.
func (s *Session) tags(m *Model) []string {
	if role := s.Catalog.role(m.Role); role != nil {
		return append([]string{role.ID}, role.Tags...)
	}
	return slices.Concat([]string{m.Profile}, s.profile(m.Profile).Tags, s.traits(m))
}

func (s *Session) is(m *Model, tag string) bool { return slices.Contains(s.tags(m), tag) }

func (s *Session) countTagged(models []Model, tag string) int {
	return len(slices.DeleteFunc(slices.Clone(models), func(m Model) bool { return !s.is(&m, tag) }))
}
