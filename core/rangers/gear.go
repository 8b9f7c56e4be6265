package rangers

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/stat"
)

// Gear is something that a hero has and can use.
type Gear struct {
	Item string // the carried item's id; empty for a profile's own gear
	Def  *ItemDef
	Base *ItemDef // the basic item it is a version of, or Def itself
}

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

// issued lists the gear that comes with a hero's profile.
func (s *Session) issued(h *Hero) []string {
	gear := s.ProfileOf(h).Gear
	if h.Option == "" {
		return gear
	}
	return append([]string{h.Option}, gear...)
}

// CanUse says why a hero would get nothing from an item, even if able to carry it.
func (s *Session) CanUse(h *Hero, def *ItemDef) error {
	if def.CastersOnly && !s.IsCaster(h) {
		return refuse("Only a spellcaster can use %s.", def.Name)
	}
	base := s.Catalog.BaseOf(def)
	if h.IsRanger() || base.Kind != KindBasic || base.Anyone {
		return nil
	}
	if slices.Contains(s.issued(h), base.ID) || slices.Contains(s.ProfileOf(h).MayUse, base.ID) {
		return nil
	}
	return refuse("%s can carry %s but is not trained to use it.", h.Name, def.Name)
}

// Gear lists what a hero can use: carried items, then the profile gear that none replaces.
func (s *Session) Gear(h *Hero) []Gear {
	var gear []Gear
	for _, item := range h.Items {
		if def := s.Catalog.Item(item.Def); s.CanUse(h, def) == nil {
			gear = append(gear, Gear{Item: item.ID, Def: def, Base: s.Catalog.BaseOf(def)})
		}
	}
	for _, own := range s.Catalog.profileGear(s.issued(h)) {
		if !slices.ContainsFunc(gear, func(g Gear) bool { return g.Def.Base == own.Def.ID }) {
			gear = append(gear, own)
		}
	}
	return gear
}

func (c *Catalog) profileGear(ids []string) []Gear {
	gear := make([]Gear, len(ids))
	for i, id := range ids {
		def := c.Item(id)
		gear[i] = Gear{Def: def, Base: c.BaseOf(def)}
	}
	return gear
}

// gearParts is what carried items do to a stat or skill. A companion's profile
// already counts its armour, so only a ranger gains from the basic item itself.
func (s *Session) gearParts(h *Hero, id string) []stat.Part {
	var parts []stat.Part
	for _, item := range h.Items {
		def := s.Catalog.Item(item.Def)
		base := s.Catalog.BaseOf(def)
		var own []stat.Part
		if base.Kind == KindBasic && !slices.Contains(s.ProfileOf(h).Gear, base.ID) {
			own = stat.Parts(def.Name, id, base.Modifiers)
		}
		if def.Kind != KindBasic {
			own = append(own, wieldedParts(def, base, id)...)
		}
		if len(own) > 0 && s.CanUse(h, def) == nil {
			parts = appendNew(parts, own)
		}
	}
	return parts
}

// wieldedParts keeps a weapon's Fight and Shoot bonuses out of the headline figure.
func wieldedParts(def, base *ItemDef, id string) []stat.Part {
	parts := stat.Parts(def.Name, id, def.Modifiers)
	if (base.Melee != nil || base.Missile != nil) && (id == Fight || id == Shoot) {
		for i := range parts {
			parts[i].When = strings.TrimSuffix("when-wielded-"+parts[i].When, "-")
		}
	}
	return parts
}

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
	p, gear := s.ProfileOf(h), s.Gear(h)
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
func (s *Session) MissileWeapons(h *Hero) []Weapon { return missileWeapons(s.Gear(h), s.ProfileOf(h)) }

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

// SwimParts lists what a hero's armour and shield cost in deep water.
func (s *Session) SwimParts(h *Hero) []stat.Part {
	var parts []stat.Part
	for _, g := range s.Gear(h) {
		if g.Base.Swim != 0 {
			parts = appendNew(parts, []stat.Part{{Source: g.Base.Name, By: float64(g.Base.Swim)}})
		}
	}
	return parts
}
