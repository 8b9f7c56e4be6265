package companyview

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/stat"
)

// Content is the definitions that forms choose among. Callers must not change them.
type Content struct {
	catalog *catalog.Catalog
	own     *catalog.Section
	custom  *camp.Custom
}

// Abilities lists every heroic ability.
func (c Content) Abilities() List {
	return List{"Abilities", everyEdition(c.catalog.Abilities), false, Sought{Kind: KindAbility}}
}

// Spells lists every spell.
func (c Content) Spells() List {
	return List{"Spells", everyEdition(c.catalog.Spells), true, Sought{Kind: KindSpell}}
}

// everyEdition is for what is copied from paper or given by hand, which may be from another book.
func everyEdition(index catalog.Index[catalog.PowerDef]) []catalog.Choice {
	return append(catalog.Choices(index.All()), each(catalog.Choices(index.Unlisted()), fromAnotherEdition)...)
}

func fromAnotherEdition(c catalog.Choice) catalog.Choice {
	c.Detail = "From another edition. " + c.Detail
	return c
}

// Injuries lists every permanent injury.
func (c Content) Injuries() List {
	return List{"Injuries", catalog.Choices(c.catalog.Injuries.All()), true, Sought{}}
}

// Traits lists every trait.
func (c Content) Traits() List {
	return List{"Traits", each(c.catalog.Traits.All(), func(t *catalog.Trait) catalog.Choice { return c.catalog.TraitRules(*t).Choice(nil) }), false, Sought{Kind: KindTrait}}
}

// Gear lists the basic equipment.
func (c Content) Gear() List {
	return List{"Gear", catalog.Choices(c.catalog.ItemsOfKind(catalog.KindBasic)), false, Sought{Kind: KindItem, Item: catalog.KindBasic}}
}

// Skills lists every skill.
func (c Content) Skills() []catalog.Choice { return catalog.Choices(c.catalog.Skills.All()) }

// Stats names the stat line, and any further values.
func (c Content) Stats(more ...string) []catalog.Choice {
	return each(slices.Concat(catalog.StatIDs, more), func(id string) catalog.Choice { return catalog.Choice{ID: id, Name: c.catalog.ValueName(id)} })
}

// ModifierText writes a modifier as "+1 Fight".
func (c Content) ModifierText(m stat.Modifier) string {
	return fmt.Sprintf("%+g %s", m.By, c.catalog.ValueName(m.To))
}

// Companions lists the types that can be hired.
func (c Content) Companions() []catalog.Choice { return catalog.Choices(c.catalog.Recruitable()) }

// Ranger is the profile that every ranger starts from.
func (c Content) Ranger() *catalog.Profile { return c.catalog.Ranger }

// Profile is a type of companion, or a bare stand-in if it has gone.
func (c Content) Profile(id string) *catalog.Profile { return c.catalog.Profile(id) }

// Weapons lists those that a type of companion chooses between.
func (c Content) Weapons(p *catalog.Profile) []catalog.Choice { return c.catalog.OptionChoices(p) }

// Own is the campaign's custom content.
func (c Content) Own() catalog.Section { return *c.own }

// CanDelete says why custom content must stay.
func (c Content) CanDelete(command camp.Undefine) error { return c.custom.CanUndefine(command) }
