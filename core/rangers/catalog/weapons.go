package catalog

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
	Reloads     bool
	Loaded      bool // it shoots arrows or bolts
	// Modifiers apply while it is in use, on top of Value.
	Modifiers []stat.Modifier
}

var Unarmed = Weapon{Name: "Unarmed", Damage: -2, Modifiers: []stat.Modifier{{To: Fight, By: -2}}}

// NeedsWielding reports whether a weapon's modifier counts only while that weapon is in use.
func NeedsWielding(to string) bool {
	return slices.Contains([]string{Fight, Shoot, ToDamage, ToShotDamage, ToFoeFight, ToFoeArmour, ToMostDamage}, to)
}

func (g Gear) weapon(wielder *Profile) Weapon {
	w := Weapon{Item: g.Item, Def: g.Def.ID, Name: g.Def.Name, Magic: g.Def.Magic || wielder.Magic}
	for _, m := range g.Def.Modifiers {
		if NeedsWielding(m.To) {
			w.Modifiers = append(w.Modifiers, m)
		}
	}
	return w
}

// MeleeWeapons sorts the weapons in some gear, best first. Only the desperate use a last resort.
func MeleeWeapons(gear []Gear, wielder *Profile, desperate bool) []Weapon {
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

func MissileWeapons(gear []Gear, wielder *Profile) []Weapon {
	var weapons []Weapon
	for _, g := range gear {
		if missile := cmp.Or(g.Def.Missile, g.Base.Missile); missile != nil && HasAmmunition(gear, missile) {
			w := g.weapon(wielder)
			w.Range, w.Damage, w.Reloads = missile.Range, missile.Damage, missile.Reloads
			w.Loaded = missile.Needs != ""
			weapons = append(weapons, w)
		}
	}
	if m := wielder.Missile; m != nil {
		weapons = append(weapons, Weapon{Name: "Natural missile", Range: m.Range, Damage: m.Damage, Reloads: m.Reloads, Magic: wielder.Magic})
	}
	return weapons
}

func HasAmmunition(gear []Gear, missile *Missile) bool {
	return missile.Needs == "" || slices.ContainsFunc(gear, func(g Gear) bool {
		return g.Base.ID == missile.Needs || g.Def.Ammo != nil
	})
}

// CreatureMelee is how a creature fights: with its best weapon, or tooth and claw.
func (c *Catalog) CreatureMelee(p *Profile) Weapon {
	if weapons := MeleeWeapons(c.ProfileGear(p.Gear), p, true); len(weapons) > 0 {
		return weapons[0]
	}
	return Weapon{Name: "Natural weapons", Magic: p.Magic}
}

// CreatureMissiles lists what a creature can shoot or throw.
func (c *Catalog) CreatureMissiles(p *Profile) []Weapon {
	return MissileWeapons(c.ProfileGear(p.Gear), p)
}

// Key tells the weapon from its wielder's others. Tooth and claw have none.
func (w Weapon) Key() string { return cmp.Or(w.Item, w.Def) }

func (w Weapon) Is(id string) bool { return id != "" && (w.Item == id || w.Def == id) }

// Gear is something that a hero has and can use.
type Gear struct {
	Item string // the carried item's id; empty for a profile's own gear
	Def  *ItemDef
	Base *ItemDef // the basic item it is a version of, or Def itself
	// Locked is set while it waits for its roll. Def then lacks what that would unlock.
	Locked bool
}

func (c *Catalog) ProfileGear(ids []string) []Gear {
	gear := make([]Gear, len(ids))
	for i, id := range ids {
		def := c.Item(id)
		gear[i] = Gear{Def: def, Base: c.BaseOf(def)}
	}
	return gear
}

// Key tells gear apart: a carried item by its own id, a profile's by its kind.
func (g Gear) Key() string { return cmp.Or(g.Item, g.Def.ID) }
