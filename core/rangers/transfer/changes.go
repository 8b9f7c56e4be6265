package transfer

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// changesSince has a line for each hero who differs from an earlier copy of the company, and for the store.
func (v *Visits) changesSince(before *company.Company) (changes []sheet.Fact) {
	add := func(name string, words []string) {
		if len(words) > 0 {
			changes = append(changes, sheet.Fact{Label: name, Value: strings.Join(words, "; ")})
		}
	}
	for _, h := range v.company.Heroes {
		switch old := before.Hero(h.ID); {
		case old == nil:
			add(h.Name, []string{v.introduction(h)})
		case h.Standing == company.Retired && !old.Gone() && v.roster.Member(h).CareerEndingInjury() != nil:
			add(h.Name, []string{"suffers " + v.roster.Member(h).CareerEndingInjury().Name + " once too often, and has retired"})
		case fate(h) != fate(old):
			add(h.Name, []string{map[string]string{"": "leaves the company", alive: "is back in the company", "dead": "has died", "retired": "has retired"}[fate(h)]})
		default:
			add(h.Name, v.heroChanges(old, h))
		}
	}
	add("The store", v.itemChanges(before.Store, v.company.Store))
	return changes
}

func (v *Visits) introduction(h *company.Hero) string {
	kind := v.roster.Member(h).BaseProfile().Name
	switch {
	case h.Gone():
		return kind + ", joined the band and is " + string(h.Standing)
	case h.IsRanger():
		return fmt.Sprintf("%s, level %d, with %d XP", kind, h.Level, h.XP)
	case h.Standing == company.Reserve:
		return kind + ", joins in reserve"
	}
	return kind + ", joins the band"
}

func (v *Visits) heroChanges(old, h *company.Hero) (words []string) {
	if old.Name != h.Name {
		words = append(words, "was called "+old.Name)
	}
	for _, count := range []struct {
		name     string
		from, to int
	}{{"level", old.Level, h.Level}, {"XP", old.XP, h.XP}, {"progression", old.Progress, h.Progress}, {"wounds", old.Wounds, h.Wounds}} {
		if count.from != count.to {
			words = append(words, fmt.Sprintf("%s from %d to %d", count.name, count.from, count.to))
		}
	}
	if old.Standing == company.Reserve && h.Standing == company.Active {
		words = append(words, "is back from reserve")
	}
	if old.Notes != h.Notes {
		words = append(words, "new notes")
	}
	if old.Photo != h.Photo {
		words = append(words, "a change of photo")
	}
	return slices.Concat(words,
		listChanges("gains", "loses", v.bonuses(old), v.bonuses(h)),
		listChanges("suffers", "is cured of", v.catalog.Injuries.Names(old.Injuries), v.catalog.Injuries.Names(h.Injuries)),
		listChanges("is now", "is no longer", old.Conditions, h.Conditions),
		v.itemChanges(old.Items, h.Items))
}

func (v *Visits) bonuses(h *company.Hero) []string {
	names := slices.Concat(v.catalog.Abilities.Names(h.Abilities), v.catalog.Spells.Names(h.Spells), v.catalog.Traits.Names(h.Traits))
	for _, gain := range h.Gains {
		names = append(names, v.gainsInWords([]company.Gain{gain}))
	}
	return names
}

func (v *Visits) itemChanges(old, items []company.Item) []string {
	name := func(item company.Item) string { return v.catalog.Item(item.Def).Name }
	words := listChanges("now has", "no longer has", slice.Map(old, name), slice.Map(items, name))
	for _, item := range items {
		if i := company.IndexOfItem(old, item.ID); i >= 0 && old[i].Def == item.Def && old[i].Spent != item.Spent {
			def := v.catalog.Item(item.Def)
			words = append(words, fmt.Sprintf("%s has %s left", def.Name, text.Count(def.Uses-item.Spent, "use")))
		}
	}
	return words
}

func listChanges(gains, loses string, old, now []string) (words []string) {
	for _, name := range common(old, now) {
		old, now = slice.WithoutOne(old, name), slice.WithoutOne(now, name)
	}
	if len(now) > 0 {
		words = append(words, gains+" "+strings.Join(now, ", "))
	}
	if len(old) > 0 {
		words = append(words, loses+" "+strings.Join(old, ", "))
	}
	return words
}
