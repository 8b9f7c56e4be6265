package transfer

import (
	"cmp"
	"encoding/json"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
)

// adoptCustom merges a traveller's custom content into the campaign's.
func (v *Visits) adoptCustom(t *Traveller) error {
	custom := &v.company.Custom
	// Each kind comes after those that it can name.
	adopt(t, "ability", &custom.Abilities, t.Custom.Abilities, v.catalog.Abilities)
	adopt(t, "spell", &custom.Spells, t.Custom.Spells, v.catalog.Spells)
	adopt(t, "item", &custom.Items, t.Custom.Items, v.catalog.Items)
	adopt(t, "trait", &custom.Traits, t.Custom.Traits, v.catalog.Traits)
	adopt(t, "archetype", &custom.Archetypes, t.Custom.Archetypes, v.catalog.Archetypes)
	adopt(t, "companion", &custom.Companions, t.Custom.Companions, v.catalog.Companions)
	return v.catalog.Reload(v.company.Custom)
}

// adopt reuses a definition that is here already, and gives a new id to one
// whose own is taken by something different.
func adopt[T catalog.Definition, P catalog.Editable[T]](t *Traveller, kind string, own *[]T, brought []T, known catalog.Index[T]) {
	renamed := map[string]string{}
	for _, def := range brought {
		id := def.Info().ID
		if i := slices.IndexFunc(*own, func(mine T) bool { return sameButForID[T, P](mine, def) }); i >= 0 {
			renamed[id] = (*own)[i].Info().ID
			continue
		}
		renamed[id] = catalog.Numbered(id, "-", func(id string) bool { return known.Has(id) || catalog.IndexOfDef(*own, id) >= 0 })
		P(&def).Edit().ID = renamed[id]
		*own = append(*own, def)
	}
	for k, id := range t.references {
		if k == kind {
			*id = cmp.Or(renamed[*id], *id)
		}
	}
}

// sameButForID compares saved forms, in which an empty list and none are alike.
func sameButForID[T catalog.Definition, P catalog.Editable[T]](a, b T) bool {
	P(&a).Edit().ID = b.Info().ID
	first, errA := json.Marshal(a)
	second, errB := json.Marshal(b)
	return errA == nil && errB == nil && slices.Equal(first, second)
}

// dropUnused takes out again what has been adopted since before, if the merge has left nobody using it.
func (v *Visits) dropUnused(before catalog.Section) error {
	custom := &v.company.Custom
	users := Traveller{Ranger: company.Hero{Items: v.company.Store}}
	for _, h := range v.company.Heroes {
		users.Companions = append(users.Companions, *h)
	}
	users.gather(*custom, before)
	*custom = users.Custom
	return v.catalog.Reload(*custom)
}
