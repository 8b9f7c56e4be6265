package catalog

import (
	"maps"
	"slices"
	"strings"

	"rangerbook/core/stat"
)

// Visitor is shown the kind and the id of a definition that something depends on. It may change the id.
type Visitor = func(kind string, id *string) bool

// EachID yields every id in some lists, and reports whether to go on.
func EachID(yield Visitor, kind string, lists ...[]string) bool {
	for _, ids := range lists {
		for i := range ids {
			if !yield(kind, &ids[i]) {
				return false
			}
		}
	}
	return true
}

// The kinds of id that are not always a definition's: a tag, and a spell's or else an ability's.
const (
	kindTag   = "tag"
	kindPower = "power"
)

// References yields what the section's definitions name.
func (s *Section) References(yield Visitor) {
	more := true
	visit := func(kind string, id *string) bool {
		switch {
		case kind == kindTag && strings.HasPrefix(*id, customPrefix) && IndexOfDef(s.Archetypes, *id) < 0:
			kind = "trait"
		case kind == kindPower && IndexOfDef(s.Abilities, *id) >= 0:
			kind = "ability"
		case kind == kindPower && strings.HasPrefix(*id, customPrefix):
			kind = "spell"
		}
		more = more && yield(kind, id)
		return more
	}
	for _, def := range s.Items {
		modifierReferences(visit, def.Modifiers)
	}
	for _, def := range slices.Concat(s.Abilities, s.Spells) {
		modifierReferences(visit, def.Modifiers)
	}
	for _, p := range s.Companions {
		EachID(visit, "item", p.Gear, p.Options, p.MayUse)
		p.grants().references(visit)
	}
	for _, a := range s.Archetypes {
		EachID(visit, "trait", a.Traits)
		a.references(visit)
	}
	for _, trait := range s.Traits {
		trait.references(visit)
	}
}

func (g Grants) references(visit Visitor) {
	modifierReferences(visit, g.Modifiers)
	EachID(visit, kindTag, g.Tags)
	EachID(visit, "ability", g.Abilities)
	EachID(visit, "spell", g.Spells)
	EachID(visit, kindPower, g.Innate)
	for _, part := range LimitedParts {
		limits := g.Limits.On(part)
		was, renamed := slices.Sorted(maps.Keys(limits)), map[string]int{}
		for _, id := range was {
			most := limits[id]
			if id != Any {
				visit(part.Kind(), &id)
			}
			renamed[id] = most
		}
		if !maps.Equal(limits, renamed) {
			clear(limits)
			maps.Copy(limits, renamed)
		}
	}
}

// modifierReferences visits the spells that modifiers improve.
func modifierReferences(visit Visitor, modifiers []stat.Modifier) {
	for i, m := range modifiers {
		words := strings.Fields(m.When)
		for j, word := range words {
			if spell, casting := strings.CutPrefix(word, CastingSpell+customPrefix); casting {
				spell = customPrefix + spell
				if visit("spell", &spell); CastingSpell+spell != word {
					words[j] = CastingSpell + spell
					modifiers[i].When = strings.Join(words, " ")
				}
			}
		}
	}
}

// Kind is the word for one of LimitedParts.
func (part BuildPart) Kind() string {
	return map[BuildPart]string{PartAbility: "ability", PartSpell: "spell", PartItem: "item", PartSkill: "skill", PartTrait: "trait"}[part]
}

// Has reports whether a reference leads anywhere.
func (c *Catalog) Has(kind, id string) bool {
	switch kind {
	case kindTag:
		return true
	case kindPower:
		return c.Spells.Has(id) || c.Abilities.Has(id)
	case "item":
		return c.Items.Has(id)
	case "ability":
		return c.Abilities.Has(id)
	case "spell":
		return c.Spells.Has(id)
	case "skill":
		return c.Skills.Has(id)
	case "injury":
		return c.Injuries.Has(id)
	case "trait":
		return c.Traits.Has(id)
	case "archetype":
		return c.Archetypes.Has(id)
	}
	return c.Companions.Has(id) || c.Creatures.Has(id)
}
