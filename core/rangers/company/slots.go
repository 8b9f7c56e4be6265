package company

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Slots is how many item slots a hero has: what the rules give his sort, and any modifiers.
func (k Kit) Slots() int {
	usual := k.catalog.Rules.Slots.Companion
	switch {
	case k.hero.IsRanger():
		usual = k.catalog.Rules.Slots.Ranger
	case k.profile.Is(catalog.TagAnimal):
		usual = 0
	}
	return min(max(usual+int(k.member.Value(catalog.Slots).Effective()), 0), mostSlots)
}

// mostSlots is more than a sheet has lines for.
const mostSlots = 40

// slotsWith is the slots that the hero would have with other items, some of which give more.
func (k Kit) slotsWith(items []Item) int {
	laden, member := *k.hero, k.member
	laden.Items, member.Hero = items, &laden
	return member.Kit().Slots()
}

// SlotsUsed is how many of them are filled.
func (k Kit) SlotsUsed() int { return k.load(k.Carried()) }

// NeedsSlot reports whether one more item would fill any of the hero's slots.
func (k Kit) NeedsSlot(def *catalog.ItemDef) bool {
	return k.load(append(k.Carried(), def)) > k.SlotsUsed()
}

func (k Kit) Carried() []*catalog.ItemDef {
	return slice.Map(k.hero.Items, func(item Item) *catalog.ItemDef { return k.catalog.Item(item.Def) })
}

// load counts the slots that items would fill on a hero, after containers.
func (k Kit) load(items []*catalog.ItemDef) int {
	used, _ := k.stow(items)
	return used
}

// Stowage says how each of a hero's items is carried, unless it simply fills a slot.
func (k Kit) Stowage() []string {
	_, places := k.stow(k.Carried())
	return places
}

func (k Kit) stow(items []*catalog.ItemDef) (used int, places []string) {
	room, container := map[string]int{}, map[string]string{}
	for _, def := range slices.Concat(items, k.issuedDefs()) {
		if holds := k.catalog.BaseOf(def).Holds; holds != nil {
			room[holds.What] += holds.Count
			container[holds.What] = def.Name
		}
	}
	freeKnives := k.catalog.Rules.Slots.FreeKnives
	if k.catalog.Rules.Slots.RangersKnivesOnly && !k.hero.IsRanger() {
		freeKnives = 0
	}
	places = make([]string, len(items))
	for i, def := range items {
		switch size := k.itemSlots(def); {
		case size == 0:
			places[i] = "no slot"
		case room[def.Stowage()] > 0:
			room[def.Stowage()]--
			places[i] = "in " + container[def.Stowage()]
		case freeKnives > 0 && k.catalog.BaseOf(def).Knife:
			freeKnives, places[i] = freeKnives-1, "no slot"
		case size > 1:
			used, places[i] = used+size, text.Count(size, "slot")
		default:
			used++
		}
	}
	return used, places
}

func (k Kit) issuedDefs() []*catalog.ItemDef {
	return slice.Map(k.issued(), k.catalog.Item)
}

// itemSlots is how many slots an item takes outside any container.
func (k Kit) itemSlots(def *catalog.ItemDef) int {
	size := 1
	if k.catalog.BaseOf(def).TwoHanded {
		size = k.catalog.Rules.Slots.TwoHanded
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
func (k Kit) CanCarry(def *catalog.ItemDef) error {
	if k.profile.Is(catalog.TagAnimal) && k.Slots() == 0 {
		return text.Refuse("%s is an animal and cannot carry items.", k.hero.Name)
	}
	if len(k.hero.Items) >= catalog.MaxEntries {
		return text.Refuse("A figure can hold at most %d things.", catalog.MaxEntries)
	}
	carried := k.Carried()
	if err := k.fitsWith(def, carried); err != nil {
		return err
	}
	if before, after := k.load(carried), k.load(append(carried, def)); after > k.slotsWith(append(slices.Clip(k.hero.Items), Item{Def: def.ID})) && after > before {
		return text.Refuse("%s has no room for %s: %d of %d item slots are full.", k.hero.Name, def.Name, before, k.Slots())
	}
	return nil
}

// fitsWith says why an item cannot go with those carried, room aside.
func (k Kit) fitsWith(def *catalog.ItemDef, carried []*catalog.ItemDef) error {
	for _, other := range carried {
		if err := k.conflicts(def, other); err != nil {
			return err
		}
	}
	for _, own := range k.issuedDefs() {
		if err := k.excludes(def, own); err != nil {
			return err
		}
	}
	return k.withinLimit(def, carried)
}

func (k Kit) conflicts(def, other *catalog.ItemDef) error {
	if def.Light && other.Light {
		return text.Refuse("%s already has %s, and can carry only one Light item.", k.hero.Name, other.Name)
	}
	if worn := k.catalog.BaseOf(def).Worn; worn != "" && worn == k.catalog.BaseOf(other).Worn {
		return text.Refuse("%s already has %s, and can have only one %s.", k.hero.Name, other.Name, worn)
	}
	return k.excludes(def, other)
}

func (k Kit) excludes(def, other *catalog.ItemDef) error {
	a, b := k.catalog.BaseOf(def), k.catalog.BaseOf(other)
	if slices.Contains(a.Excludes, b.ID) || slices.Contains(b.Excludes, a.ID) {
		return text.Refuse("%s cannot carry both %s and %s.", k.hero.Name, other.Name, def.Name)
	}
	return nil
}

// CanPartWith says why a hero cannot let go of an item: its contents would not fit.
func (k Kit) CanPartWith(item string) error {
	i := IndexOfItem(k.hero.Items, item)
	if i < 0 {
		return NotCarried(k.hero, item)
	}
	carried := k.Carried()
	def, before := carried[i], k.load(carried)
	after, slots := k.load(slices.Delete(carried, i, i+1)), k.slotsWith(slices.Concat(k.hero.Items[:i], k.hero.Items[i+1:]))
	if after > slots && after-slots > before-k.Slots() {
		return text.Refuse("Without %s, %s has no room for what is in it. Empty it first.", def.Name, k.hero.Name)
	}
	return nil
}

func NotCarried(h *Hero, item string) error {
	return text.Refuse("%s is not carrying %q.", h.Name, text.Clip(item))
}
