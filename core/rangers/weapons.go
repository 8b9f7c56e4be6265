package rangers

import (
	"cmp"
	"slices"

	"rangerbook/core/stat"
)

// Weapon is one way to attack.
type Weapon struct {
	Item        string // the carried item's id, if it is one
	Def         string
	Name        string
	Range       int // 0 in hand-to-hand combat
	Damage      int
	DamageTaken int
	Magic       bool
	// Modifiers apply while it is in use, on top of Value.
	Modifiers []stat.Modifier
}

var unarmed = Weapon{Name: "Unarmed", Damage: -2, Modifiers: []stat.Modifier{{To: Fight, By: -2}}}

func (g Gear) weapon(wielder *Profile) Weapon {
	w := Weapon{Item: g.Item, Def: g.Def.ID, Name: g.Def.Name, Magic: g.Def.Magic || wielder.Magic}
	for _, m := range g.Def.Modifiers {
		if m.To == Fight || m.To == Shoot {
			w.Modifiers = append(w.Modifiers, m)
		}
	}
	return w
}

// MeleeWeapons lists a hero's ways to fight, the hardest-hitting first. It is never empty.
func (s *Session) MeleeWeapons(h *Hero) []Weapon {
	p, gear := s.ProfileOf(h), s.unthrown(h)
	if p.Is(TagAnimal) {
		return []Weapon{s.Catalog.CreatureMelee(p)}
	}
	if weapons := meleeWeapons(gear, p, false); len(weapons) > 0 {
		return weapons
	}
	if weapons := meleeWeapons(slices.Concat(s.improvised(h), gear), p, true); len(weapons) > 0 {
		return weapons[:1]
	}
	return []Weapon{unarmed}
}

// unthrown is a hero's gear, less the knives thrown in this game.
func (s *Session) unthrown(h *Hero) []Gear {
	return slices.DeleteFunc(s.Gear(h), func(g Gear) bool {
		return g.Def.Refreshes && occurrences(s.night().Spent[h.ID], gearKey(g.Item, g.Def.ID)) >= g.Def.Uses
	})
}

func (s *Session) improvised(h *Hero) []Gear {
	var ids []string
	for _, skill := range s.Catalog.Skills.All() {
		if skill.Improvises != "" && s.ownValue(h, skill.ID).Effective() >= float64(skill.ImprovisesAt) {
			ids = append(ids, skill.Improvises)
		}
	}
	return s.Catalog.profileGear(ids)
}

func meleeWeapons(gear []Gear, wielder *Profile, desperate bool) []Weapon {
	var weapons []Weapon
	for _, g := range gear {
		if melee := cmp.Or(g.Def.Melee, g.Base.Melee); melee != nil && (desperate || !melee.LastResort) {
			w := g.weapon(wielder)
			w.Damage, w.DamageTaken = melee.Damage, melee.DamageTaken
			weapons = append(weapons, w)
		}
	}
	slices.SortStableFunc(weapons, func(a, b Weapon) int {
		return cmp.Or(b.Damage-a.Damage, len(b.Modifiers)-len(a.Modifiers))
	})
	return weapons
}

// MissileWeapons lists what a hero can shoot or throw, given ammunition for it.
func (s *Session) MissileWeapons(h *Hero) []Weapon {
	return missileWeapons(s.unthrown(h), s.ProfileOf(h))
}

func missileWeapons(gear []Gear, wielder *Profile) []Weapon {
	var weapons []Weapon
	for _, g := range gear {
		if missile := cmp.Or(g.Def.Missile, g.Base.Missile); missile != nil && hasAmmunition(gear, missile) {
			w := g.weapon(wielder)
			w.Range, w.Damage = missile.Range, missile.Damage
			weapons = append(weapons, w)
		}
	}
	if m := wielder.Missile; m != nil {
		weapons = append(weapons, Weapon{Name: "Natural missile", Range: m.Range, Damage: m.Damage, Magic: wielder.Magic})
	}
	return weapons
}

func hasAmmunition(gear []Gear, missile *Missile) bool {
	return missile.Needs == "" || slices.ContainsFunc(gear, func(g Gear) bool {
		return g.Base.ID == missile.Needs || g.Def.Ammo != nil
	})
}

// CreatureMelee is how a creature fights: with its best weapon, or tooth and claw.
func (c *Catalog) CreatureMelee(p *Profile) Weapon {
	if weapons := meleeWeapons(c.profileGear(p.Gear), p, true); len(weapons) > 0 {
		return weapons[0]
	}
	return Weapon{Name: "Natural weapons", Magic: p.Magic}
}

// CreatureMissiles lists what a creature can shoot or throw.
func (c *Catalog) CreatureMissiles(p *Profile) []Weapon {
	return missileWeapons(c.profileGear(p.Gear), p)
}
