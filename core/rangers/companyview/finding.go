package companyview

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Kind is a sort of content that players can add, as camp.Undefine names it.
type Kind string

// The kinds.
const (
	KindItem      Kind = "item"
	KindAbility   Kind = "ability"
	KindSpell     Kind = "spell"
	KindCompanion Kind = "companion"
	KindCreature  Kind = "creature"
	KindTrait     Kind = "trait"
	KindArchetype Kind = "archetype"
)

// Sought is what a list holds, and so what a name that it lacks would become.
type Sought struct {
	Kind       Kind
	Item       catalog.ItemKind
	Limitation bool // a trait that pays points back
}

// Matches reports whether what a player has typed is part of a name.
func Matches(name, typed string) bool { return strings.Contains(text.ID(name), text.ID(typed)) }

// SameName reports whether a player has typed the whole of a name.
func SameName(name, typed string) bool { return text.ID(name) == text.ID(typed) }

// known lists this edition's definitions of a kind, and the other editions'.
func (c Content) known(kind Kind) (listed, unlisted []catalog.Choice) {
	switch cat := c.catalog; kind {
	case KindItem:
		open := func(defs []*catalog.ItemDef) []catalog.Choice {
			return catalog.Choices(slices.DeleteFunc(slices.Clone(defs), (*catalog.ItemDef).Hidden))
		}
		return open(cat.Items.All()), open(cat.Items.Unlisted())
	case KindAbility:
		return byEdition(cat.Abilities)
	case KindSpell:
		return byEdition(cat.Spells)
	case KindCompanion:
		return c.Companions(), nil
	case KindCreature:
		return byEdition(cat.Creatures)
	case KindTrait:
		return byEdition(cat.Traits)
	case KindArchetype:
		return byEdition(cat.Archetypes)
	}
	return nil, nil
}

func byEdition[T catalog.Definition](index catalog.Index[T]) (listed, unlisted []catalog.Choice) {
	return catalog.Choices(index.All()), catalog.Choices(index.Unlisted())
}

// Named is the definition of this edition, or of the campaign's own, that has a typed name.
func (c Content) Named(kind Kind, typed string) (catalog.Choice, bool) {
	listed, _ := c.known(kind)
	if i := slices.IndexFunc(listed, func(choice catalog.Choice) bool { return SameName(choice.Name, typed) }); i >= 0 {
		return listed[i], true
	}
	return catalog.Choice{}, false
}

// Elsewhere lists what only another edition has, with the typed letters in its name.
func (c Content) Elsewhere(kind Kind, typed string) []catalog.Choice {
	_, unlisted := c.known(kind)
	return slice.Map(slices.DeleteFunc(unlisted, func(choice catalog.Choice) bool { return !Matches(choice.Name, typed) }), fromAnotherEdition)
}

// Blank defines something that has a name and no rules yet.
func (s Sought) Blank(name string) camp.Define {
	about := catalog.About{Name: name}
	commoner := &catalog.Profile{About: about, Stats: map[string]float64{
		catalog.Move: 6, catalog.Fight: 0, catalog.Shoot: 0, catalog.Armour: 10, catalog.Will: 0, catalog.Health: 10,
	}}
	switch s.Kind {
	case KindAbility:
		return camp.Define{Ability: &catalog.PowerDef{About: about}}
	case KindSpell:
		return camp.Define{Spell: &catalog.PowerDef{About: about}}
	case KindCompanion:
		return camp.Define{Companion: commoner}
	case KindCreature:
		return camp.Define{Creature: commoner}
	case KindTrait:
		if s.Limitation {
			return camp.Define{Trait: &catalog.Trait{About: about, Cost: -0.5}}
		}
		return camp.Define{Trait: &catalog.Trait{About: about, Cost: 0.5}}
	case KindArchetype:
		return camp.Define{Archetype: &catalog.Archetype{About: about}}
	}
	return camp.Define{Item: &catalog.ItemDef{About: about, Kind: cmp.Or(s.Item, catalog.KindMagic), Anyone: s.Item == catalog.KindBasic}}
}
