package transfer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// heroMerge joins the two sheets of one hero.
type heroMerge struct {
	*merge
	hero, arriving *company.Hero
	// unlearnt lists the powers of bonuses that were taken twice, and given up.
	unlearnt []string
}

func (m *merge) mergeHero(h, arriving *company.Hero) {
	h.Mark, h.Played = m.mark(h), h.Played || arriving.Played
	hm := heroMerge{merge: m, hero: h, arriving: arriving}
	counts, mine, theirs := m.counts(h), m.parts(h), m.parts(arriving)
	m.relevel = m.relevel || h.IsRanger() && hm.bothLevelled()
	for _, part := range keysOf(mine, theirs) {
		if side := changed(digestOf(part, mine[part]), digestOf(part, theirs[part]), m.was(h.Mark, part)); side != Here {
			hm.mergePart(part, side)
		}
	}
	for _, id := range hm.unlearnt {
		h.Abilities, h.Spells = slice.WithoutOne(h.Abilities, id), slice.WithoutOne(h.Spells, id)
	}
	canGoOn := func(h *company.Hero) bool { return m.roster.Member(h).CareerEndingInjury() == nil }
	could := canGoOn(h) && canGoOn(arriving)
	if hm.addUp(counts); could && !canGoOn(h) && !h.Gone() {
		m.broken = append(m.broken, h)
	}
}

func (m *heroMerge) bothLevelled() bool {
	was := m.was(m.hero.Mark, partLevel)
	return len(was) > 0 && !slices.ContainsFunc(was, func(written string) bool {
		level, _ := strconv.Atoi(written)
		return level >= min(m.hero.Level, m.arriving.Level)
	})
}

// mergePart takes a part that the file has changed, or settles one that both sides have.
func (m *heroMerge) mergePart(part string, side Side) {
	h, arriving := m.hero, m.arriving
	kind, rest, _ := strings.Cut(part, ":")
	switch kind + ":" {
	case partGain:
		m.mergeGain(part, rest, side)
	case partLearnt:
		step, _ := strconv.Atoi(rest)
		m.mergeLearnt(step, side)
	case partPower:
		m.mergePower(part, side)
	}
	switch part {
	case partFate:
		m.mergeFate(side)
	case partName:
		if m.takes(side, "name", ownName(h), arriving.Name) {
			m.name(h, arriving.Name)
		}
	case partNotes:
		if m.takes(side, "notes", h.Notes, arriving.Notes) {
			h.Notes = arriving.Notes
		}
	case partLevel:
		h.Level = greater(side, h.Level, arriving.Level)
	case partRewards:
		h.Rewards = greater(side, h.Rewards, arriving.Rewards)
	default:
		m.mergeQuietly(part, side)
	}
}

// mergeQuietly is for parts that are not worth a question: the worse health
// stands, and each place keeps its own choice of weapon, prepared spells or photo.
func (m *heroMerge) mergeQuietly(part string, side Side) {
	h, arriving := m.hero, m.arriving
	switch {
	case part == partHealth && side == File:
		h.Wounds, h.Conditions = arriving.Wounds, arriving.Conditions
	case part == partHealth:
		h.Wounds, h.Conditions = max(h.Wounds, arriving.Wounds), slice.SortedSet(slices.Concat(h.Conditions, arriving.Conditions))
	case part == partPhoto && (side == File || h.Photo == ""):
		h.Photo = arriving.Photo
	case part == partRest && side == File:
		old := *h
		*h = *arriving
		if copyMerged(h, &old); h.IsRanger() {
			h.Spells = old.Spells
		}
	}
}

func greater(side Side, mine, theirs int) int {
	if side == both {
		return max(mine, theirs)
	}
	return theirs
}

// takes reports whether the file's side wins, and asks if both have changed.
func (m *heroMerge) takes(side Side, what, here, file string) bool {
	if side == both {
		side = m.ask(sheet.Clash{About: m.hero.Name + "'s " + what, Here: cmp.Or(here, "none"), File: cmp.Or(file, "none")})
	}
	return side == File
}

func (m *heroMerge) mergeFate(side Side) {
	if m.takes(side, "fate", cmp.Or(fate(m.hero), "dismissed"), fate(m.arriving)) {
		m.hero.Standing = m.arriving.Standing
		m.name(m.hero, ownName(m.hero))
	}
}

func (m *heroMerge) mergeGain(part, source string, side Side) {
	inPart := func(gain company.Gain) bool { return gainPart(gain) == part }
	of := func(h *company.Hero) []company.Gain { return slice.Filter(h.Gains, inPart) }
	if m.takes(side, "bonus ("+source+")", m.gainsInWords(of(m.hero)), m.gainsInWords(of(m.arriving))) {
		m.hero.Gains = append(slices.DeleteFunc(slices.Clone(m.hero.Gains), inPart), of(m.arriving)...)
	}
}

func (v *Visits) gainsInWords(gains []company.Gain) string {
	words := make([]string, len(gains))
	for i, gain := range gains {
		words[i] = fmt.Sprintf("%+g %s", gain.By, v.catalog.ValueName(gain.To))
	}
	return strings.Join(words, ", ")
}

// mergeLearnt sees that a level or a reward taken in both places teaches one thing.
func (m *heroMerge) mergeLearnt(step int, side Side) {
	mine, theirs := m.hero.Learnt[step], m.arriving.Learnt[step]
	what := fmt.Sprintf("bonus (level %d)", step)
	if !m.hero.IsRanger() {
		what = fmt.Sprintf("reward number %d", step)
	}
	lost := theirs
	if m.takes(side, what, mine, theirs) {
		put(&m.hero.Learnt, step, theirs)
		lost = mine
	}
	powers := slices.Concat(powersOf(m.hero), powersOf(m.arriving))
	if i := slices.IndexFunc(powers, func(id string) bool { return m.power(id).Info().Name == lost }); i >= 0 && side == both {
		m.unlearnt = append(m.unlearnt, powers[i])
	}
}

func (m *heroMerge) mergePower(part string, side Side) {
	inPart := func(id string) bool { return m.powerPart(id) == part }
	merged := func(mine, theirs []string) []string {
		others := slices.DeleteFunc(slices.Clone(mine), inPart)
		theirs = slice.Filter(theirs, inPart)
		if side == both && len(mine)-len(others) >= len(theirs) {
			return mine
		}
		return append(others, theirs...)
	}
	m.hero.Traits = merged(m.hero.Traits, m.arriving.Traits)
	if m.hero.Abilities = merged(m.hero.Abilities, m.arriving.Abilities); m.hero.IsRanger() {
		m.hero.Spells = merged(m.hero.Spells, m.arriving.Spells)
	}
}

// addUp adds what other places have gained to the counts that the hero had here.
func (m *heroMerge) addUp(counts map[string]int) {
	h := m.hero
	sum := func(name string, least, most int) int {
		key := company.Digest(h.Mark, name)
		total := uncut(m.ranger, key, counts[name]) + m.gained[key]
		shown := min(max(total, least), max(most, counts[name]))
		m.noteExcess(key, company.Excess{Shown: shown, Over: total - shown})
		return shown
	}
	m.convertProgress()
	spent := m.spentOnLevels(h)
	h.XP = sum(countWorth, spent, spent+catalog.MaxNumber) - spent
	h.LifetimeXP = sum(countLifetime, 0, catalog.MaxNumber*catalog.MaxModifier)
	h.Progress = sum(countProgress, 0, max(m.roster.Member(h).Rules().Progression.End(), m.arriving.Progress))
	for _, injury := range m.catalog.Injuries.All() {
		change := sum(countInjury+injury.ID, 0, max(injury.Limit, 1)) - counts[countInjury+injury.ID]
		h.Injuries = append(h.Injuries, slices.Repeat([]string{injury.ID}, max(change, 0))...)
		for range -change {
			h.Injuries = slice.WithoutOne(h.Injuries, injury.ID)
		}
	}
}

// convertProgress recounts points that were earned away, if the hero's own campaign has changed edition meanwhile.
func (m *heroMerge) convertProgress() {
	away, papers := m.file.Ranger.Passport.Rules, m.ranger.Papers()
	if away == nil || m.whole || papers.Foreign || papers.Visitor || m.catalog.Book.Edition(away.Settings) == m.catalog.Edition {
		return
	}
	key, from, to := company.Digest(m.hero.Mark, countProgress), m.catalog.Under(*away).Rules.Progression, m.catalog.Rules.Progression
	m.gained[key] = from.Carry(m.arriving.Progress, to) - from.Carry(max(m.arriving.Progress-m.gained[key], 0), to)
}

// noteExcess keeps two places that each cut the same sum from taking the cut twice.
func (m *merge) noteExcess(key string, excess company.Excess) {
	papers := m.ranger.Papers()
	if delete(papers.Excess, key); excess.Over != 0 {
		put(&papers.Excess, key, excess)
	}
}
