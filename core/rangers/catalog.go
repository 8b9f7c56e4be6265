package rangers

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

type definition interface{ about() About }

// Index is the definitions of one kind, in their files' order.
type Index[T definition] struct {
	kind string
	list []*T
	byID map[string]*T
}

// All lists the definitions. Callers must not change them.
func (x Index[T]) All() []*T { return x.list }

// Get looks up an exact id.
func (x Index[T]) Get(id string) (*T, bool) {
	def, ok := x.byID[id]
	return def, ok
}

// Find looks up an id or a name as a player might type it.
func (x Index[T]) Find(text string) (*T, error) {
	id := normalID(text)
	if def, ok := x.byID[id]; ok {
		return def, nil
	}
	for _, def := range x.list {
		if normalID((*def).about().Name) == id {
			return def, nil
		}
	}
	return nil, refuse("There is no %s called %q.", x.kind, clip(text))
}

// Name is the name behind an id, or the id in words if its content has gone.
func (x Index[T]) Name(id string) string { return x.aboutOf(id).Name }

func (x Index[T]) aboutOf(id string) About {
	if def, ok := x.byID[id]; ok {
		return (*def).about()
	}
	return About{ID: id, Name: titled(id)}
}

// add appends definitions, leaving any copy of the index as it was.
func (x *Index[T]) add(kind string, defs []T) error {
	x.kind = kind
	if len(defs) == 0 {
		return nil
	}
	byID := make(map[string]*T, len(x.byID)+len(defs))
	maps.Copy(byID, x.byID)
	x.byID, x.list = byID, slices.Clip(x.list)
	var faults []error
	for _, def := range defs {
		about := def.about()
		switch {
		case about.ID == "":
			faults = append(faults, fmt.Errorf("%s %q has no id", kind, about.Name))
		case byID[about.ID] != nil:
			faults = append(faults, fmt.Errorf("%s %q is defined twice", kind, about.ID))
		default:
			byID[about.ID] = &def
			x.list = append(x.list, &def)
		}
	}
	return errors.Join(faults...)
}

// Catalog is all the content that a campaign can draw on.
type Catalog struct {
	Abilities  Index[PowerDef]
	Spells     Index[PowerDef]
	Skills     Index[SkillDef]
	Items      Index[ItemDef]
	Companions Index[Profile]
	Creatures  Index[Profile]
	Traits     Index[About]
	Injuries   Index[InjuryDef]
	Builds     Index[ReadyMade]
	Topics     Index[Topic]

	base *Catalog // the same without a campaign's custom content
}

// NewCatalog gathers sections, and refuses an id that is used twice.
func NewCatalog(sections ...Section) (*Catalog, error) {
	c := &Catalog{}
	for _, section := range sections {
		if err := c.add(section); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *Catalog) add(s Section) error {
	return errors.Join(
		c.Abilities.add("heroic ability", s.Abilities),
		c.Spells.add("spell", s.Spells),
		c.Skills.add("skill", s.Skills),
		c.Items.add("item", s.Items),
		c.Companions.add("companion", s.Companions),
		c.Creatures.add("creature", s.Creatures),
		c.Traits.add("trait", s.Traits),
		c.Injuries.add("injury", s.Injuries),
		c.Builds.add("ready-made ranger", s.Builds),
		c.Topics.add("topic", s.Topics),
	)
}

// With lays a campaign's custom content over the catalog, in place of any laid before.
func (c *Catalog) With(custom Section) *Catalog {
	if c.base != nil {
		c = c.base
	}
	overlay := *c
	overlay.base = c
	// A pack installed later may claim a custom id. The pack's entry then wins,
	// which is better than a campaign that will not open.
	_ = overlay.add(custom)
	return &overlay
}

// Item is an item's definition, or an inert stand-in if its content has gone.
func (c *Catalog) Item(id string) *ItemDef {
	if def, ok := c.Items.Get(id); ok {
		return def
	}
	return &ItemDef{About: c.Items.aboutOf(id), Kind: KindQuest}
}

// BaseOf is the basic item that def is a version of, or def itself.
func (c *Catalog) BaseOf(def *ItemDef) *ItemDef {
	if def.Base == "" {
		return def
	}
	return c.Item(def.Base)
}

// Profile is a companion's or else a creature's profile, or a bare stand-in.
func (c *Catalog) Profile(id string) *Profile {
	if p, ok := c.Companions.Get(id); ok {
		return p
	}
	if p, ok := c.Creatures.Get(id); ok {
		return p
	}
	return &Profile{About: c.Companions.aboutOf(id)}
}

// InjuryAt is the injury that a d20 gives, or nil.
func (c *Catalog) InjuryAt(roll int) *InjuryDef {
	for _, def := range c.Injuries.All() {
		if def.From <= roll && roll <= def.To {
			return def
		}
	}
	return nil
}

// normalID turns "Hand Weapon, Magic" into "hand-weapon-magic".
func normalID(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return strings.ContainsRune(" \t-_,", r)
	}), "-")
}
