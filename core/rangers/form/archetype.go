package form

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
)

func (w writer) archetype(a *catalog.Archetype) []*Section {
	o := overlay{&a.Ruleset, ruleset.PatchIn(w.catalog.Rules.Text())}
	const stats = "ranger.stats."
	start := &Section{Name: "A new ranger starts with"}
	start.Stats = w.statLine(func(id string) float64 { return read[float64](o, stats+id) }, func(id string, n float64) { o.change(stats+id, n) })
	start.line(say("_ build points and _ base recruitment", o.blank("Build points", "build.points"), o.blank("Base recruitment", stats+catalog.BaseRecruitment)), nil)
	table{&a.Skills, w.skills(), rank("Ranks")}.lines(start, "A skill", "_ _", 1)
	start.list("Free traits", &a.Traits, w.traits(), "Has _ for nothing", "and")
	page(start, &a.About)

	building, growing, band := &Section{Name: "Building"}, &Section{Name: "Gaining levels"}, &Section{Name: "The band"}
	o.words(building, "Stats to raise", "build.raises", among(w.content.Stats()), "A build point can raise _", "or")
	o.words(building, "A free special item", "build.one_of", w.items(), "Beside basic gear it may start with _", "or")
	o.flag(building, "How gear is counted", "build.items_in_slots", "Starting gear is counted _", "by the item", "by the slot")
	o.numbers(building, "Another number", buildNumbers)
	o.words(growing, "The order of bonuses", "levels.bonuses", levelBonuses, "Levels bring _", "then")
	o.prices(growing)
	o.numbers(growing, "A cap or a bonus", w.levelNumbers())
	o.flag(band, "Free knives", "slots.rangers_knives_only", "Knives that take no slot are for _", "everyone", "the ranger alone")
	o.rewards(band, among(w.content.Stats()))
	o.numbers(band, "A number of the band", bandNumbers())
	return slices.Concat([]*Section{start}, w.grants(&a.Grants), []*Section{building, growing, band})
}

var (
	buildNumbers = named(
		"build.most.stats", "Most points in stats", "build.most.powers", "Most points in abilities and spells",
		"build.most.skills", "Most points in skills", "build.most.recruitment", "Most points in recruitment",
		"build.most.traits", "Most points in traits", "build.most.limitations", "Most points paid back by limitations",
		"build.ranks_per_point", "Skill ranks for a point", "build.recruitment_per_point", "Recruitment for a point",
		"build.items", "Starting items", "slots.ranger", "The ranger's item slots")
	levelBonuses = among(named(
		string(ruleset.BonusSkills), "skills", string(ruleset.BonusStat), "a stat",
		string(ruleset.BonusRecruitment), "recruitment", string(ruleset.BonusPower), "an ability or spell"))
)

func (w writer) levelNumbers() []catalog.Choice {
	return append(worded(w.content.Stats(), "levels.caps.", "The cap on "), named(
		"levels.skill_ranks", "Skill ranks for a level", "levels.skill_most", "Most of those in one skill", "levels.recruitment", "Recruitment for a level")...)
}

func bandNumbers() []catalog.Choice {
	numbers := named(
		"recruitment.percent", "Percent of the usual recruitment", "recruitment.skill_bonus", "A recruit's skill bonus",
		"recruitment.join_within", "Inches within which companions join in", "slots.companion", "A companion's item slots",
		"slots.two_handed", "Slots for a two-handed weapon", "slots.free_knives", "Knives that take no slot",
		"progression.standing", "Progression for a game", "progression.downed", "Progression if downed", "progression.skill_cap", "The cap on a companion's skills")
	share := named("tenths", "tenths of base recruitment", "less", "points taken off", "companions", "most companions", "joining", "companions in the ranger phase")
	for _, party := range named("one", "Alone, ", "two", "With two rangers, ", "three", "With three, ", "four", "With four, ") {
		numbers = append(numbers, worded(share, "recruitment."+party.ID+".", party.Name)...)
	}
	return numbers
}

// overlay is an archetype's changes to the ruleset, over the usual value of every key.
type overlay struct {
	patch *ruleset.Patch
	usual ruleset.Patch
}

func read[T any](o overlay, key string) T {
	value, changed := ruleset.ValueIn[T](*o.patch, key)
	if !changed {
		value, _ = ruleset.ValueIn[T](o.usual, key)
	}
	return value
}

func write[T any](o overlay, key string, value T) { *o.patch = ruleset.WithValue(*o.patch, key, value) }

func (o overlay) changes(key string) bool { return slices.Contains(o.patch.Keys(), key) }

func (o overlay) dropping(keys ...string) func() {
	return func() {
		for _, key := range keys {
			*o.patch = o.patch.Without(key)
		}
	}
}

// change sets a number that is always on show, and so leaves it to the ruleset if it is the usual one.
func (o overlay) change(key string, n float64) {
	if usual, _ := o.usual.Number(key); usual == n {
		o.dropping(key)()
	} else {
		write(o, key, n)
	}
}

func (o overlay) blank(name, key string) phrase {
	return count(name, 0).blank(read[float64](o, key), func(n float64) { o.change(key, n) })
}

func (o overlay) numbers(s *Section, label string, numbers []catalog.Choice) {
	changed := o.patch.Keys()
	for _, number := range numbers {
		if key := number.ID; slices.Contains(changed, key) {
			s.line(say(number.Name+": _", count(number.Name, 0).blank(read[float64](o, key), func(n float64) { write(o, key, n) })), o.dropping(key))
		}
	}
	s.More = append(s.More, among(numbers).without(changed).adds(label, func(key string) { write(o, key, read[float64](o, key)) }))
}

func (o overlay) words(s *Section, label, key string, from Pick, sentence, joint string) {
	ids, set := read[[]string](o, key), func(ids []string) { write(o, key, append([]string{}, ids...)) }
	if o.changes(key) {
		s.line(say(sentence, from.each(ids, joint, joint, set)), o.dropping(key))
	} else {
		s.offer(label, func() { set(ids) })
	}
}

func (o overlay) flag(s *Section, label, key, sentence, no, yes string) {
	on := read[bool](o, key)
	blank := either(&on, no, yes)
	if blank[0].Do = func() { write(o, key, !on) }; o.changes(key) {
		s.line(say(sentence, blank), o.dropping(key))
	} else {
		s.offer(label, blank[0].Do)
	}
}

// price and reward are the ruleset's rows, under its own keys.
type (
	price struct {
		UpTo int `json:"up_to"`
		XP   int `json:"xp"`
	}
	reward struct {
		Ability bool     `json:"ability,omitempty"`
		Stats   []string `json:"stats,omitempty"`
		By      float64  `json:"by,omitempty"`
	}
)

func (o overlay) prices(s *Section) {
	const key = "levels.prices"
	rows := read[[]price](o, key)
	save := func() { write(o, key, rows) }
	if !o.changes(key) || len(rows) == 0 {
		s.offer("The price of levels", func() { write(o, key, read[[]price](overlay{new(ruleset.Patch), o.usual}, key)) })
		return
	}
	xp := amount{name: "XP", least: 1, most: catalog.MaxNumber}
	for i, row := range rows {
		s.line(say("Up to level _ each costs _ XP",
			count("The level", 1).blank(float64(row.UpTo), func(n float64) { rows[i].UpTo = int(n); save() }),
			xp.blank(float64(row.XP), func(n float64) { rows[i].XP = int(n); save() })), func() {
			if write(o, key, slices.Delete(rows, i, i+1)); len(rows) == 1 {
				o.dropping(key)()
			}
		})
	}
	last := rows[len(rows)-1]
	s.offer("Another price", func() { write(o, key, append(rows, price{last.UpTo + 1, last.XP})) })
	s.offer("The usual prices", o.dropping(key))
}

func (o overlay) rewards(s *Section, stats Pick) {
	const marksKey, rewardsKey = "progression.marks", "progression.rewards"
	marks, rows := read[[]int](o, marksKey), read[[]reward](o, rewardsKey)
	save := func() {
		write(o, marksKey, marks)
		write(o, rewardsKey, rows)
	}
	if !o.changes(marksKey) && !o.changes(rewardsKey) {
		s.offer("Companions' rewards", save)
		return
	}
	next := 0
	for i := range min(len(marks), len(rows)) {
		next = marks[i]
		at := count("The points", 1).blank(float64(marks[i]), func(n float64) { marks[i] = int(n); save() })
		s.line(say("At _ points a companion gains _", at, rows[i].phrase(stats, save)), func() {
			marks, rows = slices.Delete(marks, i, i+1), slices.Delete(rows, i, i+1)
			save()
		})
	}
	s.offer("Another reward", func() {
		marks, rows = append(marks, next+1), append(rows, reward{By: 1})
		save()
	})
	s.offer("The usual rewards", o.dropping(marksKey, rewardsKey))
}

func (r *reward) phrase(stats Pick, save func()) phrase {
	kind := either(&r.Ability, "a bonus", "a heroic ability")
	kind[0].Do = func() {
		if *r = (reward{Ability: !r.Ability}); !r.Ability {
			r.By = 1
		}
		save()
	}
	if r.Ability {
		return kind
	}
	sentence, more := "_ of _ to _", "or"
	if len(r.Stats) == 0 {
		sentence, more = "_ of _ to a skill _", "a stat instead"
	}
	return say(sentence, kind, count("The bonus", 1).blank(r.By, func(n float64) { r.By = n; save() }),
		stats.each(r.Stats, "or", more, func(ids []string) { r.Stats = ids; save() }))
}
