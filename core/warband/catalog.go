package warband

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/text"
)

// Catalog is one game's profiles and rules. It is never changed once built.
type Catalog struct {
	Ruleset
	Lists  []List
	Traits []Trait
	Items  []Item

	campaigns []Campaign
	stages    []Stage
	topics    []Topic
	checks    []Check
	orders    []Order
	sizings   []Sizing
	profiles  map[string]Profile
	traits    map[string]*Trait
	// escorted maps a profile to the one that it always comes with.
	escorted map[string]string
}

// NewCatalog gathers a game's files. Check tests their references.
func NewCatalog(sections ...Section) (*Catalog, error) {
	c := &Catalog{profiles: map[string]Profile{}, traits: map[string]*Trait{}, escorted: map[string]string{}}
	for _, s := range sections {
		if s.Ruleset != nil {
			c.Ruleset = *s.Ruleset
		}
		if s.Campaign != nil {
			c.campaigns = append(c.campaigns, *s.Campaign)
		}
		c.Lists, c.Traits, c.Items = append(c.Lists, s.Lists...), append(c.Traits, s.Traits...), append(c.Items, s.Items...)
		c.stages, c.topics, c.checks = append(c.stages, s.Stages...), append(c.topics, s.Topics...), append(c.checks, s.Checks...)
		c.orders, c.sizings = append(c.orders, s.Orders...), append(c.sizings, s.Sizings...)
	}
	if c.Name == "" || len(c.campaigns) == 0 {
		return nil, errors.New("a game needs a [ruleset] and a [campaign]")
	}
	for i, t := range c.Traits {
		c.Traits[i].Name = cmp.Or(t.Name, text.Title(t.ID))
		c.traits[t.ID] = &c.Traits[i]
	}
	for _, list := range c.Lists {
		for _, p := range list.Profiles {
			if c.HasProfile(p.ID) {
				return nil, fmt.Errorf("profile %q is defined twice", p.ID)
			}
			p.list = list.ID
			c.profiles[p.ID] = p
			if p.ComesWith != "" {
				c.escorted[p.ComesWith] = p.ID
			}
		}
	}
	return c, nil
}

// first finds the first value that fits, or returns nil.
func first[T any](values []T, fits func(*T) bool) *T {
	for i := range values {
		if fits(&values[i]) {
			return &values[i]
		}
	}
	return nil
}

func (c *Catalog) campaign(id string) *Campaign {
	return first(c.campaigns, func(d *Campaign) bool { return d.ID == id })
}

func (c *Catalog) stat(id string) *Stat {
	return first(c.Stats, func(d *Stat) bool { return d.ID == id })
}

func (c *Catalog) role(id string) *Role {
	return first(c.Roles, func(d *Role) bool { return d.ID == id })
}

func (c *Catalog) list(id string) *List {
	return first(c.Lists, func(d *List) bool { return d.ID == id })
}

func (c *Catalog) item(id string) *Item {
	return first(c.Items, func(d *Item) bool { return d.ID == id })
}

func (c *Catalog) check(id string) *Check {
	return first(c.checks, func(d *Check) bool { return d.ID == id })
}

func (c *Catalog) order(id string) *Order {
	return first(c.orders, func(d *Order) bool { return d.ID == id })
}

func (c *Catalog) sizing(id string) *Sizing {
	return first(c.sizings, func(d *Sizing) bool { return d.ID == id })
}

// trait also serves a rule that a player has named, which is only a name.
func (c *Catalog) trait(key string) *Trait {
	if known := c.traits[key]; known != nil {
		return known
	}
	return &Trait{Name: key}
}

// stage is empty for a scenario that has none.
func (c *Catalog) stage(id string) *Stage {
	return cmp.Or(first(c.stages, func(d *Stage) bool { return d.ID == id }), &Stage{ID: id})
}

// ShownStats lists the stats that players see and enter.
func (c *Catalog) ShownStats() []Stat {
	return slices.DeleteFunc(slices.Clone(c.Stats), func(s Stat) bool { return s.Hidden })
}
