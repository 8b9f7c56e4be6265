package form

import (
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/text"
)

// statLine has a blank for each stat.
func (w writer) statLine(value func(id string) float64, set func(id string, n float64)) (line []Piece) {
	for _, s := range w.content.Stats() {
		a := count(s.Name, 0)
		switch s.ID {
		case catalog.Fight, catalog.Shoot, catalog.Will:
			a = bonus(s.Name)
		case catalog.Health:
			a.least = 1
		}
		a.halves = s.ID == catalog.Move
		line = append(line, a.blank(value(s.ID), func(n float64) { set(s.ID, n) })...)
	}
	return line
}

func (w writer) figure(p *catalog.Profile, worth phrase) *Section {
	s := &Section{Name: "Stats, counting its gear"}
	s.Stats = w.statLine(func(id string) float64 { return p.Stats[id] }, func(id string, n float64) {
		if p.Stats == nil {
			p.Stats = map[string]float64{}
		}
		p.Stats[id] = n
	})
	s.line(worth, nil)
	s.list("Gear", &p.Gear, w.items(), "Carries _", "and")
	table{&p.Skills, w.skills(), bonus("Ranks")}.lines(s, "A skill", "_ _", 1)
	return s
}

func (w writer) companion(p *catalog.Profile) []*Section {
	figure := w.figure(p, say("It costs _ recruitment points", count("The cost", 0).of(&p.Cost)))
	figure.list("A choice of weapon", &p.Options, w.gear(), "When hired it chooses _", "or")
	figure.list("Other gear it can use", &p.MayUse, w.gear(), "It can use _ if handed one", "or")
	figure.list("Limited skills", &p.PermittedSkills, w.skills(), "The only skills that it rolls are _", "and")
	figure.one("A variant", &p.VariantOf, among(w.content.Companions()).without([]string{p.ID}), "It is a variant of _")
	figure.flag("Not for hire", &p.Guest, "It is not for hire")
	page(figure, &p.About)

	rules := w.rules(p)
	w.modifiers(rules, "Helps its ranger", "Its ranger has", &p.RangerModifiers)
	powers := &Section{Name: "Abilities and spells"}
	w.powers(powers, &p.Abilities, &p.Spells, &p.Innate)
	powers.number("Picks its spells", &p.SpellPicks, 2, "Spells that it picks before each scenario: _")
	powers.offerIf(p.SpellPicks > 0, func() {
		powers.number("An extra spell", &p.ExtraSpellCost, 10, "One more spell costs _ recruitment points")
	})
	return []*Section{figure, rules, powers, fighting(p), w.limits(&p.Limits)}
}

func (w writer) creature(p *catalog.Profile) []*Section {
	figure := w.figure(p, say("A kill is worth _ XP", count("XP", 0).of(&p.XP)))
	figure.one("A variant", &p.VariantOf, among(w.creatures()).without([]string{p.ID}), "It is a variant of _")
	if !p.Is(script.Named) {
		figure.offer("One of a kind", func() { p.Tags = append(p.Tags, script.Named) })
	}
	page(figure, &p.About)

	rules := w.rules(p)
	w.powers(rules, &p.Abilities, &p.Spells, &p.Innate)
	aura := &Section{Name: "For those on its side"}
	w.modifiers(aura, "An aura", "They have", &p.Aura.Modifiers)
	aura.offerIf(len(p.Aura.Modifiers) > 0, func() { aura.list("Only some", &p.Aura.Tags, w.foe(), "That is only for _", "or") })
	return []*Section{figure, fighting(p), rules, aura}
}

func (w writer) rules(p *catalog.Profile) *Section {
	s := w.effects("Special rules", &p.Modifiers, &p.Tags, true)
	s.list("Never fails", &p.AutoPass, w.skills(), "It always passes _", "and")
	for i := range p.Traits {
		rule := &p.Traits[i]
		s.line(say("_ means _", words(&rule.Name, "its name"), words(&rule.Summary, "what it does")), func() { p.Traits = slices.Delete(p.Traits, i, i+1) })
	}
	s.More = append(s.More, Pick{Own: text.Tidy}.adds("A named rule", func(name string) { p.Traits = append(p.Traits, catalog.About{Name: name}) }))
	return s
}

func fighting(p *catalog.Profile) *Section {
	s := &Section{Name: "In a fight"}
	s.number("Disease", &p.Disease, 8, "A figure that it wounds rolls Health against _ or falls sick")
	s.number("Horrific", &p.Horrific, 8, "Engaging it takes a Will roll of _")
	s.flag("Half damage", &p.HalvesNonMagic, "It takes half damage from weapons that are not magic")
	s.number("Shrugs off missiles", &p.MissileCap, 2, "Arrows, bolts and knives deal it _ damage at most")
	s.flag("Magic attacks", &p.Magic, "All its attacks are magic")
	optional(s, "A natural missile", &p.Missile, catalog.Missile{Range: 12}, shot)
	return s
}
