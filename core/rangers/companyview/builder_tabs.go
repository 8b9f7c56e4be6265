package companyview

import (
	"fmt"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/text"
)

// BuildSection is one kind of choice in the builder.
type BuildSection int

// The sections. All but the first two are boards of options.
const (
	BuildReadyMade BuildSection = iota
	BuildArchetypes
	BuildTraits
	BuildLimitations
	BuildStats
	BuildRecruitment
	BuildSkills
	BuildAbilities
	BuildSpells
	BuildGear
)

var buildBoards = map[BuildSection]struct {
	name   string
	part   catalog.BuildPart
	sought Sought
}{
	BuildTraits:      {"Traits", catalog.PartTrait, Sought{Kind: KindTrait}},
	BuildLimitations: {"Limitations", catalog.PartTrait, Sought{Kind: KindTrait, Limitation: true}},
	BuildStats:       {name: "Stats", part: catalog.PartStat},
	BuildRecruitment: {name: "Recruitment", part: catalog.PartRecruitmentPoint},
	BuildSkills:      {name: "Skills", part: catalog.PartSkill},
	BuildAbilities:   {"Abilities", catalog.PartAbility, Sought{Kind: KindAbility}},
	BuildSpells:      {"Spells", catalog.PartSpell, Sought{Kind: KindSpell}},
	BuildGear:        {"Gear", catalog.PartItem, Sought{Kind: KindItem, Item: catalog.KindBasic}},
}

// BuildTab is sections that are shown together.
type BuildTab struct {
	Name     string
	Sections []BuildSection
}

// Tabs shares out the sections that the campaign has content for. With room, each tab holds more.
func (b Builder) Tabs(roomy bool) []BuildTab {
	tab := func(name string, sections ...BuildSection) BuildTab { return BuildTab{name, sections} }
	tabs := []BuildTab{tab("Ready-made", BuildReadyMade)}
	if len(b.r.Catalog.Archetypes.All()) > 0 {
		tabs = append(tabs, tab("Archetype and traits", BuildArchetypes, BuildTraits, BuildLimitations))
	} else if slices.ContainsFunc(b.r.Catalog.Traits.All(), func(t *catalog.Trait) bool { return t.Cost != 0 }) {
		tabs = append(tabs, tab("Traits", BuildTraits, BuildLimitations))
	}
	if roomy {
		return append(tabs, tab("Stats, skills and gear", BuildStats, BuildRecruitment, BuildSkills, BuildGear), tab("Abilities and spells", BuildAbilities, BuildSpells))
	}
	return append(tabs, tab("Stats and skills", BuildStats, BuildRecruitment, BuildSkills), tab("Abilities", BuildAbilities), tab("Spells", BuildSpells), tab("Gear", BuildGear))
}

// BuildPage is what a tab offers a build.
type BuildPage struct {
	Archetypes []Start
	Boards     []BuildBoard
}

// BuildBoard is one section's options.
type BuildBoard struct {
	Group[catalog.Build]
	Section BuildSection
	// Cleared is the build with none of the options, unless WhyKept forbids it.
	Cleared catalog.Build
	WhyKept string
}

// Page is any tab but the ready-made builds'.
func (b Builder) Page(build catalog.Build, tab BuildTab) (page BuildPage) {
	for _, section := range tab.Sections {
		if section == BuildArchetypes {
			page.Archetypes = b.archetypes(build)
		} else {
			page.Boards = append(page.Boards, b.board(build, section))
		}
	}
	return page
}

func (b Builder) board(build catalog.Build, section BuildSection) BuildBoard {
	builder, part := b.r.Camp.Builder, buildBoards[section].part
	board := BuildBoard{Group: Group[catalog.Build]{Name: buildBoards[section].name, Hint: b.advice(build, section)}, Section: section, Cleared: build}
	board.Sought = buildBoards[section].sought
	for _, choice := range b.choices(build, section) {
		option := Option[catalog.Build]{
			Choice: choice, Count: build.Count(part, choice.ID), Many: b.repeats(build, part, choice.ID),
			Add: builder.Choose(build, part, choice.ID), Remove: builder.GiveUp(build, part, choice.ID),
		}
		if option.Count > 0 {
			option.WhyKept = b.whyKept(build, option.Remove)
		}
		for range option.Count {
			board.Cleared = builder.GiveUp(board.Cleared, part, choice.ID)
		}
		board.Options = append(board.Options, option)
	}
	board.WhyKept = b.whyKept(build, board.Cleared)
	return board
}

// Take adds what a section's board did not list, or says why the build cannot have it.
func (b Builder) Take(build catalog.Build, section BuildSection, id string) (catalog.Build, error) {
	part := buildBoards[section].part
	if err := b.r.Camp.Builder.CanChoose(build, part, id); err != nil {
		return build, err
	}
	return b.r.Camp.Builder.Choose(build, part, id), nil
}

// whyKept keeps a legal build legal. One that the rules have changed under can give up anything.
func (b Builder) whyKept(build, without catalog.Build) string {
	if err := b.r.Camp.Builder.Check(without); err != nil && b.r.Camp.Builder.Check(build) == nil {
		return "The rest of the build needs it. " + err.Error() + " Give something else up first."
	}
	return ""
}

// repeats reports whether an option needs a counter.
func (b Builder) repeats(build catalog.Build, part catalog.BuildPart, id string) bool {
	if part == catalog.PartAbility || part == catalog.PartTrait {
		return b.r.Camp.Builder.Limits(build).Most(part, id).Most > 1
	}
	return part != catalog.PartStat
}

func (b Builder) choices(build catalog.Build, section BuildSection) []catalog.Choice {
	builder, part := b.r.Camp.Builder, buildBoards[section].part
	if section == BuildRecruitment {
		// The detail holds the line that a refusal takes, so that the skills below stay under the pointer.
		return []catalog.Choice{{Name: "More companions", Detail: "A larger band, or a better one.", Why: text.Reason(builder.CanChoose(build, part, ""))}}
	}
	choices := builder.Choices(build, part)
	if part == catalog.PartItem {
		for i, c := range choices {
			switch slots, _ := builder.Used(catalog.Build{Archetype: build.Archetype, Items: []string{c.ID}}, part); {
			case slots > 1:
				choices[i].Detail = fmt.Sprintf("Fills %d slots. %s", slots, c.Detail)
			case slots == 0:
				choices[i].Detail = "One fills no slot. " + c.Detail
			}
		}
	}
	if part == catalog.PartTrait {
		return slices.DeleteFunc(choices, func(c catalog.Choice) bool {
			_, paidBack := b.r.Catalog.TraitPoints([]string{c.ID})
			return (paidBack > 0) != (section == BuildLimitations)
		})
	}
	return choices
}

func (b Builder) advice(build catalog.Build, section BuildSection) string {
	rules := b.r.Camp.Builder.Rules(build).Build
	used, limit := b.r.Camp.Builder.Used(build, buildBoards[section].part)
	cost, paidBack := b.r.Catalog.TraitPoints(build.Traits)
	switch section {
	case BuildTraits:
		return traitAdvice(cost, "spent", rules.Most.Traits, rules)
	case BuildLimitations:
		return traitAdvice(paidBack, "paid back", rules.Most.Limitations, rules)
	case BuildStats:
		return fmt.Sprintf("A build point raises a stat by one. %d of %d raised.", used, limit)
	case BuildRecruitment:
		return fmt.Sprintf("A build point adds %d to the Base RP that pays for companions on every mission.", rules.RecruitmentPerPoint)
	case BuildSkills:
		advice := fmt.Sprintf("A build point buys +1 in %d different skills, and is spent as you click.", rules.RanksPerPoint)
		if limit > 0 {
			advice += fmt.Sprintf(" %d of %d ranks placed.", used, limit)
		}
		return advice
	case BuildAbilities:
		return fmt.Sprintf("A build point each, used once a scenario. %d of %d abilities and spells.", used, limit)
	case BuildSpells:
		return fmt.Sprintf("A build point for each casting a scenario. %d of %d abilities and spells.", used, limit)
	}
	return gearAdvice(rules, used, limit)
}

// traitAdvice leaves out a limit that is no less than all of a ranger's points.
func traitAdvice(points float64, how string, most int, rules ruleset.Build) string {
	if most >= rules.Points {
		return fmt.Sprintf("%s %s.", catalog.CountPoints(points), how)
	}
	return fmt.Sprintf("%s %s, of %d at most.", catalog.CountPoints(points), how, most)
}

func gearAdvice(rules ruleset.Build, used, limit int) string {
	advice, counted := "Basic equipment costs no points.", "items taken"
	if len(rules.OneOf) > 0 {
		advice = "Basic equipment costs no points, and nor does one of the special items."
	}
	if rules.ItemsInSlots {
		counted = "slots filled"
	}
	return fmt.Sprintf("%s %d of %d %s.", advice, used, limit, counted)
}
