package builder

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
)

// readyTab comes before a tab for each step.
const readyTab = 0

// step is one tab of choices, with any bare points that go with them.
type step struct {
	name   string
	part   catalog.BuildPart
	many   bool
	advice string // a format for the number used and the limit

	before, after *barePoints
}

// barePoints is a place to put build points that needs no further choice.
type barePoints struct {
	part          catalog.BuildPart
	title, detail string // detail is a format for the worth
	worth         func(ruleset.Build) int
}

var steps = []step{
	{
		name: "Stats and recruitment", part: catalog.PartStat, advice: "A build point raises a stat by one. %d of %d raised.",
		after: &barePoints{
			part: catalog.PartRecruitmentPoint, title: "Build points in recruitment",
			detail: "Each one adds %d to the Base RP that pays for companions on every mission.",
			worth:  func(b ruleset.Build) int { return b.RecruitmentPerPoint },
		},
	},
	{name: "Abilities", part: catalog.PartAbility, advice: "A build point each, used once a scenario. %d of %d abilities and spells."},
	{
		name: "Spells", part: catalog.PartSpell, many: true,
		advice: "A build point for each casting a scenario. %d of %d abilities and spells.",
	},
	{
		name: "Skills", part: catalog.PartSkill, many: true, advice: "%d of %d ranks placed.",
		before: &barePoints{
			part: catalog.PartSkillPoint, title: "Build points in skills",
			detail: "Each one buys +1 in %d different skills.",
			worth:  func(b ruleset.Build) int { return b.RanksPerPoint },
		},
	},
	{name: "Gear", part: catalog.PartItem, many: true, advice: "Basic equipment costs no points. %d of %d items taken."},
}

func tabNames() []string {
	names := []string{"Ready-made"}
	for _, s := range steps {
		names = append(names, s.name)
	}
	return names
}
