package warband

import (
	"cmp"
	"fmt"
	"slices"

	"rangerbook/core/text"
)

// AddProfile makes a profile of the players' own. Traits may name any special rule.
type AddProfile struct {
	Name   string         `json:"name"`
	Cost   int            `json:"cost"`
	Stats  map[string]int `json:"stats"`
	Traits []string       `json:"traits,omitempty"`
}

// Verb implements Command.
func (AddProfile) Verb() string { return "add-profile" }

const maxTraits = 30

// Apply implements Command.
func (c AddProfile) Apply(s *Session) (string, error) {
	name, err := cleanName("a profile", c.Name)
	if err := cmp.Or(s.buying(), err, text.Within("a cost", c.Cost, 1, MaxNumber), s.checkStats(c.Stats),
		text.Within("the number of special rules", len(c.Traits), 0, maxTraits)); err != nil {
		return "", err
	}
	p := Profile{ID: cmp.Or(text.Slug(name), "unnamed"), Name: name, Cost: c.Cost}
	switch {
	case s.profile(p.ID).list != "":
		return "", fmt.Errorf("there is a profile called %s already", s.profile(p.ID).Name)
	case slices.ContainsFunc(s.State.Profiles, func(own Profile) bool { return text.Alike(own.Name, name) }):
		return "", fmt.Errorf("there is a profile called %s already", name)
	case len(s.State.Profiles) >= MaxProfiles:
		return "", fmt.Errorf("a campaign holds %d profiles of your own at most", MaxProfiles)
	}
	for _, def := range s.Catalog.ShownStats() {
		value, given := c.Stats[def.ID]
		if !given {
			return "", fmt.Errorf("a profile needs its %s", def.Name)
		}
		p.Stats = append(p.Stats, value)
	}
	for _, trait := range c.Traits {
		key, err := s.traitKey(trait)
		if err != nil {
			return "", err
		}
		p.Traits = append(p.Traits, key)
	}
	s.State.Profiles = append(s.State.Profiles, p)
	return s.record("Add the profile " + name)
}

// traitKey is a known trait's id, or else the name as the player wrote it.
func (s *Session) traitKey(name string) (string, error) {
	if known := s.Catalog.traits[text.Slug(name)]; known != nil {
		return known.ID, nil
	}
	return cleanName("a special rule", name)
}
