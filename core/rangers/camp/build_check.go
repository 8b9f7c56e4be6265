package camp

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

var buildLimits = []struct {
	part    catalog.BuildPart
	refusal string
}{
	{catalog.PartStat, "At most %d build points can go into stats."},
	{catalog.PartAbility, "At most %d build points can go into abilities and spells together."},
	{catalog.PartSkillPoint, "At most %d build points can go into skills."},
	{catalog.PartRecruitmentPoint, "At most %d build points can go into recruitment."},
}

// Check says why a build breaks the rules. It does not mind a missing name.
func (bl *Builder) Check(b catalog.Build) error {
	_, err := bl.legal(b)
	return err
}

// legal checks a build, and returns it with every id spelled exactly.
func (bl *Builder) legal(b catalog.Build) (catalog.Build, error) {
	if b.Points.Skills < 0 || b.Points.Recruitment < 0 {
		return b, text.Refuse("Build points cannot be negative.")
	}
	var faults [6]error
	if b.Archetype, faults[0] = bl.catalog.ExactArchetype(b.Archetype); faults[0] != nil {
		return b, faults[0]
	}
	// The sizes come first, so that an enormous build is refused at once.
	rules := bl.Rules(b).Build
	for _, l := range buildLimits {
		if used, limit := b.Used(rules, l.part); used > limit {
			return b, text.Refuse(l.refusal, limit)
		}
	}
	if err := bl.checkKitSize(b); err != nil {
		return b, err
	}
	b.Stats, faults[0] = raisableStats(rules, b.Stats)
	b.Abilities, faults[1] = catalog.ExactIDs(bl.catalog.Abilities, b.Abilities)
	b.Spells, faults[2] = catalog.ExactIDs(bl.catalog.Spells, b.Spells)
	b.Items, faults[3] = catalog.ExactIDs(bl.catalog.Items, b.Items)
	b.Skills, faults[4] = bl.exactSkills(b.Skills)
	b.Traits, faults[5] = catalog.ExactIDs(bl.catalog.Traits, b.Traits)
	if err := cmp.Or(faults[:]...); err != nil {
		return b, err
	}
	return b, cmp.Or(bl.checkTraits(b), bl.checkLimits(b), bl.checkPoints(b), bl.checkRanks(b), bl.checkKit(b))
}

func (bl *Builder) checkTraits(b catalog.Build) error {
	for _, id := range b.Traits {
		if trait, _ := bl.catalog.Traits.Get(id); trait.Cost == 0 {
			return text.Refuse("%s cannot be had for build points.", trait.Name)
		}
	}
	most := bl.Rules(b).Build.Most
	switch cost, paidBack := bl.catalog.TraitPoints(b.Traits); {
	case cost > float64(most.Traits):
		return text.Refuse("At most %s can go into traits.", text.Count(most.Traits, "build point"))
	case paidBack > float64(most.Limitations):
		return text.Refuse("Limitations can pay back %s at most.", text.Count(most.Limitations, "build point"))
	}
	return nil
}

func (bl *Builder) checkLimits(b catalog.Build) error {
	limits := bl.Limits(b)
	for _, id := range b.Abilities {
		if limits.Most(catalog.PartAbility, id).Source == "" && slice.Count(b.Abilities, id) > 1 {
			return text.Refuse("%s can be taken only once.", bl.catalog.Abilities.Name(id))
		}
	}
	return cmp.Or(limits.Breaches()...)
}

func (bl *Builder) checkPoints(b catalog.Build) error {
	if bl.PointsLeft(b) >= 0 {
		return nil
	}
	_, paidBack := bl.catalog.TraitPoints(b.Traits)
	who := "A ranger"
	if b.Archetype != "" || paidBack > 0 {
		who = "This ranger"
	}
	return text.Refuse("%s has only %s to spend.", who, catalog.CountPoints(float64(bl.Rules(b).Build.Points)+paidBack))
}

var otherWays = map[string]string{catalog.Armour: " Wear some instead."}

func raisableStats(rules ruleset.Build, typed []string) ([]string, error) {
	var ids []string
	for _, words := range typed {
		id := text.ID(words)
		switch {
		case !slices.Contains(catalog.StatIDs, id):
			return nil, text.Refuse("There is no stat called %q.", text.Clip(words))
		case !slices.Contains(rules.Raises, id):
			return nil, text.Refuse("Build points cannot raise %s.%s", text.Label(id), otherWays[id])
		case slices.Contains(ids, id):
			return nil, text.Refuse("Build points can raise %s only once.", text.Label(id))
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func (bl *Builder) exactSkills(typed map[string]int) (map[string]int, error) {
	ranks := map[string]int{}
	for _, words := range slices.Sorted(maps.Keys(typed)) {
		skill, err := bl.catalog.Skills.Find(words)
		if err != nil {
			return nil, err
		}
		if err := text.Within(skill.Name, typed[words], 0, catalog.MaxModifier); err != nil {
			return nil, err
		}
		if typed[words] > 0 {
			ranks[skill.ID] += typed[words]
		}
	}
	return ranks, nil
}

func (bl *Builder) checkRanks(b catalog.Build) error {
	points := b.Points.Skills
	if points == 0 && len(b.Skills) > 0 {
		return text.Refuse("Skill ranks need a build point in skills. Each point buys %d.", bl.Rules(b).Build.RanksPerPoint)
	}
	for _, skill := range bl.catalog.Skills.All() {
		if b.Skills[skill.ID] > points {
			return text.Refuse("With %s in skills, %s cannot pass +%d.", text.Count(points, "build point"), skill.Name, points)
		}
	}
	if b.RanksLeft(bl.Rules(b).Build) < 0 {
		return text.Refuse("With %s in skills there are only %d ranks to place.", text.Count(points, "build point"), points*bl.Rules(b).Build.RanksPerPoint)
	}
	return nil
}
