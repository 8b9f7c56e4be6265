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
	advice func(used, limit int) string
	points *barePoints
}

// barePoints is a place to put build points that needs no further choice.
type barePoints struct {
	part          rangers.BuildPart
	title, detail string
	first         bool // the step's own choices depend on them
}

func advise(format string) func(used, limit int) string {
	return func(used, limit int) string { return fmt.Sprintf(format, used, limit) }
}

var steps = []step{
	{
		name: "Stats and recruitment", part: rangers.PartStat, advice: advise("A build point raises a stat by one. %d of %d raised."),
		points: &barePoints{
			part: rangers.PartRecruitmentPoint, title: "Recruitment",
			detail: "Each build point adds to the Base RP that pays for companions, on every mission.",
		},
	},
	{name: "Abilities", part: rangers.PartAbility, advice: advise("A build point each, used once a scenario. %d of %d abilities and spells.")},
	{
		name: "Spells", part: rangers.PartSpell, many: true,
		advice: advise("A build point for each casting a scenario. %d of %d abilities and spells."),
	},
	{
		name: "Skills", part: rangers.PartSkill, many: true, advice: advise("%d of %d ranks placed."),
		points: &barePoints{
			part: rangers.PartSkillPoint, title: "Build points in skills", first: true,
			detail: fmt.Sprintf("Each one buys +1 in %d different skills.", rangers.RanksPerPoint),
		},
	},
	{name: "Gear", part: rangers.PartItem, many: true, advice: advise("Basic equipment costs no points. %d of %d items taken.")},
}

func tabNames() []string {
	names := []string{"Ready-made"}
	for _, s := range steps {
		names = append(names, s.name)
	}
	return names
}
