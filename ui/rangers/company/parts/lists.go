package parts

import "rangerbook/core/rangers"

// AbilityChoices lists every heroic ability.
func AbilityChoices(catalog *rangers.Catalog) []rangers.Choice {
	return Choices(catalog.Abilities.All(), func(def *rangers.PowerDef) rangers.About { return def.About })
}

// InjuryChoices lists every permanent injury.
func InjuryChoices(catalog *rangers.Catalog) []rangers.Choice {
	return Choices(catalog.Injuries.All(), func(def *rangers.InjuryDef) rangers.About { return def.About })
}

// BasicItemChoices lists the basic equipment.
func BasicItemChoices(catalog *rangers.Catalog) []rangers.Choice {
	return Choices(catalog.ItemsOfKind(rangers.KindBasic), func(def *rangers.ItemDef) rangers.About { return def.About })
}

// SpellOptions lets a list of spells grow to a limit, past which full is the reason.
func SpellOptions(catalog *rangers.Catalog, taken []string, limit int, full string, change func([]string)) []Option {
	options := AnyOf(catalog.SpellChoices(), taken, true, change)
	if len(taken) >= limit {
		for i := range options {
			options[i].Why = full
		}
	}
	return options
}
