// Package catalog is the content of a game other than Rangers: its profiles, campaigns and missions.
package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Catalog is one game's profiles and rules. It is never changed once built.
type Catalog struct {
	Ruleset
	Style     Style
	Lists     []List
	Traits    []Trait
	Items     []Item
	Campaigns []Campaign
	Topics    []Topic
	Orders    []Order
	Sizings   []Sizing
	// Escorts maps a profile to the one that it always comes with.
	Escorts map[string]string

	stages   []Stage
	checks   []Check
	profiles map[string]*Profile
	traits   map[string]*Trait
}

// New gathers a game's files. Check tests their references.
func New(sections ...Section) (*Catalog, error) {
	c := &Catalog{profiles: map[string]*Profile{}, traits: map[string]*Trait{}, Escorts: map[string]string{}}
	for _, s := range sections {
		if s.Ruleset != nil {
			c.Ruleset = *s.Ruleset
		}
		if s.Campaign != nil {
			c.Campaigns = append(c.Campaigns, *s.Campaign)
		}
		c.addLists(s.Lists)
		c.Traits, c.Items = append(c.Traits, s.Traits...), append(c.Items, s.Items...)
		c.stages, c.Topics, c.checks = append(c.stages, s.Stages...), append(c.Topics, s.Topics...), append(c.checks, s.Checks...)
		c.Orders, c.Sizings = append(c.Orders, s.Orders...), append(c.Sizings, s.Sizings...)
	}
	if c.Name == "" || len(c.Campaigns) == 0 {
		return nil, errors.New("a game needs a [ruleset] and a [campaign]")
	}
	if c.Style = skirmish; c.Points.Usual > 0 {
		c.Style = armies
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
			p.List = list.ID
			c.profiles[p.ID] = &p
			if p.ComesWith != "" {
				c.Escorts[p.ComesWith] = p.ID
			}
		}
	}
	return c, nil
}

// addLists joins lists that have the same id, so that a file can add profiles to another's list.
func (c *Catalog) addLists(lists []List) {
	for _, list := range lists {
		if known := c.List(list.ID); known != nil {
			known.Profiles = slices.Concat(known.Profiles, list.Profiles)
		} else {
			c.Lists = append(c.Lists, list)
		}
	}
}

// Campaign is nil for an unknown id.
func (c *Catalog) Campaign(id string) *Campaign {
	return slice.FindPointer(c.Campaigns, func(d *Campaign) bool { return d.ID == id })
}

// Stat is nil for an unknown id.
func (c *Catalog) Stat(id string) *Stat {
	return slice.FindPointer(c.Stats, func(d *Stat) bool { return d.ID == id })
}

// Role is nil for an unknown id.
func (c *Catalog) Role(id string) *Role {
	return slice.FindPointer(c.Roles, func(d *Role) bool { return d.ID == id })
}

// List is nil for an unknown id.
func (c *Catalog) List(id string) *List {
	return slice.FindPointer(c.Lists, func(d *List) bool { return d.ID == id })
}

// Item is nil for an unknown id.
func (c *Catalog) Item(id string) *Item {
	return slice.FindPointer(c.Items, func(d *Item) bool { return d.ID == id })
}

// Topic is nil for an unknown id.
func (c *Catalog) Topic(id string) *Topic {
	return slice.FindPointer(c.Topics, func(d *Topic) bool { return d.ID == id })
}

// Test is the Check that a test effect names, or nil.
func (c *Catalog) Test(id string) *Check {
	return slice.FindPointer(c.checks, func(d *Check) bool { return d.ID == id })
}

// Order is nil for an unknown id.
func (c *Catalog) Order(id string) *Order {
	return slice.FindPointer(c.Orders, func(d *Order) bool { return d.ID == id })
}

// Sizing is nil for an unknown id.
func (c *Catalog) Sizing(id string) *Sizing {
	return slice.FindPointer(c.Sizings, func(d *Sizing) bool { return d.ID == id })
}

// Trait also serves a rule that a player has named, which is only a name.
func (c *Catalog) Trait(key string) *Trait {
	if known := c.traits[key]; known != nil {
		return known
	}
	return &Trait{Name: key}
}

// Stage is empty for a scenario that has none.
func (c *Catalog) Stage(id string) *Stage {
	return cmp.Or(slice.FindPointer(c.stages, func(d *Stage) bool { return d.ID == id }), &Stage{ID: id})
}

// ShownStats lists the stats that players see and enter.
func (c *Catalog) ShownStats() []Stat {
	return slice.Filter(c.Stats, func(s Stat) bool { return !s.Hidden })
}

// Profile is a profile as a campaign has it. One that is unknown has only a name.
func (c *Catalog) Profile(id string, in *Campaign) *Profile {
	listed := c.profiles[id]
	if listed == nil {
		return &Profile{ID: id, Name: text.Title(id)}
	}
	v := in.Variant(id)
	if v == nil {
		return listed
	}
	p := *listed
	p.Name, p.Cost = cmp.Or(v.Name, p.Name), cmp.Or(v.Cost, p.Cost)
	p.Traits = slice.Without(p.Traits, v.Without)
	if v.Stats != nil {
		p.Stats = v.Stats
	}
	return &p
}

// Unique reports a profile of which a campaign has only one.
func (c *Catalog) Unique(p *Profile) bool {
	return slices.ContainsFunc(p.Traits, func(t string) bool { return c.Trait(t).Unique })
}

// Rare reports a profile whose replacements cost more.
func (c *Catalog) Rare(p *Profile) bool {
	return slices.ContainsFunc(p.Traits, func(t string) bool { return c.Trait(t).Rare })
}

// TraitKey is a known trait's id, or else the name as the player wrote it.
func (c *Catalog) TraitKey(name string) (string, error) {
	if known := c.traits[text.Slug(name)]; known != nil {
		return known.ID, nil
	}
	return text.Name("a special rule's name", name, scenario.MaxLabel)
}

// CheckStats refuses stats that the game lacks, or that are out of range.
func (c *Catalog) CheckStats(stats map[string]int) error {
	for _, id := range slices.Sorted(maps.Keys(stats)) {
		def := c.Stat(id)
		if def == nil || def.Hidden {
			return fmt.Errorf("%s has no stat called %.60q", c.Name, id)
		}
		if err := text.Within(def.Name, stats[id], def.Min, def.Max); err != nil {
			return err
		}
	}
	return nil
}
