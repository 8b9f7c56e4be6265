package roster

import (
	"fmt"

	"rangerbook/core/text"
	"rangerbook/core/warband/command"
)

// TakesStats reports a creature whose stats the text leaves to the players' rulebook.
func (r *Rosters) TakesStats(profile string) bool {
	return r.catalog.Style.Creatures && r.catalog.HasProfile(profile) && len(r.Profile(profile).Stats) == 0
}

// CreatureStats is what the players have entered for a kind of creature.
func (r *Rosters) CreatureStats(profile string) map[string]int { return r.state.Creatures[profile] }

// SetCreature keeps a kind of creature's stats, and returns its id.
func (r *Rosters) SetCreature(c command.SetCreature) (profile, label string, err error) {
	profile = text.Slug(c.Profile)
	name := r.Profile(profile).Name
	switch {
	case !r.catalog.HasProfile(profile):
		return "", "", fmt.Errorf("there is no creature called %.60q", c.Profile)
	case !r.TakesStats(profile):
		return "", "", fmt.Errorf("%s has its stats already", name)
	}
	if err := r.catalog.CheckStats(c.Stats); err != nil {
		return "", "", err
	}
	if r.state.Creatures == nil {
		r.state.Creatures = map[string]map[string]int{}
	}
	r.state.Creatures[profile] = c.Stats
	label, err = r.record(name + " takes its stats from the rulebook")
	return profile, label, err
}
