package rangers

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/text"
)

const customPrefix = "custom-"

// IsCustom reports whether a definition is one of the campaign's own.
func (a About) IsCustom() bool { return strings.HasPrefix(a.ID, customPrefix) }

// Define adds custom content, or edits it if the id is given. Fill in one field.
type Define struct {
	Item      *ItemDef  `json:"item,omitempty"`
	Ability   *PowerDef `json:"ability,omitempty"`
	Spell     *PowerDef `json:"spell,omitempty"`
	Companion *Profile  `json:"companion,omitempty"`
	Creature  *Profile  `json:"creature,omitempty"`
}

// Verb implements Command.
func (Define) Verb() string { return "define" }

// Apply implements Command.
func (c Define) Apply(s *Session) (name string, err error) {
	custom, known := &s.Company.Custom, s.Catalog
	given := 0
	if c.Item != nil {
		item := *c.Item
		item.Kind = cmp.Or(item.Kind, KindMagic)
		name, err = define(&custom.Items, known.Items, item)
		given++
	}
	if c.Ability != nil {
		name, err = define(&custom.Abilities, known.Abilities, *c.Ability, known.Spells)
		given++
	}
	if c.Spell != nil {
		name, err = define(&custom.Spells, known.Spells, *c.Spell, known.Abilities)
		given++
	}
	if c.Companion != nil {
		name, err = define(&custom.Companions, known.Companions, *c.Companion, known.Creatures)
		given++
	}
	if c.Creature != nil {
		name, err = define(&custom.Creatures, known.Creatures, *c.Creature, known.Companions)
		given++
	}
	if given != 1 {
		return "", refuse("Define one item, ability, spell, companion or creature at a time.")
	}
	if err != nil {
		return "", err
	}
	return "Define " + name, s.reloadCustom()
}

// editable is a pointer to a definition whose About can be changed.
type editable[T any] interface {
	*T
	edit() *About
}

func (a *About) edit() *About { return a }

// define puts def in a custom list. Its id must also be free among its rivals,
// the kinds that are looked up together with its own.
func define[T definition, P editable[T]](list *[]T, known Index[T], def T, rivals ...Index[T]) (string, error) {
	about := P(&def).edit()
	name, err := text.Name("a name", about.Name, MaxName)
	if err != nil {
		return "", err
	}
	about.Name = name
	if twin, err := known.Find(name); err == nil && (*twin).about().ID != about.ID {
		return "", refuse("The name %s is taken by another %s.", name, known.kind)
	}
	if about.ID == "" {
		about.ID = freeID(customPrefix+text.ID(name), append(rivals, known)...)
		*list = append(*list, def)
		return name, nil
	}
	i := indexOfDef(*list, about.ID)
	if i < 0 {
		return "", refuse("There is no custom %s with the id %q. Leave the id out to make a new one.", known.kind, text.Clip(about.ID))
	}
	(*list)[i] = def
	return name, nil
}

func freeID[T definition](id string, taken ...Index[T]) string {
	return numbered(id, "-", func(id string) bool {
		return slices.ContainsFunc(taken, func(index Index[T]) bool { return index.byID[id] != nil })
	})
}

func indexOfDef[T definition](list []T, id string) int {
	return slices.IndexFunc(list, func(def T) bool { return def.about().ID == id })
}
