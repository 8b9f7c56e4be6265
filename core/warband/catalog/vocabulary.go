package catalog

import "slices"

// HasProfile reports whether content can spawn a profile.
func (c *Catalog) HasProfile(id string) bool { return c.profiles[id] != nil }

// HasItem reports whether content can give an item.
func (c *Catalog) HasItem(id string) bool { return c.Item(id) != nil }

// HasStat reports whether content can compare or modify a stat.
func (c *Catalog) HasStat(id string) bool { return c.Stat(id) != nil }

// HasTest reports whether content can call for a test: a check, or a stat to compare.
func (c *Catalog) HasTest(id string) bool { return c.Test(id) != nil || c.HasStat(id) }

// Tags lists what a figure can be picked out by.
func (c *Catalog) Tags() []string {
	var tags []string
	for _, p := range c.profiles {
		tags = slices.Concat(tags, []string{p.ID}, p.Tags, p.Traits)
	}
	for _, role := range c.Roles {
		tags = append(append(tags, role.ID), role.Tags...)
	}
	for _, campaign := range c.Campaigns {
		for _, side := range campaign.Sides {
			tags = append(tags, side.ID)
		}
	}
	return tags
}

// Counters lists the counters that routs and the results of orders set.
func (c *Catalog) Counters() []string {
	var names []string
	for _, stage := range c.stages {
		if stage.Rout != nil {
			names = append(names, stage.Rout.Otherwise)
		}
	}
	for _, order := range c.Orders {
		for _, result := range append(order.results(), order.Forfeit) {
			if result != nil && result.Sets != "" {
				names = append(names, result.Sets)
			}
		}
	}
	return names
}

// Scripts lists the scripts that run before battles.
func (c *Catalog) Scripts() []string {
	var ids []string
	for _, stage := range c.stages {
		if stage.Terrain != "" {
			ids = append(ids, stage.Terrain)
		}
	}
	return ids
}
