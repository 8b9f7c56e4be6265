package transfer

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/slice"
)

// crossings is the latest crossing of each place.
type crossings map[string]company.Crossing

func seenBy(ranger *company.Hero) crossings {
	if ranger.Passport == nil {
		return nil
	}
	return ranger.Passport.Seen
}

// crossings is those that a ranger has heard of, and this place's as of a time.
func (v *Visits) crossings(ranger *company.Hero, at time.Time) crossings {
	seen := crossings{}
	maps.Copy(seen, seenBy(ranger))
	at = after(seen[v.place()].At, at)
	delete(seen, v.place())
	own := company.Crossing{
		At: at, Knew: map[string]time.Time{}, Tally: v.shares(ranger, seen), Parts: map[string]string{},
		Items: v.whereabouts(), Carried: seenBy(ranger).carried(),
	}
	for place, crossing := range seen {
		own.Knew[place] = crossing.At
	}
	for _, h := range v.band(ranger) {
		for name, value := range v.parts(h) {
			own.Parts[company.Digest(v.mark(h), name)] = digestOf(name, value)
		}
		if h.Standing == company.Reserve {
			own.Reserves = append(own.Reserves, v.mark(h))
		}
		for _, item := range v.ownItems(h.Items) {
			own.Carried = append(own.Carried, v.itemMark(item))
			if v.catalog.Item(item.Def).Keeps > 0 {
				own.Parts[company.Digest(v.itemMark(item), partKept)] = v.kept(item)
			}
		}
	}
	own.Carried = slice.SortedSet(own.Carried)
	seen[v.place()] = own
	return seen
}

// shares is what is left of each total once the other places' shares are taken off.
func (v *Visits) shares(ranger *company.Hero, others crossings) map[string]int {
	shares := map[string]int{}
	for _, h := range v.band(ranger) {
		for name, count := range v.counts(h) {
			key := company.Digest(v.mark(h), name)
			if share := uncut(ranger, key, count) - others.sum(key); share != 0 {
				shares[key] = share
			}
		}
	}
	return shares
}

// uncut is a number on the sheet with whatever a limit took off it.
func uncut(ranger *company.Hero, key string, shown int) int {
	if ranger.Passport != nil && ranger.Passport.Excess[key].Shown == shown {
		return shown + ranger.Passport.Excess[key].Over
	}
	return shown
}

func (seen crossings) sum(key string) (total int) {
	for _, crossing := range seen {
		total += crossing.Tally[key]
	}
	return total
}

func (seen crossings) carried() (marks []string) {
	for _, crossing := range seen {
		marks = append(marks, crossing.Carried...)
	}
	return slice.SortedSet(marks)
}

// news is the crossings that are later than any heard of from their places.
func (seen crossings) news(heard crossings) crossings {
	news := maps.Clone(seen)
	maps.DeleteFunc(news, func(place string, crossing company.Crossing) bool {
		old, found := heard[place]
		return found && !crossing.At.After(old.At)
	})
	return news
}

// ancestor is a crossing with its own place among those that it knew.
type ancestor struct {
	company.Crossing
	times map[string]time.Time
}

// knownTo reports whether all that went into the ancestor is in a history, given its latest times.
func (a ancestor) knownTo(times map[string]time.Time) bool {
	for place, at := range a.times {
		if latest, found := times[place]; !found || at.After(latest) {
			return false
		}
	}
	return true
}

func (seen crossings) times() map[string]time.Time {
	times := map[string]time.Time{}
	for place, crossing := range seen {
		times[place] = crossing.At
	}
	return times
}

// bases is the latest crossings that both sides descend from. There are several
// if files crossed in the post, and there may be none after an undo.
func bases(here string, mine, theirs crossings) (latest []company.Crossing) {
	myTimes, theirTimes := mine.times(), theirs.times()
	if at, found := theirTimes[here]; found { // a place remembers no export, and made all that bear its name
		myTimes[here] = at
	}
	var common []ancestor
	for _, seen := range []crossings{mine, theirs} {
		for place, crossing := range seen {
			a := ancestor{crossing, map[string]time.Time{place: crossing.At}}
			maps.Copy(a.times, crossing.Knew)
			if a.knownTo(myTimes) && a.knownTo(theirTimes) {
				common = append(common, a)
			}
		}
	}
	for _, a := range common {
		if !slices.ContainsFunc(common, func(b ancestor) bool { return a.knownTo(b.times) && !b.knownTo(a.times) }) {
			latest = append(latest, a.Crossing)
		}
	}
	return latest
}

// The names of a hero's counts and parts. Those that end in a colon are followed by another name.
const (
	countWorth    = "worth" // XP, with what was spent on levels
	countLifetime = "lifetime"
	countProgress = "progress"
	countInjury   = "injury:"

	partFate    = "fate"
	partName    = "name"
	partNotes   = "notes"
	partPhoto   = "photo"
	partLevel   = "level"
	partRewards = "rewards"
	partHealth  = "health"
	partRest    = "rest"
	partKept    = "kept" // of an item
	partGain    = "gain:"
	partLearnt  = "learnt:"
	partPower   = "power:"
)

// counts is what adds up when a hero has played in two places.
func (v *Visits) counts(h *company.Hero) map[string]int {
	counts := map[string]int{countWorth: h.XP + v.spentOnLevels(h), countLifetime: h.LifetimeXP, countProgress: h.Progress}
	for _, injury := range v.catalog.Injuries.All() {
		counts[countInjury+injury.ID] = slice.Count(h.Injuries, injury.ID)
	}
	return counts
}

func (v *Visits) spentOnLevels(h *company.Hero) int {
	return v.roster.Member(h).Rules().Levels.SpentOn(h.Level)
}

// parts is everything else about a hero but his items, written so that campaigns
// which give custom content different ids still agree. What is empty is left out.
func (v *Visits) parts(h *company.Hero) map[string]string {
	parts := map[string]string{
		partFate: fate(h), partName: ownName(h), partNotes: h.Notes, partLevel: strconv.Itoa(h.Level), partRewards: strconv.Itoa(h.Rewards),
		partHealth: written(company.Hero{Wounds: h.Wounds, Conditions: slice.SortedSet(h.Conditions)}), partRest: v.rest(h), partPhoto: string(h.Photo),
	}
	for _, gain := range h.Gains {
		parts[gainPart(gain)] += written(gain)
	}
	for step, power := range h.Learnt {
		parts[partLearnt+strconv.Itoa(step)] = power
	}
	for _, id := range powersOf(h) {
		parts[v.powerPart(id)] += definition(v.power(id))
	}
	maps.DeleteFunc(parts, func(_, value string) bool { return value == "" })
	return parts
}

// kept is a digest of the spells that an item stores, and empty for none.
func (v *Visits) kept(item company.Item) string {
	if len(item.Spells) == 0 {
		return ""
	}
	return company.Digest(v.catalog.Spells.Names(item.Spells)...)
}

// powersOf leaves out a companion's spells, which are prepared as a set.
func powersOf(h *company.Hero) []string {
	if h.IsRanger() {
		return slices.Concat(h.Abilities, h.Traits, h.Spells)
	}
	return slices.Concat(h.Abilities, h.Traits)
}

func gainPart(gain company.Gain) string {
	if gain.Correction {
		return partGain + gain.Source + ": " + gain.To
	}
	return partGain + gain.Source
}

func (v *Visits) powerPart(id string) string { return partPower + v.power(id).Info().Name }

func (v *Visits) power(id string) catalog.Definition {
	for _, index := range []catalog.Index[catalog.PowerDef]{v.catalog.Abilities, v.catalog.Spells} {
		switch def, found := index.Get(id); {
		case found && def.IsCustom():
			return *def
		case found: // editions word it differently
			return catalog.PowerDef{About: catalog.About{ID: id, Name: def.Name}}
		}
	}
	if trait, found := v.catalog.Traits.Get(id); found {
		return *trait
	}
	return catalog.PowerDef{About: v.catalog.Abilities.Info(id)}
}

// rest is the fields that have no part of their own, and so any that Hero gains.
func (v *Visits) rest(h *company.Hero) string {
	rest := *h
	copyMerged(&rest, &company.Hero{})
	rest.Profile, rest.Spells = definition(*v.catalog.Profile(h.Profile)), nil
	if a, ok := v.catalog.Archetypes.Get(h.Archetype); ok {
		rest.Archetype = definition(*a)
	}
	if !h.IsRanger() {
		rest.Spells = v.catalog.Spells.Names(h.Spells)
	}
	return written(rest)
}

// copyMerged copies the fields that are merged one by one, or that stay in their campaign.
func copyMerged(to, from *company.Hero) {
	to.ID, to.Mark, to.Passport, to.Ranger, to.Standing = from.ID, from.Mark, from.Passport, from.Ranger, from.Standing
	to.Lender, to.Photo = from.Lender, from.Photo
	to.Played, to.LastBand, to.Heir, to.Name, to.Notes = from.Played, from.LastBand, from.Heir, from.Name, from.Notes
	to.Wounds, to.Conditions, to.Injuries, to.Items = from.Wounds, from.Conditions, from.Injuries, from.Items
	to.Abilities, to.Traits, to.Gains, to.Learnt = from.Abilities, from.Traits, from.Gains, from.Learnt
	to.Level, to.XP, to.LifetimeXP, to.Progress, to.Rewards = from.Level, from.XP, from.LifetimeXP, from.Progress, from.Rewards
}

// definition is the id of a book's or a pack's definition, and the content of a custom one.
func definition(def catalog.Definition) string {
	if about := def.Info(); about.IsCustom() {
		return strings.Replace(written(def), strconv.Quote(about.ID), "", 1)
	}
	return def.Info().ID
}

const alive = "alive"

// fate is empty for a companion who has been dismissed, as for one who was never there.
func fate(h *company.Hero) string {
	switch standing := standingOf(h); standing {
	case company.Dead, company.Retired:
		return string(standing)
	case company.Departed:
		return ""
	}
	return alive
}

// standingOf overlooks that a visitor has been sent home.
func standingOf(h *company.Hero) company.Standing {
	switch {
	case h.Standing != company.Departed:
	case h.Passport != nil && h.Passport.SentHome != "":
		return h.Passport.SentHome
	case h.IsRanger():
		return company.Active
	}
	return h.Standing
}

// digestOf keeps the level and the rewards readable, since a merge counts on from them.
func digestOf(part, value string) string {
	if value == "" || part == partLevel || part == partRewards {
		return value
	}
	return company.Digest(value)
}

func written[T any](value T) string {
	data, _ := json.Marshal(value) // part of a state, which is saved as JSON
	return string(data)
}
