package edition

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// Preview is an edition, and what changing to it would do.
type Preview struct {
	ruleset.Edition
	InPlay bool
	// Heroes has a line for each who is touched, Rules for each number, and Content for each list.
	Heroes, Rules, Content []sheet.Fact
	Change                 sheet.Action
}

// Previews lists every edition.
func (s *Switch) Previews() []Preview {
	return slice.Map(s.catalog.Book.Editions(), s.preview)
}

func (s *Switch) preview(to ruleset.Edition) Preview {
	now, then := s.catalog, s.catalog.In(to)
	p := Preview{
		Edition: to, InPlay: to == now.Edition, Rules: s.ruleChanges(then), Content: contentChanges(now, then),
		Change: sheet.Action{Label: "Change to the " + inSentence(to), Command: Change{To: to.ID}, Barred: s.check(to)},
	}
	for _, h := range s.movers(to) {
		if words := s.heroChanges(h, then); len(words) > 0 && !h.Gone() {
			p.Heroes = append(p.Heroes, sheet.Fact{Label: h.Name, Value: strings.Join(words, " ")})
		}
	}
	return p
}

func (s *Switch) heroChanges(h *company.Hero, then *catalog.Catalog) (words []string) {
	old, next := s.roster.Member(h).Rules().Progression, then.Rules.Progression
	if points := old.Carry(h.Progress, next); points != h.Progress {
		words = append(words, fmt.Sprintf("%d of %d points become %d of %d, with the same rewards.", h.Progress, old.End(), points, next.End()))
	}
	if kept := lackedBy(then, h); len(kept) > 0 {
		words = append(words, "Keeps "+strings.Join(kept, ", ")+", which this edition lacks.")
	}
	moved := *h
	moved.Passport = nil // and with it any rules of his own
	kit := company.NewRoster(&company.Company{}, then, s.run).Kit(&moved)
	if used := kit.SlotsUsed(); used > kit.Slots() {
		words = append(words, fmt.Sprintf("Keeps every item, though they fill %d of %s.", used, text.Count(kit.Slots(), "slot")))
	} else if used != s.roster.Kit(h).SlotsUsed() {
		words = append(words, fmt.Sprintf("The same items fill %d of %s.", used, text.Count(kit.Slots(), "slot")))
	}
	return words
}

// lackedBy names what a hero has that only other editions offer.
func lackedBy(c *catalog.Catalog, h *company.Hero) (names []string) {
	unlisted := c.UnlistedArticles()
	for kind, id := range h.References {
		i := slices.IndexFunc(unlisted, func(a sheet.Article) bool { return a.ID == kind+"/"+*id })
		if i >= 0 && !slices.Contains(names, unlisted[i].Title) {
			names = append(names, unlisted[i].Title)
		}
	}
	return names
}

func (s *Switch) ruleChanges(then *catalog.Catalog) (changes []sheet.Fact) {
	before := headlines(s.catalog.Rules)
	for i, fact := range headlines(then.Rules) {
		if fact.Value != before[i].Value {
			changes = append(changes, sheet.Fact{Label: fact.Label, Value: fact.Value, Detail: "was " + before[i].Value})
		}
	}
	book := s.catalog.Book
	for _, rule := range book.HouseRules(s.catalog.Edition) {
		if rule.InForce(s.company.Rules) && !rule.InForce(book.In(then.Edition, s.company.Rules)) {
			changes = append(changes, sheet.Fact{Label: "House rule dropped", Value: rule.Name})
		}
	}
	return changes
}

// headlines puts in words the numbers that editions differ in, always in the same order.
func headlines(r *ruleset.Ruleset) []sheet.Fact {
	shares := r.Recruitment.Shares()
	joining := slice.Map(shares[:], func(share ruleset.Share) int { return share.Joining })
	list := func(numbers []int) string {
		return strings.Join(text.Numerals(numbers), ", ")
	}
	unit := map[bool]string{false: "item", true: "slot"}[r.Build.ItemsInSlots]
	near := "any"
	if r.Recruitment.JoinWithin > 0 {
		near = fmt.Sprintf(`up to %d"`, r.Recruitment.JoinWithin)
	}
	return []sheet.Fact{
		{Label: "Progression points a game", Value: fmt.Sprintf("%d, or %d if downed", r.Progression.Standing, r.Progression.Downed)},
		{Label: "Companions' rewards at", Value: list(r.Progression.Marks)},
		{Label: "Companions in the ranger phase", Value: list(joining) + " for one to four players"},
		{Label: "Their distance from him", Value: near},
		{Label: "Two-handed weapons", Value: text.Count(r.Slots.TwoHanded, "slot")},
		{Label: "Knives that take no slot", Value: fmt.Sprint(r.Slots.FreeKnives)},
		{Label: "Starting kit", Value: text.Count(r.Build.Items, unit)},
	}
}

func contentChanges(now, then *catalog.Catalog) (changes []sheet.Fact) {
	note := func(label string, names []string, joint string) {
		if len(names) > 0 {
			changes = append(changes, sheet.Fact{Label: label, Value: strings.Join(names, joint)})
		}
	}
	var reworded []string
	for _, d := range []difference{
		compare("ability", "abilities", now.Abilities, then.Abilities), compare("spell", "spells", now.Spells, then.Spells),
		compare("item", "items", now.Items, then.Items), compare("injury", "injuries", now.Injuries, then.Injuries),
		compare("creature", "creatures", now.Creatures, then.Creatures),
	} {
		note(d.count(d.gained)+" added", d.gained, ", ")
		note(d.count(d.lost)+" no longer offered", d.lost, ", ")
		reworded = append(reworded, d.reworded...)
	}
	note("Changed", reworded, "; ") // some have a comma in them
	return changes
}

// difference names what two editions disagree on in one kind of definition.
type difference struct {
	one, many              string
	gained, lost, reworded []string
}

func (d difference) count(names []string) string { return text.CountOf(len(names), d.one, d.many) }

func compare[T catalog.Definition](one, many string, now, then catalog.Index[T]) difference {
	d := difference{one: one, many: many}
	for _, def := range then.All() {
		switch about := (*def).Info(); {
		case !now.Lists(about.ID):
			d.gained = append(d.gained, about.Name)
		case now.Info(about.ID).Summary != about.Summary:
			d.reworded = append(d.reworded, about.Name)
		}
	}
	for _, def := range now.All() {
		if about := (*def).Info(); !then.Lists(about.ID) {
			d.lost = append(d.lost, about.Name)
		}
	}
	return d
}
