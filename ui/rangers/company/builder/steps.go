package builder

import (
	"fmt"

	"rangerbook/core/rangers"
)

// readyTab comes before a tab for each step.
const readyTab = 0

// step is one tab of choices, with any bare points that go with them.
type step struct {
	name   string
	part   rangers.BuildPart
	many   bool
	advice string // a format for the number used and the limit

	before, after *barePoints
}

// barePoints is a place to put build points that needs no further choice.
type barePoints struct {
	part          rangers.BuildPart
	title, detail string
}

var steps = []step{
	{
		name: "Stats and recruitment", part: rangers.PartStat, advice: "A build point raises a stat by one. %d of %d raised.",
		after: &barePoints{
			part: rangers.PartRecruitmentPoint, title: "Build points in recruitment",
			detail: fmt.Sprintf("Each one adds %d to the Base RP that pays for companions on every mission.", rangers.RecruitmentPerPoint),
		},
	},
	{name: "Abilities", part: rangers.PartAbility, advice: "A build point each, used once a scenario. %d of %d abilities and spells."},
	{
		name: "Spells", part: rangers.PartSpell, many: true,
		advice: "A build point for each casting a scenario. %d of %d abilities and spells.",
	},
	{
		name: "Skills", part: rangers.PartSkill, many: true, advice: "%d of %d ranks placed.",
		before: &barePoints{
			part: rangers.PartSkillPoint, title: "Build points in skills",
			detail: fmt.Sprintf("Each one buys +1 in %d different skills.", rangers.RanksPerPoint),
		},
	},
	{name: "Gear", part: rangers.PartItem, many: true, advice: "Basic equipment costs no points. %d of %d items taken."},
}

func tabNames() []string {
	names := []string{"Ready-made"}
	for _, s := range steps {
		names = append(names, s.name)
	}
	return names
}
