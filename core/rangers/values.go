package rangers

import (
	"slices"

	"rangerbook/core/stat"
)

// The six stats, and the two recruitment figures that modifiers can also aim at.
const (
	Move   = "move"
	Fight  = "fight"
	Shoot  = "shoot"
	Armour = "armour"
	Will   = "will"
	Health = "health"

	BaseRecruitment = "base-recruitment"
	Recruitment     = "recruitment" // the total, after the party's size
)

// StatIDs lists the stats in the order of a stat line.
var StatIDs = []string{Move, Fight, Shoot, Armour, Will, Health}

var rangerProfile = &Profile{
	About: About{ID: "ranger", Name: "Ranger", Page: 16},
	Stats: map[string]float64{Move: 6, Fight: 2, Shoot: 1, Armour: 10, Will: 4, Health: 18, BaseRecruitment: 100},
}

// IsValue reports whether a modifier can aim at an id.
func (c *Catalog) IsValue(id string) bool {
	_, skill := c.Skills.Get(id)
	return skill || slices.Contains(StatIDs, id) || id == BaseRecruitment || id == Recruitment
}

// ValueName is the name of a stat or skill.
func (c *Catalog) ValueName(id string) string { return c.Skills.Name(id) }

// ProfileValue is a stat or skill as a profile prints it. It has no parts if
// the profile lacks it.
func (c *Catalog) ProfileValue(p *Profile, id string) stat.Value {
	unsigned := id == Move || id == Armour || id == Health || id == BaseRecruitment
	v := stat.Value{ID: id, Name: c.ValueName(id), Signed: !unsigned}
	if base, ok := p.Stats[id]; ok {
		v.Parts = append(v.Parts, stat.Part{Source: "base", By: base, Innate: true})
	}
	if ranks, ok := p.Skills[id]; ok {
		v.Parts = append(v.Parts, stat.Part{Source: p.Name, By: float64(ranks), Innate: true})
	}
	v.Parts = append(v.Parts, stat.Parts(p.Name, id, p.Modifiers)...)
	return v
}

// ProfileOf is the profile that a hero starts from. Rangers share one.
func (s *Session) ProfileOf(h *Hero) *Profile {
	if h.IsRanger() {
		return rangerProfile
	}
	return s.Catalog.Profile(h.Profile)
}

// IsAnimal reports whether a hero is a hound, a raptor or the like.
func (s *Session) IsAnimal(h *Hero) bool { return s.ProfileOf(h).Is(TagAnimal) }

// Value is a hero's stat or skill with everything that bears on it.
func (s *Session) Value(h *Hero, id string) stat.Value {
	v := s.ownValue(h, id)
	v.Parts = slices.Concat(v.Parts, s.gearParts(h, id), s.powerParts(h, id),
		s.injuryParts(h, id), s.bandParts(h, id), s.conditionParts(h, id))
	return v
}

// ownValue is the profile with the hero's gains and corrections, and nothing carried or suffered.
func (s *Session) ownValue(h *Hero, id string) stat.Value {
	v := s.Catalog.ProfileValue(s.ProfileOf(h), id)
	for _, g := range h.Gains {
		if g.To == id {
			v.Parts = append(v.Parts, stat.Part{Source: g.Source, By: g.By, Innate: !g.Correction})
		}
	}
	return v
}

// MaxHealth is a hero's Health when unhurt.
func (s *Session) MaxHealth(h *Hero) int { return max(int(s.Value(h, Health).Effective()), 0) }

// MayRoll reports whether a hero may choose to roll a stat or skill.
func (s *Session) MayRoll(h *Hero, id string) bool { return s.ProfileOf(h).mayRoll(id) }

func (p *Profile) mayRoll(id string) bool {
	return len(p.PermittedSkills) == 0 || slices.Contains(StatIDs, id) || slices.Contains(p.PermittedSkills, id)
}

// SpellsOf lists a hero's casts for one scenario, the profile's fixed spells first.
func (s *Session) SpellsOf(h *Hero) []string { return slices.Concat(s.ProfileOf(h).Spells, h.Spells) }

// IsCaster reports whether a hero knows any spell, or picks some before each game.
func (s *Session) IsCaster(h *Hero) bool {
	return len(s.SpellsOf(h)) > 0 || s.ProfileOf(h).SpellPicks > 0
}

func (s *Session) powerParts(h *Hero, id string) []stat.Part {
	var parts []stat.Part
	add := func(index Index[PowerDef], known []string) {
		for i, power := range known {
			if def, ok := index.Get(power); ok && slices.Index(known, power) == i {
				parts = append(parts, stat.Parts(def.Name, id, def.Modifiers)...)
			}
		}
	}
	add(s.Catalog.Abilities, h.Abilities)
	add(s.Catalog.Spells, h.Spells)
	return parts
}

// bandParts is what a ranger's companions do for him, once for each type.
func (s *Session) bandParts(h *Hero, id string) []stat.Part {
	if !h.IsRanger() {
		return nil
	}
	var parts []stat.Part
	for _, companion := range s.Company.Heroes {
		if companion.Ranger == h.ID && companion.Standing == Active {
			p := s.ProfileOf(companion)
			parts = appendNew(parts, stat.Parts(p.Name, id, p.RangerModifiers))
		}
	}
	return parts
}

// appendNew adds the parts not there already: identical sources do not stack.
func appendNew(parts, more []stat.Part) []stat.Part {
	for _, part := range more {
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}
