package camp

import (
	"cmp"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Custom edits a campaign's own content and house rules.
type Custom struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	company *company.Company
	roster  *company.Roster
}

// Define adds custom content, or edits it if the id is given. Fill in one field.
type Define struct {
	Item      *catalog.ItemDef   `json:"item,omitempty"`
	Ability   *catalog.PowerDef  `json:"ability,omitempty"`
	Spell     *catalog.PowerDef  `json:"spell,omitempty"`
	Companion *catalog.Profile   `json:"companion,omitempty"`
	Creature  *catalog.Profile   `json:"creature,omitempty"`
	Trait     *catalog.Trait     `json:"trait,omitempty"`
	Archetype *catalog.Archetype `json:"archetype,omitempty"`
}

func (Define) Verb() string { return "define" }

func (c Define) Apply(cu *Custom) (label string, err error) {
	var made catalog.About
	custom, known := &cu.company.Custom, cu.catalog
	given := 0
	if c.Item != nil {
		item := *c.Item
		item.Kind = cmp.Or(item.Kind, catalog.KindMagic)
		made, err = catalog.Define(&custom.Items, known.Items, item)
		given++
	}
	if c.Ability != nil {
		made, err = catalog.Define(&custom.Abilities, known.Abilities, *c.Ability, known.Spells)
		given++
	}
	if c.Spell != nil {
		made, err = catalog.Define(&custom.Spells, known.Spells, *c.Spell, known.Abilities)
		given++
	}
	if c.Companion != nil {
		made, err = catalog.Define(&custom.Companions, known.Companions, *c.Companion, known.Creatures)
		given++
	}
	if c.Creature != nil {
		made, err = catalog.Define(&custom.Creatures, known.Creatures, *c.Creature, known.Companions)
		given++
	}
	if c.Trait != nil {
		made, err = catalog.Define(&custom.Traits, known.Traits, *c.Trait, known.Archetypes)
		given++
	}
	if c.Archetype != nil {
		made, err = catalog.Define(&custom.Archetypes, known.Archetypes, *c.Archetype, known.Traits)
		given++
	}
	if given != 1 {
		return "", text.Refuse("Define one item, ability, spell, companion, creature, trait or archetype at a time.")
	}
	if err != nil {
		return "", err
	}
	cu.run.Journal.Defined = made.ID
	return "Define " + made.Name, cu.catalog.Reload(cu.company.Custom)
}

// Undefine removes custom content that nobody has.
type Undefine struct {
	Kind string `json:"kind"` // as a field of Define
	ID   string `json:"id"`
}

func (Undefine) Verb() string { return "undefine" }

func (c Undefine) Apply(cu *Custom) (string, error) {
	if err := cu.CanUndefine(c); err != nil {
		return "", err
	}
	name, custom := "", &cu.company.Custom
	switch c.Kind {
	case "item":
		name = catalog.Undefine(&custom.Items, c.ID)
	case "ability":
		name = catalog.Undefine(&custom.Abilities, c.ID)
	case "spell":
		name = catalog.Undefine(&custom.Spells, c.ID)
	case "companion":
		name = catalog.Undefine(&custom.Companions, c.ID)
	case "creature":
		name = catalog.Undefine(&custom.Creatures, c.ID)
	case "trait":
		name = catalog.Undefine(&custom.Traits, c.ID)
	case "archetype":
		name = catalog.Undefine(&custom.Archetypes, c.ID)
	}
	if name == "" {
		return "", text.Refuse("There is no custom %s with the id %q.", text.Clip(c.Kind), text.Clip(c.ID))
	}
	return "Delete " + name, cu.catalog.Reload(cu.company.Custom)
}

// CanUndefine says why custom content cannot be removed.
func (cu *Custom) CanUndefine(c Undefine) error {
	for _, h := range append([]*company.Hero{{Name: "The store", Items: cu.company.Store}}, cu.company.Heroes...) {
		for kind, id := range h.References {
			if kind == c.Kind && *id == c.ID && !h.Gone() {
				return text.Refuse("%s still depends on it.", h.Name)
			}
		}
	}
	for kind, id := range cu.company.Custom.References {
		if kind == c.Kind && *id == c.ID {
			return text.Refuse("Other content of your own still names it.")
		}
	}
	return cu.roster.BetweenGames()
}

// SetHouseRules replaces the house rules. Nothing already earned or carried changes.
type SetHouseRules ruleset.Settings

func (SetHouseRules) Verb() string { return "house-rules" }

func (c SetHouseRules) Apply(cu *Custom) (string, error) {
	rules, err := cu.catalog.Book.Accept(cu.catalog.Edition, ruleset.Settings(c))
	if err != nil {
		return "", err
	}
	cu.company.Rules = rules
	for _, h := range cu.company.Heroes {
		if h.Passport != nil && h.Passport.Rules != nil && !h.IsVisitor() { // only a visitor goes on by the rules that he brought
			h.Passport.Rules = cu.catalog.Book.Lodged(*h.Passport.Rules, rules)
		}
	}
	cu.run.Journal.Tell(sheet.LinePlain, "The house rules change.")
	return "Change the house rules", nil
}
