package rangers

import (
	"slices"

	"rangerbook/core/text"
)

const (
	rangerSlots    = 6
	companionSlots = 2
)

// Slots is how many item slots a hero has.
func (s *Session) Slots(h *Hero) int {
	switch {
	case h.IsRanger():
		return rangerSlots
	case s.IsAnimal(h):
		return 0
	}
	return companionSlots
}

// SlotsUsed is how many of them are filled.
func (s *Session) SlotsUsed(h *Hero) int { return s.load(h, s.carried(h)) }

func (s *Session) carried(h *Hero) []*ItemDef {
	defs := make([]*ItemDef, len(h.Items))
	for i, item := range h.Items {
		defs[i] = s.Catalog.Item(item.Def)
	}
	return defs
}

// load counts the slots that items would fill on a hero, after containers.
func (s *Session) load(h *Hero, items []*ItemDef) int {
	used, _ := s.stow(h, items)
	return used
}

// Stowage says how each of a hero's items is carried, unless it simply fills a slot.
func (s *Session) Stowage(h *Hero) []string {
	_, places := s.stow(h, s.carried(h))
	return places
}

func (s *Session) stow(h *Hero, items []*ItemDef) (used int, places []string) {
	room, container := map[string]int{}, map[string]string{}
	for _, def := range slices.Concat(items, s.issuedDefs(h)) {
		if holds := s.Catalog.BaseOf(def).Holds; holds != nil {
			room[holds.What] += holds.Count
			container[holds.What] = def.Name
		}
	}
	freeKnife := s.Company.Rules.FirstKnifeFree
	places = make([]string, len(items))
	for i, def := range items {
		switch size := s.ItemSlots(def); {
		case size == 0:
			places[i] = "no slot"
		case room[def.stowage()] > 0:
			room[def.stowage()]--
			places[i] = "in " + container[def.stowage()]
		case freeKnife && s.Catalog.BaseOf(def).Knife:
			freeKnife, places[i] = false, "no slot"
		case size > 1:
			used, places[i] = used+size, text.Count(size, "slot")
		default:
			used++
		}
	}
	return used, places
}

func (s *Session) issuedDefs(h *Hero) []*ItemDef {
	var defs []*ItemDef
	for _, id := range s.issued(h) {
		defs = append(defs, s.Catalog.Item(id))
	}
	return defs
}

// ItemSlots is how many slots an item takes outside any container.
func (s *Session) ItemSlots(def *ItemDef) int {
	size := 1
	if s.Company.Rules.TwoHandedTwoSlots && s.Catalog.BaseOf(def).TwoHanded {
		size = 2
	}
	if def.Slots != nil {
		size = *def.Slots
	}
	if def.Light {
		size--
	}
	return max(size, 0)
}

// CanCarry says why a hero cannot take on one more item.
func (s *Session) CanCarry(h *Hero, def *ItemDef) error {
	if s.IsAnimal(h) {
		return refuse("%s is an animal and cannot carry items.", h.Name)
	}
	if len(h.Items) >= maxEntries {
		return refuse("A figure can hold at most %d things.", maxEntries)
	}
	carried := s.carried(h)
	if err := s.fitsWith(h, def, carried); err != nil {
		return err
	}
	if before, after := s.load(h, carried), s.load(h, append(carried, def)); after > s.Slots(h) && after > before {
		return refuse("%s has no room for %s: %d of %d item slots are full.", h.Name, def.Name, before, s.Slots(h))
	}
	return nil
}

// fitsWith says why an item cannot go with those carried, room aside.
func (s *Session) fitsWith(h *Hero, def *ItemDef, carried []*ItemDef) error {
	for _, other := range carried {
		if err := s.clash(h, def, other); err != nil {
			return err
		}
	}
	for _, own := range s.issuedDefs(h) {
		if err := s.excludes(h, def, own); err != nil {
			return err
		}
	}
	return nil
}

func (s *Session) clash(h *Hero, def, other *ItemDef) error {
	if def.Light && other.Light {
		return refuse("%s already has %s, and can carry only one Light item.", h.Name, other.Name)
	}
	if worn := s.Catalog.BaseOf(def).Worn; worn != "" && worn == s.Catalog.BaseOf(other).Worn {
		return refuse("%s already has %s, and can have only one %s.", h.Name, other.Name, worn)
	}
	return s.excludes(h, def, other)
}

func (s *Session) excludes(h *Hero, def, other *ItemDef) error {
	a, b := s.Catalog.BaseOf(def), s.Catalog.BaseOf(other)
	if slices.Contains(a.Excludes, b.ID) || slices.Contains(b.Excludes, a.ID) {
		return refuse("%s cannot carry both %s and %s.", h.Name, other.Name, def.Name)
	}
	return nil
}

// CanPartWith says why a hero cannot let go of an item: its contents would not fit.
func (s *Session) CanPartWith(h *Hero, item string) error {
	i := indexOfItem(h.Items, item)
	if i < 0 {
		return notCarried(h, item)
	}
	carried := s.carried(h)
	def, before := carried[i], s.load(h, carried)
	if after := s.load(h, slices.Delete(carried, i, i+1)); after > s.Slots(h) && after > before {
		return refuse("Without %s, %s has no room for what is in it. Empty it first.", def.Name, h.Name)
	}
	return nil
}

func notCarried(h *Hero, item string) error {
	return refuse("%s is not carrying %q.", h.Name, text.Clip(item))
}
