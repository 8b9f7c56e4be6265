package companyview

import (
	"reflect"
	"slices"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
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
	return append(catalog.Choices(index.All()), slice.Map(catalog.Choices(index.Unlisted()), fromAnotherEdition)...)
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
	return List{"Traits", slice.Map(c.catalog.Traits.All(), func(t *catalog.Trait) catalog.Choice { return c.catalog.TraitRules(*t).Choice(nil) }), false, Sought{Kind: KindTrait}}
}

// Gear lists the basic equipment.
func (c Content) Gear() List {
	return List{"Gear", catalog.Choices(c.catalog.ItemsOfKind(catalog.KindBasic)), false, Sought{Kind: KindItem, Item: catalog.KindBasic}}
}

// Skills lists every skill.
func (c Content) Skills() []catalog.Choice { return catalog.Choices(c.catalog.Skills.All()) }

// Stats names the stat line, and any further values.
func (c Content) Stats(more ...string) []catalog.Choice {
	return slice.Map(slices.Concat(catalog.StatIDs, more), func(id string) catalog.Choice { return catalog.Choice{ID: id, Name: c.catalog.ValueName(id)} })
}

// Companions lists the types that can be hired.
func (c Content) Companions() []catalog.Choice { return catalog.Choices(c.catalog.Recruitable()) }

// Ranger is the profile that a ranger of an archetype starts from, or with none an ordinary one.
func (c Content) Ranger(archetype string) *catalog.Profile { return c.catalog.As(archetype).Ranger }

// Profile is a type of companion, or a bare stand-in if it has gone.
func (c Content) Profile(id string) *catalog.Profile { return c.catalog.Profile(id) }

// Weapons lists those that a type of companion chooses between.
func (c Content) Weapons(p *catalog.Profile) []catalog.Choice { return c.catalog.OptionChoices(p) }

// Own is one definition of the campaign's own.
type Own struct {
	Name, Rules string
	Definition  camp.Define
}

// Own lists the campaign's custom content of a kind.
func (c Content) Own(kind Kind) (all []Own) {
	for _, def := range camp.Definitions(c.own) {
		if about := def.About(); def.Kind() == string(kind) {
			all = append(all, Own{about.Name, c.rulesOf(def), def})
		}
	}
	return all
}

// IsOwn reports whether an item or a companion is custom content.
func (c Content) IsOwn(id string) bool {
	return catalog.IndexOfDef(c.own.Items, id) >= 0 || catalog.IndexOfDef(c.own.Companions, id) >= 0
}

// rulesOf marks what was added by its name alone.
func (c Content) rulesOf(def camp.Define) string {
	about, sought := def.About(), Sought{Kind: Kind(def.Kind())}
	if def.Item != nil {
		sought.Item = def.Item.Kind
	}
	blank := sought.Blank(about.Name)
	if blank.About().ID, blank.About().KeptIn = about.ID, about.KeptIn; reflect.DeepEqual(blank, def) {
		return "No rules yet. Click to fill them in."
	}
	return c.catalog.Article(def.Kind(), about.ID).Text
}

// Catalog is every definition, for a form to name.
func (c Content) Catalog() *catalog.Catalog { return c.catalog }

// Try gives the catalog and the id that a definition would, and why it would be refused.
func (c Content) Try(def camp.Define) (*catalog.Catalog, string, error) { return c.custom.Try(def) }

// Immunities lists what a figure can be proof against.
func (c Content) Immunities() []catalog.Choice { return c.custom.Immunities() }

// Improvable is the number that a bonus to a spell most likely means.
func (c Content) Improvable(spell string) string { return c.custom.Improvable(spell) }

// Archetypes lists the kinds of ranger.
func (c Content) Archetypes() []catalog.Choice { return catalog.Choices(c.catalog.Archetypes.All()) }

// CanDelete says why custom content must stay.
func (c Content) CanDelete(command camp.Undefine) error { return c.custom.CanUndefine(command) }
