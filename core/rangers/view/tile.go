package view

import (
	"slices"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

// tile takes its numbers from the rules that roll with them.
func (t tabletop) tile(f *scenario.Figure) sheet.Tile {
	profile := t.figures.Profile(f)
	tile := sheet.Tile{Kind: profile.Name, Health: f.Health + f.Extra, Passives: t.catalog.TraitEntries(profile)}
	melee, _ := t.weapon(f, false)
	missile, shoots := t.weapon(f, true)
	tile.Stats = []stat.Value{t.figures.Value(f, catalog.Move), melee.Bonus}
	tile.Weapons = []sheet.Weapon{melee}
	if shoots {
		tile.Stats, tile.Weapons = append(tile.Stats, missile.Bonus), append(tile.Weapons, missile)
	} else if f.Hero {
		tile.Stats = append(tile.Stats, t.rolled(f, catalog.Shoot))
	}
	tile.Stats = append(tile.Stats, t.figures.Value(f, catalog.Armour), t.rolled(f, catalog.Will))
	if h := t.figures.HeroOf(f); h != nil {
		tile.Passives = slices.Concat(tile.Passives, t.passiveItems(h), t.catalog.InjuryEntries(h.Injuries))
	}
	return tile
}

func (t tabletop) rolled(f *scenario.Figure, id string) stat.Value {
	v := t.figures.Value(f, id)
	v.Parts = append(v.Parts, t.run.Statuses().Parts(f, catalog.ToRolls)...)
	return v
}

func (t tabletop) weapon(f *scenario.Figure, shot bool) (sheet.Weapon, bool) {
	id, weapons := catalog.Fight, []catalog.Weapon{t.catalog.CreatureMelee(t.figures.Profile(f))}
	if shot {
		id, weapons = catalog.Shoot, t.catalog.CreatureMissiles(t.figures.Profile(f))
	}
	if h := t.figures.HeroOf(f); h != nil && shot {
		weapons = t.roster.Member(h).MissileWeapons()
	} else if h != nil {
		weapons = t.roster.Member(h).MeleeWeapons()
	}
	if len(weapons) == 0 {
		return sheet.Weapon{Bonus: t.rolled(f, id)}, false
	}
	w := weapons[0]
	return sheet.Weapon{Name: w.Name, Range: w.Range, Magic: w.Magic, Natural: w.Def == "" && w.Name != catalog.Unarmed.Name, Bonus: t.rolled(f, id), Damage: stat.Value{Name: "Damage", Signed: true, Parts: []stat.Part{{Source: w.Name, By: float64(w.Damage)}}}}, true
}

// passiveItems is what a hero carries that is neither wielded nor used up.
// Basic gear is left out where the stat line or a weapon already speaks for it.
func (t tabletop) passiveItems(h *company.Hero) []sheet.Entry {
	return slices.DeleteFunc(t.itemEntries(h, h.Items), func(e sheet.Entry) bool {
		def := t.catalog.Item(h.Item(e.ID).Def)
		base := t.catalog.BaseOf(def)
		wielded := base.Melee != nil || base.Missile != nil || def.Melee != nil || def.Missile != nil
		return def.Uses > 0 || wielded || def.Kind == catalog.KindBasic && (len(def.Modifiers) > 0 || def.Holds != nil)
	})
}

// adjustments offers each of an enemy's stats to be changed by hand.
func (t tabletop) adjustments(f *scenario.Figure) (all []sheet.Adjustment) {
	for _, id := range catalog.StatIDs {
		all = append(all, sheet.Adjustment{Value: t.figures.Value(f, id), Command: func(by int, reason string) sheet.Command {
			return camp.Correct{Hero: f.ID, To: id, By: float64(by), Reason: reason}
		}})
	}
	return all
}
