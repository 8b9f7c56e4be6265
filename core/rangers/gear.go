package rangers

import (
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
