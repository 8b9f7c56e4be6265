package company

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
)

// MeleeWeapons lists a hero's ways to fight, the hardest-hitting first. It is never empty.
func (h Member) MeleeWeapons() []catalog.Weapon {
	p, gear := h.BaseProfile(), h.unthrown()
	if p.Is(catalog.TagAnimal) {
		return []catalog.Weapon{h.catalog.CreatureMelee(p)}
	}
	if weapons := catalog.MeleeWeapons(gear, p, false); len(weapons) > 0 {
		return weapons
	}
	if weapons := catalog.MeleeWeapons(slices.Concat(h.improvised(), gear), p, true); len(weapons) > 0 {
		return weapons[:1]
	}
	return []catalog.Weapon{catalog.Unarmed}
}

// unthrown is a hero's gear, less the knives thrown in this game.
func (h Member) unthrown() []catalog.Gear {
	return slices.DeleteFunc(h.Kit().Gear(), func(g catalog.Gear) bool {
		return g.Def.Refreshes && slice.Count(h.company.Career.Current.Spent[h.ID], g.Key()) >= g.Def.Uses
	})
}

func (h Member) improvised() []catalog.Gear {
	var ids []string
	for _, skill := range h.catalog.Skills.All() {
		if skill.Improvises != "" && h.OwnValue(skill.ID).Effective() >= float64(skill.ImprovisesAt) {
			ids = append(ids, skill.Improvises)
		}
	}
	return h.catalog.ProfileGear(ids)
}

// MissileWeapons lists what a hero can shoot or throw, given ammunition for it.
func (h Member) MissileWeapons() []catalog.Weapon {
	return catalog.MissileWeapons(h.unthrown(), h.BaseProfile())
}
