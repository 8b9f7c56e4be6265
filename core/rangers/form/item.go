package form

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

var (
	itemKinds = among(named(
		string(catalog.KindMagic), "a magic item", string(catalog.KindWeapon), "a treasure weapon", string(catalog.KindArmour), "treasure armour",
		string(catalog.KindPotion), "a potion", string(catalog.KindHerb), "a herb", string(catalog.KindBasic), "basic equipment"))
	stowage = among(named(
		string(catalog.KindHerb), "herbs", string(catalog.KindPotion), "potions", catalog.Ammunition, "magic arrows or bolts",
		string(catalog.KindMagic), "magic items", string(catalog.KindWeapon), "treasure weapons", string(catalog.KindArmour), "treasure armour",
		string(catalog.KindBasic), "basic equipment"))
)

func (w writer) item(def *catalog.ItemDef) []*Section {
	return []*Section{w.nature(def), w.effects("For its bearer", &def.Modifiers, &def.Tags, false), w.weapon(def), w.carrying(def)}
}

func (w writer) nature(def *catalog.ItemDef) *Section {
	s, slots := &Section{Name: "What it is"}, 1
	if def.Slots != nil {
		slots = *def.Slots
	} else if w.catalog.BaseOf(def).TwoHanded {
		slots = w.catalog.Rules.Slots.TwoHanded
	}
	room := amount{name: "Slots", most: float64(w.catalog.Rules.Slots.Ranger)}
	s.line(say("It is _ and takes _ "+plural(slots, "slot"),
		itemKinds.blank(string(def.Kind), func(kind string) { def.Kind = catalog.ItemKind(kind) }),
		room.blank(float64(slots), func(n float64) { def.Slots = new(int(n)) })), nil)
	s.one("A version of", &def.Base, w.gear().without([]string{def.ID}), "It is a version of _")
	if def.Uses > 0 {
		s.line(say("It has _ "+plural(def.Uses, "use")+" _", count("Uses", 1).of(&def.Uses), either(&def.Refreshes, "in all", "in each game")),
			func() { def.Uses, def.Refreshes, def.Spells = 0, false, 0 })
	} else {
		s.offer("Limited uses", func() { def.Uses = 1 })
	}
	optional(s, "Unlocked by a roll", &def.Unlock, catalog.Unlock{Test: map[string]int{catalog.Will: 12}}, w.unlock)
	s.offerIf(def.Uses > 0, func() { s.number("Comes with spells", &def.Spells, 1, "Spells chosen when it is found: _") })
	s.number("Keeps spells", &def.Keeps, 1, "After a game it keeps _ of its bearer's uncast spells")
	s.flag("Cures an injury", &def.CuresInjury, "Between games it can cure a permanent injury")
	page(s, &def.About)
	return s
}

func (w writer) unlock(u *catalog.Unlock) phrase {
	test := table{&u.Test, w.rolls(), amount{name: "The target number", least: 1, most: catalog.MaxCost}}
	return say("A roll of _ unlocks it _", test.anyOf(12), either(&u.Lasts, "for one game", "for good"))
}

func (w writer) weapon(def *catalog.ItemDef) *Section {
	s, base := &Section{Name: "As a weapon"}, w.catalog.BaseOf(def)
	melee, missile := catalog.Melee{}, catalog.Missile{Range: 12}
	if base.Melee != nil {
		melee = *base.Melee
	}
	if base.Missile != nil {
		missile = *base.Missile
	}
	optional(s, "Hand to hand", &def.Melee, melee, func(m *catalog.Melee) phrase {
		return say("Hand to hand it deals _ damage, its wielder takes _ and it is used _", bonus("Damage").of(&m.Damage),
			bonus("Damage taken").of(&m.DamageTaken), either(&m.LastResort, "freely", "as a last resort"))
	})
	optional(s, "Shoots", &def.Missile, missile, func(m *catalog.Missile) phrase {
		return append(shot(m), say("and needs _", w.gear().and("", "no ammunition").of(&m.Needs))...)
	})
	optional(s, "Magic ammunition", &def.Ammo, catalog.Ammo{Shoot: 1}, func(a *catalog.Ammo) phrase {
		return say("As an arrow or bolt it gives _ Shoot and _ damage", bonus("Shoot").of(&a.Shoot), bonus("Its damage").of(&a.Damage))
	})
	s.flag("Strikes as magic", &def.Magic, "It always strikes as magic")
	s.offerIf(def.Base == "", func() { // a version takes these from its base
		s.flag("Two-handed", &def.TwoHanded, "It takes both hands")
		s.flag("A knife", &def.Knife, "It counts as a knife, and so may take no slot")
	})
	return s
}

func shot(m *catalog.Missile) phrase {
	return say("It shoots _ inches for _ damage _", count("Range", 1).of(&m.Range), bonus("Shot damage").of(&m.Damage),
		either(&m.Reloads, "with no reloading", "and must reload"))
}

func (w writer) carrying(def *catalog.ItemDef) *Section {
	s := &Section{Name: "Carrying it"}
	s.flag("Light", &def.Light, "It is Light, and takes one slot fewer")
	s.flag("Casters only", &def.CastersOnly, "Only a figure with spells can use it")
	s.flag("Exclusive", &def.Exclusive, exclusiveRule)
	s.offerIf(def.Kind == catalog.KindBasic, func() { s.flag("Needs no training", &def.Anyone, "Anyone can use it, with no training") })
	s.offerIf(def.Base == "", func() {
		s.one("Worn", &def.Worn, w.wornAs(), "It is a _ and a figure can have only one")
		s.list("Not with", &def.Excludes, w.gear(), "It is never carried with _", "or")
		optional(s, "A container", &def.Holds, catalog.Holds{What: string(catalog.KindHerb), Count: 2}, func(h *catalog.Holds) phrase {
			return say("It holds _ up to _", stowage.of(&h.What), count("Room", 1).of(&h.Count))
		})
		s.clauses("", keyed("Hinders swimming", &def.Swim, -1, func() phrase { return say("In deep water it gives _ to Swim", bonus("Swim").of(&def.Swim)) }))
	})
	s.clauses("", keyed("Borrowed", &def.Until, catalog.UntilMission, func() phrase { return say("It goes back when the mission ends") }))
	return s
}

func (w writer) wornAs() Pick {
	worn := slice.Filter(w.catalog.Items.All(), func(def *catalog.ItemDef) bool { return def.Worn != "" && !def.Hidden() })
	ways := slice.Distinct(slice.Map(worn, func(def *catalog.ItemDef) catalog.Choice { return catalog.Choice{ID: def.Worn, Name: def.Worn} }))
	return Pick{Groups: []Group{{Choices: ways}}, Own: text.Key}
}
