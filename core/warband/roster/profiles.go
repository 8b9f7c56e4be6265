package roster

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/text"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/command"
)

// ownList is the list that holds the players' own profiles, open to every side.
const ownList = "own"

// Profile is the players' own of that id, or else the campaign's.
func (r *Rosters) Profile(id string) *catalog.Profile {
	if at := slices.IndexFunc(r.state.Profiles, func(p catalog.Profile) bool { return p.ID == id }); at >= 0 {
		own := r.state.Profiles[at]
		own.List = ownList
		return &own
	}
	return r.catalog.Profile(id, r.season.Campaign())
}

// OwnListName heads the profiles that the players have added.
const OwnListName = "Your own"

// Lists is the game's lists, and the players' own if they have any.
func (r *Rosters) Lists() []catalog.List {
	lists := slices.Clone(r.catalog.Lists)
	if len(r.state.Profiles) > 0 {
		lists = append(lists, catalog.List{ID: ownList, Name: OwnListName, Profiles: r.state.Profiles})
	}
	return lists
}

// available says why a unique profile is not to be had.
func (r *Rosters) available(p *catalog.Profile) error {
	if !r.catalog.Unique(p) {
		return nil
	}
	if slices.Contains(r.state.Slain, p.ID) {
		return fmt.Errorf("%s is Unique and dead, and cannot be replaced", p.Name)
	}
	if m, found := r.find(func(m *ModelState) bool { return r.Model(m).is(p.ID) }); found {
		return fmt.Errorf("%s is Unique, and is with %s", p.Name, m.Band.Name)
	}
	return nil
}

// AddProfile makes a profile of the players' own.
func (r *Rosters) AddProfile(c command.AddProfile) (string, error) {
	name, err := cleanName("profile", c.Name)
	if err := cmp.Or(r.buying(), err, text.Within("a cost", c.Cost, 1, MaxNumber), r.catalog.CheckStats(c.Stats),
		text.Within("the number of special rules", len(c.Traits), 0, maxTraits)); err != nil {
		return "", err
	}
	p := catalog.Profile{ID: cmp.Or(text.Slug(name), "unnamed"), Name: name, Cost: c.Cost}
	switch twin := r.Profile(p.ID); {
	case twin.List != "":
		return "", fmt.Errorf("there is a profile called %s already", twin.Name)
	case slices.ContainsFunc(r.state.Profiles, func(own catalog.Profile) bool { return text.Alike(own.Name, name) }):
		return "", fmt.Errorf("there is a profile called %s already", name)
	case len(r.state.Profiles) >= MaxProfiles:
		return "", fmt.Errorf("a campaign holds %d profiles of your own at most", MaxProfiles)
	}
	for _, def := range r.catalog.ShownStats() {
		value, given := c.Stats[def.ID]
		if !given {
			return "", fmt.Errorf("a profile needs its %s", def.Name)
		}
		p.Stats = append(p.Stats, value)
	}
	for _, trait := range c.Traits {
		key, err := r.catalog.TraitKey(trait)
		if err != nil {
			return "", err
		}
		p.Traits = append(p.Traits, key)
	}
	r.state.Profiles = append(r.state.Profiles, p)
	return r.record("Add the profile " + name)
}
