package company

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Kit is what one hero carries and has been issued, and the rules for carrying it.
type Kit struct {
	hero    *Hero
	profile *catalog.Profile
	catalog *catalog.Catalog
	member  Member
}

// issued lists the gear that comes with a hero's profile.
func (k Kit) issued() []string {
	gear := k.profile.Gear
	if k.hero.Option == "" {
		return gear
	}
	return append([]string{k.hero.Option}, gear...)
}

// CanUse says why a hero would get nothing from an item, even if able to carry it.
func (k Kit) CanUse(def *catalog.ItemDef) error {
	if def.CastersOnly && len(k.member.AllSpells())+k.profile.SpellPicks == 0 {
		return text.Refuse("Only a spellcaster can use %s.", def.Name)
	}
	if err := cmp.Or(k.Permits(def), k.hasHandsFor(def)); err != nil {
		return err
	}
	base := k.catalog.BaseOf(def)
	if k.hero.IsRanger() || base.Kind != catalog.KindBasic || base.Anyone {
		return nil
	}
	if slices.Contains(k.issued(), base.ID) || slices.Contains(k.profile.MayUse, base.ID) {
		return nil
	}
	return text.Refuse("%s can carry %s but is not trained to use it.", k.hero.Name, def.Name)
}

// Gear lists what a hero can use: carried items, then the profile gear that none replaces.
func (k Kit) Gear() []catalog.Gear {
	var gear []catalog.Gear
	for _, item := range k.hero.Items {
		if def := k.working(item); k.CanUse(def) == nil {
			gear = append(gear, catalog.Gear{Item: item.ID, Def: def, Base: k.catalog.BaseOf(def), Locked: k.IsLocked(item)})
		}
	}
	for _, own := range k.catalog.ProfileGear(k.issued()) {
		if !slices.ContainsFunc(gear, func(g catalog.Gear) bool { return g.Def.Base == own.Def.ID }) {
			own.Def, own.Locked = k.working(Item{Def: own.Def.ID}), k.IsLocked(Item{Def: own.Def.ID})
			gear = append(gear, own)
		}
	}
	return gear
}

// Parts is what carried items do to a stat or skill. A companion's profile
// already counts its armour, so only a ranger gains from the basic item itself.
func (k Kit) Parts(id string) []stat.Part {
	var parts []stat.Part
	for _, item := range k.hero.Items {
		def := k.working(item)
		base := k.catalog.BaseOf(def)
		var own []stat.Part
		if base.Kind == catalog.KindBasic && !slices.Contains(k.profile.Gear, base.ID) {
			own = stat.Parts(def.Name, id, base.Modifiers)
		}
		if def.Kind != catalog.KindBasic {
			own = append(own, wieldedParts(def, base, id)...)
		}
		if len(own) > 0 && k.CanUse(def) == nil {
			parts = slice.AppendNew(parts, own...)
		}
	}
	return parts
}

// wieldedParts keeps a weapon's Fight and Shoot bonuses out of the headline figure.
func wieldedParts(def, base *catalog.ItemDef, id string) []stat.Part {
	parts := stat.Parts(def.Name, id, def.Modifiers)
	if base.IsWeapon() && catalog.NeedsWielding(id) {
		for i := range parts {
			parts[i].When = strings.TrimSpace(catalog.WhenWielded + " " + parts[i].When)
		}
	}
	return parts
}

func (k Kit) OwesOption() bool { return k.hero.Option == "" && len(k.profile.Options) > 0 }

// UnfilledItem is a ring or book whose spells have yet to be chosen, or nil.
func (k Kit) UnfilledItem() *Item {
	for i, item := range k.hero.Items {
		if def := k.catalog.Item(item.Def); len(item.Spells)+item.Spent < def.Spells && k.CanUse(def) == nil {
			return &k.hero.Items[i]
		}
	}
	return nil
}

func (k Kit) ChooseOption(typed string) error {
	p := k.profile
	if len(p.Options) == 0 {
		return text.Refuse("%s has no choice of weapon.", p.Name)
	}
	if !slices.Contains(p.Options, text.ID(typed)) {
		return text.Refuse("%s takes %s, not %q.", p.Name, k.catalog.OptionsInWords(p), text.Clip(typed))
	}
	k.hero.Option = text.ID(typed)
	for _, def := range k.Carried() {
		if err := k.excludes(k.catalog.Item(k.hero.Option), def); err != nil {
			return err
		}
	}
	return nil
}

// CheckLoad says why a hero could not have picked up everything it carries.
func (k Kit) CheckLoad() error {
	carried := k.Carried()
	if used := k.load(carried); used > k.Slots() {
		return text.Refuse("%s fills %s, and has %d.", k.hero.Name, text.Count(used, "item slot"), k.Slots())
	}
	for i, def := range carried {
		if err := k.fitsWith(def, carried[:i]); err != nil {
			return err
		}
	}
	return nil
}
