package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"rangerbook/core/rangers/ruleset"
)

// Layer is what one file adds to a catalog.
type Layer struct {
	Section
	// Powers says what the abilities, spells and items do.
	Powers []Power
	// OnlyIn is the edition that it belongs to, or empty for all.
	OnlyIn string
	// Replaces lists, as "spell/heal", the earlier definitions whose places its own take.
	Replaces []string
	BuiltIn  bool
}

// laying is how a layer lies in one edition's catalog.
type laying struct {
	replaces []string
	// unlisted is for another edition's layer. What it adds is known but not offered, and it replaces nothing.
	unlisted bool
	book     string
}

// inEdition lays an edition's own layers in order, and then what the others add.
func inEdition(edition ruleset.Edition, book *ruleset.Book, layers []Layer) (*Catalog, error) {
	c := &Catalog{Book: book, Edition: edition, variants: &sync.Map{}}
	c.playBy(book.Plain())
	for _, own := range []bool{true, false} {
		for _, layer := range layers {
			if edition.Has(layer.OnlyIn) != own {
				continue
			}
			how := laying{replaces: layer.Replaces, unlisted: !own}
			if layer.BuiltIn {
				how.book = edition.Pages
			}
			c.addPowers(layer.Powers, how)
			if err := c.add(layer.Section, how); err != nil {
				return nil, err
			}
			if own && layer.BuiltIn && layer.OnlyIn != "" { // as in its book, and still ahead of any pack's
				c.Abilities.alphabetise()
				c.Spells.alphabetise()
			}
		}
	}
	return c, nil
}

func (c *Catalog) addPowers(powers []Power, how laying) {
	for _, power := range powers {
		if slices.ContainsFunc(power.Of, func(id string) bool { return slices.Contains(how.replaces, "power/"+id) }) {
			if !how.unlisted {
				c.Powers = slices.Insert(c.Powers, 0, power) // the first that is found counts
			}
			continue
		}
		c.Powers = append(c.Powers, power)
	}
}

// lay puts definitions in an index. Key is their name in a file, and kind their name to a player.
func lay[T Definition, P Editable[T]](x *Index[T], key, kind string, defs []T, how laying) error {
	if x.kind = kind; len(defs) == 0 {
		return nil
	}
	x.detach()
	var faults []error
	for _, def := range defs {
		about := P(&def).Edit()
		if about.Page > 0 && how.book != "" {
			about.Book = how.book
		}
		old, replaces := x.byID[about.ID], slices.Contains(how.replaces, key+"/"+about.ID)
		switch {
		case about.ID == "":
			faults = append(faults, fmt.Errorf("%s %q has no id", kind, about.Name))
		case old == nil && how.unlisted:
			x.byID[about.ID], x.unlisted = &def, append(x.unlisted, &def)
		case how.unlisted:
		case old == nil:
			x.byID[about.ID], x.list = &def, append(x.list, &def)
		case replaces:
			x.byID[about.ID], x.list[slices.Index(x.list, old)] = &def, &def
		default:
			faults = append(faults, fmt.Errorf("%s %q is defined twice", kind, about.ID))
		}
	}
	return errors.Join(faults...)
}

// Defines reports whether the layer has an entry of its own for a name such as "spell/heal".
func (l Layer) Defines(name string) bool {
	key, id, _ := strings.Cut(name, "/")
	found := map[string]int{
		"ability": IndexOfDef(l.Abilities, id), "spell": IndexOfDef(l.Spells, id), "skill": IndexOfDef(l.Skills, id),
		"item": IndexOfDef(l.Items, id), "companion": IndexOfDef(l.Companions, id), "creature": IndexOfDef(l.Creatures, id),
		"trait": IndexOfDef(l.Traits, id), "injury": IndexOfDef(l.Injuries, id), "build": IndexOfDef(l.Builds, id),
		"topic": IndexOfDef(l.Topics, id), "archetype": IndexOfDef(l.Archetypes, id), "challenge": IndexOfDef(l.Challenges, id),
		"power": slices.IndexFunc(l.Powers, func(p Power) bool { return slices.Contains(p.Of, id) }),
	}
	i, known := found[key]
	return known && i >= 0
}
