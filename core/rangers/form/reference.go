package form

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
)

// Skill words what a skill does beside being rolled.
func (w *Script) Skill(def *catalog.SkillDef) *Section {
	s := &Section{}
	s.flag("Helps to recruit", &def.Recruits, "A ranger's ranks add to his recruitment points")
	s.flag("Like swimming", &def.Swims, "Armour, shields and treasure count against it")
	s.one("A weapon to hand", &def.Improvises, w.gear(), "Its user always has _")
	s.offerIf(def.Improvises != "", func() { s.number("From a rank", &def.ImprovisesAt, 1, "That is so from rank _") })
	page(s, &def.About)
	return s
}

// Injury words a permanent injury.
func (w *Script) Injury(def *catalog.InjuryDef) *Section {
	const sides = 20
	s := &Section{}
	if def.From > 0 {
		rolls := say("It is rolled on _ to _", upTo("The lowest roll", 1, sides).of(&def.From), upTo("The highest roll", 0, sides).of(&def.To))
		s.line(rolls, func() { def.From, def.To = 0, 0 })
	} else {
		s.offer("On the injury table", func() { def.From, def.To = sides, sides })
	}
	w.modifiers(s, "A modifier", "", &def.Modifiers)
	s.number("A limit", &def.Limit, 1, "No more than _ of it can count")
	s.flag("Ends a career", &def.EndsCareer, "At its limit it ends the career")
	s.flag("Rangers only", &def.RangersOnly, "Only rangers suffer it")
	s.flag("Costs progression", &def.ForfeitsPoints, "A companion who rolls it earns no progression for that game")
	page(s, &def.About)
	return s
}

// ReadyMade words a ranger for the builder to start from.
func (w *Script) ReadyMade(def *catalog.ReadyMade) *Section {
	s, b := &Section{}, &def.Build
	s.clauses("", proseClause("His name", &b.Name, "He is called _"))
	s.one("An archetype", &b.Archetype, among(catalog.Choices(w.catalog.Archetypes.Known())), "His archetype is _")
	s.list("Traits", &b.Traits, w.traits(), "His traits are _", "and")
	s.list("Stats", &b.Stats, among(w.content.Stats()), "He raises _", "and")
	s.list("Abilities", &b.Abilities, w.abilities(), "He has _", "and")
	s.list("Spells", &b.Spells, w.spells(), "He knows _", "and")
	s.number("Points in skills", &b.Points.Skills, 1, "His build points in skills are _")
	table{&b.Skills, w.skills(), count("Ranks", 1)}.lines(s, "A skill", "In _ his rank is _", 1)
	s.number("Points in recruitment", &b.Points.Recruitment, 1, "His build points in recruitment are _")
	s.list("Gear", &b.Items, w.items(), "He carries _", "and")
	return s
}

// Topic words an article of the Reference.
func (*Script) Topic(def *catalog.Topic) *Section {
	s := &Section{}
	for i := range def.Rows {
		s.line(say("_ _", prose(&def.Rows[i][0], "The heading"), prose(&def.Rows[i][1], "The rule")), func() { def.Rows = slices.Delete(def.Rows, i, i+1) })
	}
	s.offer("A row", func() { def.Rows = append(def.Rows, [2]string{}) })
	s.flag("On the rules summary", &def.Quick, "It is printed on the rules summary")
	page(s, &def.About)
	return s
}

// Challenge words the extras that make a scenario harder.
func (w *Script) Challenge(def *catalog.Challenge) *Section {
	s := &Section{}
	s.list("Creatures", &def.Creatures, w.ref(script.RefCreature), "It adds _", "and")
	page(s, &def.About)
	return s
}
