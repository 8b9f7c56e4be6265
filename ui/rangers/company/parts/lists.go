package parts

import (
	"rangerbook/core/rangers/catalog"
)

// AbilityChoices lists every heroic ability.
func AbilityChoices(cat *catalog.Catalog) []catalog.Choice {
	return Choices(cat.Abilities.All(), func(def *catalog.PowerDef) catalog.About { return def.About })
}

// InjuryChoices lists every permanent injury.
func InjuryChoices(cat *catalog.Catalog) []catalog.Choice {
	return Choices(cat.Injuries.All(), func(def *catalog.InjuryDef) catalog.About { return def.About })
}

// BasicItemChoices lists the basic equipment.
func BasicItemChoices(cat *catalog.Catalog) []catalog.Choice {
	return Choices(cat.ItemsOfKind(catalog.KindBasic), func(def *catalog.ItemDef) catalog.About { return def.About })
}

// SpellOptions lets a list of spells grow to a limit, past which full is the reason.
func SpellOptions(catalog *catalog.Catalog, taken []string, limit int, full string, change func([]string)) []Option {
	options := AnyOf(catalog.SpellChoices(), taken, true, change)
	if len(taken) >= limit {
		for i := range options {
			options[i].Why = full
		}
	}
	return options
}
