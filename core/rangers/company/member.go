package company

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Member is a hero bound to the catalog, who knows his own numbers.
type Member struct {
	*Hero
	catalog *catalog.Catalog
	company *Company
	figures *Figures
}

// Rules is the hero's own, which for a visitor may not be the campaign's.
func (h Member) Rules() *ruleset.Ruleset { return h.catalog.Rules }

// Catalog is the content as the hero's own rules have it.
func (h Member) Catalog() *catalog.Catalog { return h.catalog }

// Kit is what the hero carries.
func (h Member) Kit() Kit { return Kit{h.Hero, h.BaseProfile(), h.catalog, h} }

// Progresses reports whether a hero earns progression points.
func (h Member) Progresses() bool {
	return !h.IsRanger() && (h.Guest == "" || slices.Contains(h.company.Career.Staying, h.ID))
}

// SpellPicks is how many spells a companion chooses before each scenario.
func (h Member) SpellPicks() int {
	if h.ExtraSpell {
		return h.BaseProfile().SpellPicks + 1
	}
	return h.BaseProfile().SpellPicks
}

// SetPreparedSpells replaces a conjuror's spells. Any left unpicked stay owed.
func (h Member) SetPreparedSpells(spells []string) error {
	picks := h.SpellPicks()
	if picks == 0 {
		return text.Refuse("%s does not choose spells before a scenario.", h.Name)
	}
	if len(spells) > picks {
		return text.Refuse("%s can prepare only %s.", h.Name, text.Count(picks, "spell"))
	}
	ids, err := catalog.ExactIDs(h.catalog.Spells, spells)
	if err != nil {
		return err
	}
	h.Spells = nil
	for _, id := range ids {
		err = cmp.Or(err, h.Limits().CanTake(catalog.PartSpell, id))
		h.Spells = append(h.Spells, id)
	}
	return err
}

// OpeningHealth is what the hero would start the next game on, with these wounds.
func (h Member) OpeningHealth(wounds int) stat.Value {
	v := stat.Value{ID: catalog.Health, Name: "Starting Health", Parts: []stat.Part{{Source: "full Health", By: float64(h.MaxHealth()), Innate: true}}}
	if wounds > 0 {
		v.Parts = append(v.Parts, stat.Part{Source: "unhealed wounds", By: float64(-wounds)})
	}
	v.Parts = append(v.Parts, h.figures.run.Library.StatusParts(h.Conditions, catalog.ToOpeningHealth)...)
	return v
}

// Train gives a recruit its bonus in one skill.
func (h Member) Train(typed string) error {
	skill, err := h.catalog.Skills.Find(typed)
	if err != nil {
		return err
	}
	if !h.BaseProfile().MayRoll(skill.ID) {
		return text.Refuse("%s can never roll %s, so the bonus would be wasted.", h.Name, skill.Name)
	}
	if err := h.Limits().CanRaise(skill.ID, h.catalog.Rules.Recruitment.SkillBonus); err != nil {
		return err
	}
	h.Trained = true
	h.AddGain("recruited", skill.ID, float64(h.catalog.Rules.Recruitment.SkillBonus))
	return nil
}

// BaseProfile is the profile that a hero starts from, with his own traits among its tags.
func (h Member) BaseProfile() *catalog.Profile {
	p := h.catalog.Ranger
	if !h.IsRanger() {
		p = h.catalog.Profile(h.Profile)
	}
	if len(h.Traits) == 0 {
		return p
	}
	own := *p
	own.Tags = slices.Concat(p.Tags, h.Traits)
	return &own
}

// Nature is what the hero's archetype or profile, and his traits, give and deny him.
func (h Member) Nature() catalog.Nature { return h.catalog.NatureOf(h.BaseProfile()) }

// IsAnimal reports whether a hero is a hound, a raptor or the like.
func (h Member) IsAnimal() bool { return h.BaseProfile().Is(catalog.TagAnimal) }

// Value is a hero's stat or skill with everything that bears on it.
func (h Member) Value(id string) stat.Value {
	v := h.OwnValue(id)
	v.Parts = slices.Concat(v.Parts, h.Kit().Parts(id), h.powerParts(id),
		h.injuryParts(id), h.bandParts(id), h.figures.statusParts(h.Hero, id))
	return h.figures.floored(h.figures.Of(h.Hero), v)
}

// OwnValue is the profile with the hero's gains and corrections, and nothing carried or suffered.
func (h Member) OwnValue(id string) stat.Value {
	v := h.catalog.ProfileValue(h.BaseProfile(), id)
	for _, g := range h.Gains {
		if g.To == id {
			v.Parts = append(v.Parts, stat.Part{Source: g.Source, By: g.By, Innate: !g.Correction})
		}
	}
	return v
}

// MaxHealth is a hero's Health when unhurt.
func (h Member) MaxHealth() int { return max(int(h.Value(catalog.Health).Effective()), 0) }

// Will is the number by which rangers take their turns.
func (h Member) Will() float64 { return h.Value(catalog.Will).Effective() }

// AllSpells lists a hero's casts for one scenario, the profile's fixed spells first.
func (h Member) AllSpells() []string { return append(h.Nature().All().Spells, h.Spells...) }

// AllAbilities is AllSpells for heroic abilities.
func (h Member) AllAbilities() []string { return append(h.Nature().All().Abilities, h.Abilities...) }

func (h Member) powerParts(id string) []stat.Part {
	var parts []stat.Part
	add := func(index catalog.Index[catalog.PowerDef], known []string) {
		for i, power := range known {
			if def, ok := index.Get(power); ok && slices.Index(known, power) == i {
				parts = append(parts, stat.Parts(def.Name, id, def.Modifiers)...)
			}
		}
	}
	add(h.catalog.Abilities, h.AllAbilities())
	add(h.catalog.Spells, h.AllSpells())
	return parts
}

// bandParts is what a ranger's companions do for him, once for each type.
func (h Member) bandParts(id string) []stat.Part {
	if !h.IsRanger() {
		return nil
	}
	var parts []stat.Part
	for _, companion := range h.company.Heroes {
		if companion.Ranger == h.ID && companion.Standing == Active {
			p := h.catalog.Profile(companion.Profile)
			parts = slice.AppendNew(parts, stat.Parts(p.Name, id, p.RangerModifiers)...)
		}
	}
	return parts
}

// Cost is a companion's price in recruitment points.
func (h Member) Cost() int { return h.BaseProfile().Price(h.ExtraSpell) }
