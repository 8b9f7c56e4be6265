package pack

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/slice"
	warband "rangerbook/core/warband/catalog"
)

// shadow takes out of the built-in files whatever a player's pack also defines.
// A later version may claim an id that an installed pack has, and the pack then
// wins, for its meaning is the one that the saved campaign refers to.
func shadow(under, pack []*file) []*file {
	hidden := hiddenMissions(under, pack)
	kept := make([]*file, len(under))
	for i, original := range under {
		f := *original
		if !f.own {
			f.yieldTo(pack, hidden)
		}
		kept[i] = &f
	}
	return kept
}

// hiddenMissions lists those whose id, or one of whose scenarios, the pack has too.
func hiddenMissions(under, pack []*file) []string {
	var hidden []string
	for _, f := range under {
		if id := f.MissionID(); id != "" && slices.ContainsFunc(pack, f.rivals) {
			hidden = append(hidden, id)
		}
	}
	return hidden
}

func (f *file) rivals(other *file) bool {
	return f.Mission != nil && other.Mission != nil && f.Mission.ID == other.Mission.ID ||
		f.Scenario != nil && other.Scenario != nil && f.Scenario.ID == other.Scenario.ID
}

func (f *file) yieldTo(pack []*file, hiddenMissions []string) {
	if slices.Contains(hiddenMissions, f.MissionID()) || slices.ContainsFunc(pack, f.rivals) {
		f.Section = script.Section{Tables: f.Tables, Scripts: f.Scripts, Statuses: f.Statuses}
	}
	for _, other := range pack {
		f.Tables = without(f.Tables, other.Tables, func(t script.Table) string { return t.ID })
		f.Scripts = without(f.Scripts, other.Scripts, func(s script.Script) string { return s.ID })
		f.Statuses = without(f.Statuses, other.Statuses, func(s script.StatusDef) string { return s.ID })
		f.yieldRules(other.rangers)
		f.yieldProfiles(other.warband)
	}
}

func (f *file) yieldRules(other catalog.Section) {
	r := &f.rangers
	f.powers = slices.Clone(f.powers)
	for i, power := range f.powers {
		f.powers[i].Of = slices.DeleteFunc(slices.Clone(power.Of), func(id string) bool {
			return defines(other.Items, id) || defines(other.Abilities, id) || defines(other.Spells, id)
		})
	}
	r.Abilities, r.Spells = unclaimed(r.Abilities, other.Abilities), unclaimed(r.Spells, other.Spells)
	r.Skills, r.Items = unclaimed(r.Skills, other.Skills), unclaimed(r.Items, other.Items)
	r.Companions, r.Creatures = unclaimed(r.Companions, other.Companions), unclaimed(r.Creatures, other.Creatures)
	r.Traits, r.Injuries = unclaimed(r.Traits, other.Traits), unclaimed(r.Injuries, other.Injuries)
	r.Archetypes = unclaimed(r.Archetypes, other.Archetypes)
	r.Builds, r.Topics = unclaimed(r.Builds, other.Builds), unclaimed(r.Topics, other.Topics)
}

func (f *file) yieldProfiles(other warband.Section) {
	lists := slices.Clone(f.warband.Lists)
	for i := range lists {
		for _, theirs := range other.Lists {
			lists[i].Profiles = without(lists[i].Profiles, theirs.Profiles, func(p warband.Profile) string { return p.ID })
		}
	}
	f.warband.Lists = lists
}

type keyed interface{ Key() string }

func defines[T keyed](defs []T, id string) bool {
	return slices.ContainsFunc(defs, func(def T) bool { return def.Key() == id })
}

func unclaimed[T keyed](ours, theirs []T) []T { return without(ours, theirs, T.Key) }

// without is a copy of ours, less those whose id is among theirs.
func without[T any](ours, theirs []T, id func(T) string) []T {
	if len(theirs) == 0 {
		return ours
	}
	return slice.Filter(ours, func(def T) bool {
		return !slices.ContainsFunc(theirs, func(other T) bool { return id(other) == id(def) })
	})
}
