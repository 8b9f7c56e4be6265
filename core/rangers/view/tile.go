package view

import (
	"slices"
	"strings"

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
	tile := sheet.Tile{Portrait: t.figurePortrait(f), Kind: profile.Name, Health: f.TotalHealth(), Passives: t.catalog.TraitEntries(profile)}
	// Limits matter between games, and would crowd out what counts in one.
	tile.Passives = slices.DeleteFunc(tile.Passives, func(e sheet.Entry) bool { return e.Name == catalog.LimitsEntry })
	melee, _ := t.weapon(f, false)
	missile, shoots := t.weapon(f, true)
	tile.Stats = []stat.Value{t.figures.Value(f, catalog.Move), melee.Bonus}
	tile.Weapons = []sheet.Weapon{melee}
	if shoots {
		tile.Stats, tile.Weapons = append(tile.Stats, missile.Bonus), append(tile.Weapons, missile)
	} else if f.Hero {
		tile.Stats = append(tile.Stats, t.figures.Roll(f, catalog.Shoot))
	}
	tile.Stats = append(tile.Stats, t.figures.Value(f, catalog.Armour), t.figures.Roll(f, catalog.Will))
	if h := t.figures.HeroOf(f); h != nil {
		tile.Passives = slices.Concat(tile.Passives, t.passiveItems(h), t.catalog.InjuryEntries(h.Injuries))
	}
	return tile
}

// weapon is a figure's best, as it would use it against nobody in particular.
func (t tabletop) weapon(f *scenario.Figure, shot bool) (sheet.Weapon, bool) {
	armed, has := t.play.Attacks.Armed(f, shot)
	if !has {
		return sheet.Weapon{}, false
	}
	held := t.play.Attacks.InHand(f, shot)
	w := sheet.Weapon{
		Name: held.Name, Range: held.Range, Magic: armed.Magic, Natural: held.Def == "" && held.Name != catalog.Unarmed.Name,
		Bonus: armed.Roll, Damage: stat.Value{Name: "Damage", Signed: true, Parts: armed.Damage},
	}
	// What depends on the foe is not in the number, but is named in its sum.
	for _, part := range slices.Concat(t.figures.Value(f, w.Bonus.ID).Parts, t.figures.Value(f, catalog.ToAttacks).Parts) {
		if strings.Contains(part.When, catalog.Against) {
			w.Bonus.Parts = append(w.Bonus.Parts, part)
		}
	}
	return w, true
}

// passiveItems is what a hero carries that is neither wielded nor among his powers.
// Basic gear is left out where the stat line or a weapon already speaks for it.
func (t tabletop) passiveItems(h *company.Hero) []sheet.Entry {
	powers := t.roster.Powers(h).All()
	return slices.DeleteFunc(t.itemEntries(h, h.Items), func(e sheet.Entry) bool {
		def := t.catalog.Item(h.Item(e.ID).Def)
		base := t.catalog.BaseOf(def)
		wielded := base.IsWeapon() || def.IsWeapon()
		used := slices.ContainsFunc(powers, func(u company.Usable) bool { return u.Item == e.ID })
		return used || wielded || def.Kind == catalog.KindBasic && (len(def.Modifiers) > 0 || def.Holds != nil)
	})
}

// offerAdjusting lets an enemy's stats be changed by hand.
func (t tabletop) offerAdjusting(f *scenario.Figure, m *sheet.Menu) {
	for _, id := range catalog.StatIDs {
		m.Adjustable = append(m.Adjustable, t.figures.Value(f, id))
	}
	m.Adjust = func(by map[string]int, reason string) sheet.Command {
		return camp.CorrectStats{Hero: f.ID, By: by, Reason: reason}
	}
}
