package camp

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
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
	{catalog.PartItem, "A new ranger takes at most %d items."},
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
	// The sizes come first, so that an enormous build is refused at once.
	for _, l := range buildLimits {
		if used, limit := b.Used(bl.catalog.Rules.Build, l.part); used > limit {
			return b, text.Refuse(l.refusal, limit)
		}
	}
	var faults [5]error
	b.Stats, faults[0] = bl.raisableStats(b.Stats)
	b.Abilities, faults[1] = catalog.ExactIDs(bl.catalog.Abilities, b.Abilities)
	b.Spells, faults[2] = catalog.ExactIDs(bl.catalog.Spells, b.Spells)
	b.Items, faults[3] = catalog.ExactIDs(bl.catalog.Items, b.Items)
	b.Skills, faults[4] = bl.exactSkills(b.Skills)
	if err := cmp.Or(faults[:]...); err != nil {
		return b, err
	}
	if id, found := catalog.Repeated(b.Abilities); found {
		return b, text.Refuse("%s can be taken only once.", bl.catalog.Abilities.Name(id))
	}
	if b.PointsLeft(bl.catalog.Rules.Build) < 0 {
		return b, text.Refuse("A ranger has only %d build points to spend.", bl.catalog.Rules.Build.Points)
	}
	return b, cmp.Or(bl.checkRanks(b), bl.checkKit(b))
}

var otherWays = map[string]string{catalog.Armour: " Wear some instead."}

func (bl *Builder) raisableStats(typed []string) ([]string, error) {
	var ids []string
	for _, words := range typed {
		id := text.ID(words)
		switch {
		case !slices.Contains(catalog.StatIDs, id):
			return nil, text.Refuse("There is no stat called %q.", text.Clip(words))
		case !slices.Contains(bl.catalog.Rules.Build.Raises, id):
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
		return text.Refuse("Skill ranks need a build point in skills. Each point buys %d.", bl.catalog.Rules.Build.RanksPerPoint)
	}
	for _, skill := range bl.catalog.Skills.All() {
		if b.Skills[skill.ID] > points {
			return text.Refuse("With %s in skills, %s cannot pass +%d.", text.Count(points, "build point"), skill.Name, points)
		}
	}
	if b.RanksLeft(bl.catalog.Rules.Build) < 0 {
		return text.Refuse("With %s in skills there are only %d ranks to place.", text.Count(points, "build point"), points*bl.catalog.Rules.Build.RanksPerPoint)
	}
	return nil
}

func (bl *Builder) checkKit(b catalog.Build) error {
	ranger := &company.Hero{Name: "The ranger"}
	for _, id := range b.Items {
		if def := bl.catalog.Item(id); def.Kind != catalog.KindBasic {
			return text.Refuse("A new ranger takes basic equipment only, and %s is not that.", def.Name)
		}
		if err := bl.roster.Kit(ranger).Give(company.Item{Def: id}); err != nil {
			return err
		}
	}
	return nil
}
