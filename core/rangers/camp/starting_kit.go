package camp

import (
	"cmp"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/text"
)

// Used is how much of a part's limit a build takes. Items may count by the slots that they fill.
func (bl *Builder) Used(b catalog.Build, part catalog.BuildPart) (used, limit int) {
	used, limit = b.Used(bl.Rules(b).Build, part)
	if part != catalog.PartItem || !bl.Rules(b).Build.ItemsInSlots || used > catalog.MaxEntries {
		return used, limit
	}
	ranger := &company.Hero{Archetype: b.Archetype}
	for _, typed := range b.Items {
		if def, err := bl.catalog.Items.Find(typed); err == nil {
			ranger.Items = append(ranger.Items, company.Item{Def: def.ID})
		}
	}
	return bl.roster.Kit(ranger).SlotsUsed(), limit
}

func (bl *Builder) checkKitSize(b catalog.Build) error {
	switch used, limit := bl.Used(b, catalog.PartItem); {
	case used <= limit:
		return nil
	case bl.Rules(b).Build.ItemsInSlots:
		return text.Refuse("A new ranger's items fill at most %s.", text.Count(limit, "slot"))
	default:
		return text.Refuse("A new ranger takes at most %d items.", limit)
	}
}

// startingItems lists the basic items, then those of which a new ranger may take one.
func (bl *Builder) startingItems(b catalog.Build) []*catalog.ItemDef {
	items := bl.catalog.ItemsOfKind(catalog.KindBasic)
	for _, id := range bl.Rules(b).Build.OneOf {
		items = append(items, bl.catalog.Item(id))
	}
	return items
}

func (bl *Builder) checkKit(b catalog.Build) error {
	kit, special := bl.draft(catalog.Build{Archetype: b.Archetype, Traits: b.Traits, Abilities: b.Abilities, Spells: b.Spells}).Kit(), ""
	for _, id := range b.Items {
		switch def := bl.catalog.Item(id); {
		case def.Kind == catalog.KindBasic:
		case !slices.Contains(bl.Rules(b).Build.OneOf, id):
			return text.Refuse("A new ranger takes basic equipment only, and %s is not that.", def.Name)
		case special != "":
			return text.Refuse("A new ranger takes one item that is not basic, and has chosen %s.", special)
		default:
			special = def.Name
		}
		if err := cmp.Or(kit.Permits(bl.catalog.Item(id)), kit.Give(company.Item{Def: id})); err != nil {
			return err
		}
	}
	return nil
}

// splitKit parts what a build could have given a ranger from what he has found.
func (bl *Builder) splitKit(h *company.Hero) (starting, finds []company.Item) {
	special := slices.IndexFunc(h.Items, func(item company.Item) bool {
		return slices.Contains(bl.roster.Member(h).Rules().Build.OneOf, item.Def)
	})
	for i, item := range h.Items {
		if i == special || bl.catalog.Item(item.Def).Kind == catalog.KindBasic {
			starting = append(starting, item)
		} else {
			finds = append(finds, item)
		}
	}
	return starting, finds
}
