package companyview

import (
	"fmt"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/text"
)

type buildTab struct {
	name   string
	part   catalog.BuildPart
	many   bool
	advice string // a format for the number used and the limit
}

var buildTabs = []buildTab{
	{"Stats and recruitment", catalog.PartStat, false, "A build point raises a stat by one. %d of %d raised."},
	{"Abilities", catalog.PartAbility, false, "A build point each, used once a scenario. %d of %d abilities and spells."},
	{"Spells", catalog.PartSpell, true, "A build point for each casting a scenario. %d of %d abilities and spells."},
	{"Skills", catalog.PartSkill, true, "%d of %d ranks placed."},
	{"Gear", catalog.PartItem, true, ""},
}

func gearAdvice(rules ruleset.Build) string {
	advice := "Basic equipment costs no points."
	if len(rules.OneOf) > 0 {
		advice = "Basic equipment costs no points, and nor does one of the special items."
	}
	if rules.ItemsInSlots {
		return advice + " %d of %d slots filled."
	}
	return advice + " %d of %d items taken."
}

// Tabs names the kinds of choice that make a build.
func (Builder) Tabs() []string { return each(buildTabs, func(t buildTab) string { return t.name }) }

// BuildTab is one kind of choice.
type BuildTab struct {
	Advice  string
	Options []Option[catalog.Build]
	// Before and After are places to put build points that need no further choice.
	Before, After []Option[catalog.Build]
	// Cleared is the build with none of the options.
	Cleared catalog.Build
}

// Tab is one of Tabs, for a build.
func (b Builder) Tab(build catalog.Build, index int) BuildTab {
	at, rules := buildTabs[index], b.r.Camp.Builder.Rules(build).Build
	used, limit := b.r.Camp.Builder.Used(build, at.part)
	if at.part == catalog.PartItem {
		at.advice = gearAdvice(rules)
	}
	tab := BuildTab{Advice: fmt.Sprintf(at.advice, used, limit), Cleared: build}
	for _, choice := range b.r.Camp.Builder.Choices(build, at.part) {
		tab.Options = append(tab.Options, buildOption(build, at.part, choice, at.many))
		for range build.Count(at.part, choice.ID) {
			tab.Cleared = tab.Cleared.Without(at.part, choice.ID)
		}
	}
	switch at.part {
	case catalog.PartSkill:
		tab.Before = b.barePoints(build, catalog.PartSkillPoint, "Build points in skills",
			fmt.Sprintf("Each one buys +1 in %d different skills.", rules.RanksPerPoint))
	case catalog.PartStat:
		tab.After = b.barePoints(build, catalog.PartRecruitmentPoint, "Build points in recruitment",
			fmt.Sprintf("Each one adds %d to the Base RP that pays for companions on every mission.", rules.RecruitmentPerPoint))
	}
	return tab
}

func (b Builder) barePoints(build catalog.Build, part catalog.BuildPart, name, detail string) []Option[catalog.Build] {
	option := buildOption(build, part, catalog.Choice{Name: name, Detail: detail}, true)
	option.Why = text.Reason(b.r.Camp.Builder.Check(option.Add))
	if err := b.r.Camp.Builder.Check(option.Remove); err != nil {
		option.WhyKept = err.Error() + " Take some ranks back first."
	}
	return []Option[catalog.Build]{option}
}

func buildOption(build catalog.Build, part catalog.BuildPart, c catalog.Choice, many bool) Option[catalog.Build] {
	return Option[catalog.Build]{Choice: c, Count: build.Count(part, c.ID), Many: many, Add: build.With(part, c.ID), Remove: build.Without(part, c.ID)}
}
