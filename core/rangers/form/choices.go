package form

import (
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// writer words definitions, with the names that a campaign knows.
type writer struct {
	content companyview.Content
	catalog *catalog.Catalog
}

// named pairs ids with their names: an id, its name, the next id.
func named(pairs ...string) (choices []catalog.Choice) {
	for pair := range slices.Chunk(pairs, 2) {
		choices = append(choices, catalog.Choice{ID: pair[0], Name: pair[1]})
	}
	return choices
}

// worded puts something before each choice's id and before its name.
func worded(choices []catalog.Choice, id, name string) []catalog.Choice {
	choices = slices.Clone(choices)
	for i, c := range choices {
		choices[i].ID, choices[i].Name = id+c.ID, name+c.Name
	}
	return choices
}

func among(choices []catalog.Choice) Pick { return Pick{Groups: []Group{{Choices: choices}}} }

func byEdition[T catalog.Definition](name string, index catalog.Index[T], kind companyview.Kind) Pick {
	return Pick{
		Groups: []Group{{name, catalog.Choices(index.All())}, {name + " of another edition", catalog.Choices(index.Unlisted())}},
		Sought: companyview.Sought{Kind: kind},
	}
}

func (w writer) abilities() Pick {
	return byEdition("Abilities", w.catalog.Abilities, companyview.KindAbility)
}

func (w writer) spells() Pick { return byEdition("Spells", w.catalog.Spells, companyview.KindSpell) }

func (w writer) traits() Pick { return byEdition("Traits", w.catalog.Traits, companyview.KindTrait) }

func (w writer) skills() Pick { return among(w.content.Skills()) }

func (w writer) gear() Pick {
	return Pick{Groups: []Group{{Choices: w.content.Gear().Choices}}, Sought: w.content.Gear().Sought}
}

// items has every item that a player may know of, basic gear first.
func (w writer) items() Pick {
	items := Pick{Sought: w.content.Gear().Sought}
	for _, kind := range catalog.ItemKinds {
		items.Groups = append(items.Groups, Group{kind.Name(), catalog.Choices(w.catalog.ItemsOfKind(kind))})
	}
	others := slices.DeleteFunc(slices.Clone(w.catalog.Items.Unlisted()), (*catalog.ItemDef).Hidden)
	items.Groups = append(items.Groups, Group{"Of another edition", catalog.Choices(others)})
	return items
}

// rolls is what a die can be rolled against.
func (w writer) rolls() Pick {
	return Pick{Groups: []Group{{"Skills", w.content.Skills()}, {"Stats", w.content.Stats()}}}
}

func (w writer) creatures() []catalog.Choice {
	all := catalog.Choices(slice.Filter(w.catalog.Creatures.All(), func(p *catalog.Profile) bool { return !p.Guest }))
	slices.SortStableFunc(all, func(a, b catalog.Choice) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// foes is the tags that tell one kind of creature from another.
func (w writer) foes() []Group {
	var tags []string
	for _, trait := range w.catalog.Traits.All() {
		if trait.Cost == 0 {
			tags = append(tags, trait.ID)
		}
	}
	for _, p := range w.catalog.Creatures.All() {
		for _, tag := range p.Tags {
			if !p.Guest && !w.catalog.Creatures.Has(tag) && catalog.TagInWords(tag) == "" {
				tags = slice.AppendNew(tags, tag)
			}
		}
	}
	kinds := make([]catalog.Choice, len(tags))
	for i, tag := range tags {
		kinds[i] = catalog.Choice{ID: tag, Name: strings.ToLower(w.catalog.Traits.Name(tag))}
	}
	return []Group{{"A kind of creature", kinds}, {"One creature", w.creatures()}}
}

func (w writer) foe() Pick { return Pick{Groups: w.foes(), Own: text.ID} }
