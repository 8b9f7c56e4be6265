package catalog

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/text"
)

// Sifted is a copy of custom content with the definitions that keep wants. It may change what they say of themselves.
func (s Section) Sifted(keep func(kind string, about *About) bool) Section {
	return Section{
		Items: sifted("item", s.Items, keep), Abilities: sifted("ability", s.Abilities, keep), Spells: sifted("spell", s.Spells, keep),
		Companions: sifted("companion", s.Companions, keep), Creatures: sifted("creature", s.Creatures, keep),
		Traits: sifted("trait", s.Traits, keep), Archetypes: sifted("archetype", s.Archetypes, keep),
	}
}

func sifted[T Definition, P Editable[T]](kind string, defs []T, keep func(string, *About) bool) (kept []T) {
	for _, def := range defs {
		if keep(kind, P(&def).Edit()) {
			kept = append(kept, def)
		}
	}
	return kept
}

// Each visits what every custom definition says of itself.
func (s Section) Each(visit func(kind string, about About)) {
	s.Sifted(func(kind string, about *About) bool {
		visit(kind, *about)
		return false
	})
}

// Plus is custom content with more after it.
func (s Section) Plus(more Section) Section {
	s.Items, s.Abilities, s.Spells = slices.Concat(s.Items, more.Items), slices.Concat(s.Abilities, more.Abilities), slices.Concat(s.Spells, more.Spells)
	s.Companions, s.Creatures = slices.Concat(s.Companions, more.Companions), slices.Concat(s.Creatures, more.Creatures)
	s.Traits, s.Archetypes = slices.Concat(s.Traits, more.Traits), slices.Concat(s.Archetypes, more.Archetypes)
	return s
}

// rivals pairs the kinds whose ids are looked up together.
var rivals = map[string]string{
	"ability": "spell", "spell": "ability", "companion": "creature", "creature": "companion", "trait": "archetype", "archetype": "trait",
}

// Spare picks out of what a player has made elsewhere all that this catalog lacks and
// can take. Of namesakes, the catalog's own wins, and then the first in the collection.
func (c *Catalog) Spare(collection Section) Section {
	type claim struct{ kind, idOrName string }
	taken, room := map[claim]bool{}, MaxEntries-1-c.custom.Size()
	spare := collection.Sifted(func(kind string, about *About) bool {
		id, rival, name := claim{kind, about.ID}, claim{rivals[kind], about.ID}, claim{kind, text.ID(about.Name)}
		if taken[id] || taken[rival] || taken[name] || c.Has(kind, about.ID) || c.lists(kind, about.Name) || room <= 0 {
			return false
		}
		taken[id], taken[name], room = true, true, room-1
		return true
	})
	// What depends on a pack or a house rule of its own campaign stays there, as does all that depends on it in turn.
	for size := 0; size != spare.Size(); {
		size = spare.Size()
		tried := c.With(c.custom.Plus(spare), c.houseRules)
		faults, allowed := tried.Check(), tried.checkLimits(spare) == nil
		spare = spare.Sifted(func(kind string, about *About) bool {
			blamed := slices.ContainsFunc(faults, func(fault error) bool { return strings.Contains(fault.Error(), fmt.Sprintf(" %q, ", about.ID)) })
			return !blamed && (allowed || tried.checkLimits(spare.Sifted(func(k string, a *About) bool { return k == kind && a.ID == about.ID })) == nil)
		})
	}
	return spare
}

func (c *Catalog) lists(kind, name string) bool {
	return map[string]func(string) bool{
		"item": c.Items.listsName, "ability": c.Abilities.listsName, "spell": c.Spells.listsName, "companion": c.Companions.listsName,
		"creature": c.Creatures.listsName, "trait": c.Traits.listsName, "archetype": c.Archetypes.listsName,
	}[kind](name)
}

func (x Index[T]) listsName(name string) bool { return named(text.ID(name), x.list) != nil }

// CustomIDsIn adds to ids those of custom content in a text, such as a modifier's "casting-custom-glow".
func CustomIDsIn(words string, ids map[string]bool) {
	for word := range strings.FieldsSeq(words) {
		if at := strings.Index(word, customPrefix); at >= 0 {
			ids[word[at:]] = true
		}
	}
}
