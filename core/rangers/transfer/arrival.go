package transfer

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/company"
	"rangerbook/core/text"
)

// Arrival is what importing a traveller would mean, to show before it is done.
type Arrival struct {
	// Here is the same ranger's present copy in this campaign, or nil.
	Here *company.Hero
	// Loses is set if replacing that copy would throw away changes made to it.
	Loses   bool
	Summary string
	Changes []string
}

// Arrival checks a traveller and compares him with any copy already here.
func (v *Visits) Arrival(t Traveller) (Arrival, error) {
	if err := v.check(&t); err != nil {
		return Arrival{}, err
	}
	here := v.withPassport(t.Ranger.Passport.ID)
	if here == nil {
		companions := company.Where(t.heroes()[1:], func(h *company.Hero) bool { return !h.Gone() })
		return Arrival{Summary: fmt.Sprintf("%s, level %d, arrives with %s.", t.Ranger.Name, t.Ranger.Level, text.Count(len(companions), "companion"))}, nil
	}
	local, err := v.Pack(here)
	if err != nil {
		return Arrival{}, err
	}
	a := Arrival{Here: here, Changes: changesBetween(local, t)}
	mine, theirs := local.fingerprint(), t.fingerprint()
	switch {
	case here.Standing == company.Departed:
		a.Summary = here.Name + " has been here before, and returns as in this file."
	case mine == theirs:
		a.Summary = here.Name + " is already here, exactly as in this file."
	case slices.Contains(t.Ranger.Passport.Trail, mine):
		a.Summary = here.Name + " has not changed here since leaving, so taking this file's gains loses nothing."
	case slices.Contains(local.Ranger.Passport.Trail, theirs):
		a.Summary, a.Loses = "This file was imported before. Taking it again would undo what "+here.Name+" has done since.", true
	default:
		a.Summary, a.Loses = here.Name+" has changed here too. Taking this file would lose those changes.", true
	}
	return a, nil
}

func (v *Visits) withPassport(id string) *company.Hero {
	for _, h := range v.company.Heroes {
		if v.passportID(h) == id {
			return h
		}
	}
	return nil
}

// changesBetween lists the differences that a player would look for first.
func changesBetween(before, after Traveller) []string {
	var changes []string
	for _, h := range after.heroes() {
		i := slices.IndexFunc(before.heroes(), func(old *company.Hero) bool { return old.Passport.ID == h.Passport.ID })
		if i >= 0 {
			changes = append(changes, heroChanges(before.heroes()[i], h)...)
		} else if !h.Gone() {
			changes = append(changes, h.Name+" joins")
		}
	}
	for _, old := range before.heroes() {
		if !old.Gone() && !slices.ContainsFunc(after.heroes(), func(h *company.Hero) bool { return old.Passport.ID == h.Passport.ID }) {
			changes = append(changes, old.Name+" leaves")
		}
	}
	return changes
}

func heroChanges(old, h *company.Hero) []string {
	var changes []string
	if h.Gone() && !old.Gone() {
		changes = append(changes, fmt.Sprintf("%s is %s", old.Name, h.Standing))
	}
	for _, count := range []struct {
		name     string
		from, to int
	}{
		{"level", old.Level, h.Level},
		{"XP", old.XP, h.XP},
		{"progression", old.Progress, h.Progress},
		{"items", len(old.Items), len(h.Items)},
		{"injuries", len(old.Injuries), len(h.Injuries)},
	} {
		if count.from != count.to {
			changes = append(changes, fmt.Sprintf("%s: %s from %d to %d", old.Name, count.name, count.from, count.to))
		}
	}
	return changes
}
