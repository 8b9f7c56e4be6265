package pack

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
)

func (k *checker) rangersRules() {
	c := k.Rangers
	isStat := func(id string) bool { return slices.Contains(catalog.StatIDs, id) }
	isTest := func(id string) bool { return isStat(id) || c.Skills.Has(id) }
	tags := k.rangersTags()
	k.words = vocabulary{
		enemy:    func(id string) bool { return c.Creatures.Has(id) },
		ally:     func(id string) bool { return c.Companions.Has(id) || c.Creatures.Has(id) },
		item:     func(id string) bool { return c.Items.Has(id) },
		test:     isTest,
		stat:     isTest,
		modifier: c.IsTarget,
		tag:      func(id string) bool { return tags[id] },
		listed:   k.rangersIDs,
		verbs:    rangers.Verbs,
		// The rules themselves set this counter and run these scripts.
		counters: []string{"target", catalog.RangerLevel},
		scripts:  c.Rules.Scripts.All(),
	}
	k.catalog(func(g *Game) error { return errors.Join(g.Rangers.CheckEditions()...) })
	k.catalog(checkRuleset)
	if len(k.faults) == 0 {
		k.builds()
	}
	powered := map[string]bool{}
	for n, f := range k.files {
		k.overlay(f, k.files[:n])
		k.rangersEntries(k.in(f).ifNew(), f.rangers)
		for i, power := range f.powers {
			for _, id := range power.Of {
				k.in(f).ifNew().at("power", strconv.Itoa(i+1), "of").need(!powered[id] || slices.Contains(f.replaces, "power/"+id), "%q has a power already, so this one would never be used", id)
				powered[id] = true
			}
			k.power(k.in(f).at("power", strconv.Itoa(i+1)), power)
			k.words.scripts = append(k.words.scripts, power.Run)
		}
	}
}

// builds holds each ready-made ranger to the builder's rules. It needs a sound catalog.
func (k *checker) builds() {
	for _, f := range k.files {
		if k.underlies(f) || len(f.rangers.Builds) == 0 {
			continue // a pack may change the rules that the built-in ones were made by
		}
		campaign := &company.Company{}
		if edition, err := k.Rangers.Book.FindEdition(f.onlyIn); err == nil {
			campaign.Rules = k.Rangers.Book.In(edition, nil)
		}
		builder := rangers.New(campaign, k.Rangers, scenario.NewRunner(&scenario.State{}, k.Library)).Camp.Builder
		for _, ready := range f.rangers.Builds {
			err := builder.Check(ready.Build)
			k.in(f).ifNew().at("build", ready.ID, "ranger").need(err == nil, "%v", err)
		}
	}
}

// checkRuleset looks up what the rules name, as they stand and under each house rule.
func checkRuleset(g *Game) error {
	variants, err := g.Rangers.Book.Variants()
	for _, rules := range variants {
		faults := catalog.CheckRules(rules)
		for _, id := range rules.Build.OneOf {
			if !g.Rangers.Items.Has(id) {
				faults = append(faults, fmt.Errorf("ruleset.build.one_of: there is no item %q", id))
			}
		}
		for _, id := range rules.Statuses.All() {
			if g.Library.Statuses[id] == nil {
				faults = append(faults, fmt.Errorf("ruleset.statuses: there is no status %q", id))
			}
		}
		for _, id := range rules.Scripts.All() {
			if g.Library.Scripts[id] == nil {
				faults = append(faults, fmt.Errorf("ruleset.scripts: there is no script %q", id))
			}
		}
		if aid := g.Library.Scripts[rules.Scripts.FirstAid]; aid != nil && script.FirstTest(aid.Do) == nil {
			faults = append(faults, fmt.Errorf("ruleset.scripts.first_aid: the script %q needs a test", aid.ID))
		}
		if len(faults) > 0 {
			return errors.Join(faults...)
		}
	}
	return err
}

func (k *checker) rangersTags() map[string]bool {
	tags := slices.Clone(catalog.HeroTags)
	for _, p := range slices.Concat(k.Rangers.Companions.Known(), k.Rangers.Creatures.Known()) {
		tags = append(append(tags, p.ID), p.Tags...)
	}
	for _, a := range k.Rangers.Archetypes.Known() {
		tags = append(append(tags, a.ID), a.Tags...)
	}
	for _, trait := range k.Rangers.Traits.Known() {
		tags = append(append(tags, trait.ID), trait.Tags...)
	}
	for _, def := range slices.Concat(k.Rangers.Abilities.Known(), k.Rangers.Spells.Known()) {
		tags = append(tags, def.Tags...)
	}
	for _, def := range k.Rangers.Items.Known() {
		tags = append(tags, def.Tags...)
	}
	for to := range k.Rangers.Rules.Immunities {
		tags = append(tags, script.ImmuneTo+to)
	}
	for _, status := range k.Library.Statuses {
		tags = append(tags, status.Tags...)
	}
	return setOf(tags)
}

// hasPower reports whether an id is that of something which can have a power.
func (k *checker) hasPower(id string) bool {
	c := k.Rangers
	return c != nil && (c.Abilities.Has(id) || c.Spells.Has(id) || c.Items.Has(id))
}

// mostDice bounds the dice and the targets that a power gives a spell.
const mostDice = 5

func (k *checker) power(s spot, p catalog.Power) {
	c := k.Rangers
	s.at("of").need(len(p.Of) > 0, "it is missing")
	for _, id := range p.Of {
		s.at("of").known("ability, spell or item", id, k.hasPower(id))
	}
	for _, moment := range p.When {
		oneOf(s.at("when"), moment, catalog.Moments)
	}
	for _, id := range p.Rolls {
		s.at("rolls").known("stat or skill", id, id == "skills" || k.words.test(id))
	}
	for _, id := range p.Spells {
		s.at("spells").known("spell", id, c.Spells.Has(id))
	}
	oneOf(s.at("exempt"), p.Exempt, catalog.Exemptions)
	k.circumstance(s.at("if"), p.If)
	s.counts("costs", p.Costs)
	s.at("dice").within(p.Dice, 0, mostDice)
	s.at("targets").within(p.Targets, 0, mostDice)
	s.ifNew().counts("heals", p.Heals)
	s.ifNew().at("bonus").within(p.Bonus, -maxAmount, maxAmount)
	s.at("run").known("script", p.Run, k.Library.Scripts[p.Run] != nil)
	s.at("cures").known("status", p.Cures, k.Library.Statuses[p.Cures] != nil)
}
