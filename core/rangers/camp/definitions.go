package camp

import "rangerbook/core/rangers/catalog"

// Definitions lists a copy of each entry of a section that Define could make.
func Definitions(s *catalog.Section) (all []Define) {
	all = wrapped(all, s.Creatures, func(def *catalog.Profile) Define { return Define{Creature: def} })
	all = wrapped(all, s.Items, func(def *catalog.ItemDef) Define { return Define{Item: def} })
	all = wrapped(all, s.Companions, func(def *catalog.Profile) Define { return Define{Companion: def} })
	all = wrapped(all, s.Archetypes, func(def *catalog.Archetype) Define { return Define{Archetype: def} })
	all = wrapped(all, s.Spells, func(def *catalog.PowerDef) Define { return Define{Spell: def} })
	all = wrapped(all, s.Abilities, func(def *catalog.PowerDef) Define { return Define{Ability: def} })
	return wrapped(all, s.Traits, func(def *catalog.Trait) Define { return Define{Trait: def} })
}

func wrapped[T catalog.Definition](all []Define, defs []T, wrap func(*T) Define) []Define {
	for _, def := range defs {
		all = append(all, wrap(&def))
	}
	return all
}

// PutIn adds the definition to a section as it is, in place of any with its id.
func (c Define) PutIn(s *catalog.Section) {
	put(&s.Creatures, c.Creature)
	put(&s.Items, c.Item)
	put(&s.Companions, c.Companion)
	put(&s.Archetypes, c.Archetype)
	put(&s.Spells, c.Spell)
	put(&s.Abilities, c.Ability)
	put(&s.Traits, c.Trait)
}

func put[T catalog.Definition](list *[]T, def *T) {
	if def == nil {
		return
	}
	if i := catalog.IndexOfDef(*list, (*def).Info().ID); i >= 0 {
		(*list)[i] = *def
	} else {
		*list = append(*list, *def)
	}
}
