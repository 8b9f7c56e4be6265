package companyview

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/stat"
)

// Builder shows a ranger who is still being made, from build points or from paper.
type Builder struct{ r *rangers.Rules }

// Preview is what a build would give.
type Preview struct {
	Title      string
	Rebuilding string // a ranger's id, or empty for a new one
	Band       sheet.Band
	Warnings   []string
	Splits     string // what the card's stats such as 10/12 mean
	PointsLeft float64
	Spending   []Meter
	Finish     sheet.Action
}

// Preview tries a build out. If the making of the ranger being rebuilt was undone, it is a new ranger's.
func (b Builder) Preview(build catalog.Build, rebuilding string) Preview {
	ranger, closed, illegal := b.r.Company.Hero(rebuilding), b.r.Roster.CanAddRanger(), b.r.Camp.Builder.Check(build)
	p := Preview{
		Title: "Build a ranger", Finish: sheet.Action{Label: "Create the ranger", Command: camp.CreateRanger{Build: build}},
		PointsLeft: b.r.Camp.Builder.PointsLeft(build), Spending: b.spending(build),
	}
	if ranger != nil {
		p.Title, p.Rebuilding = "Rebuild "+ranger.Name, rebuilding
		p.Finish = sheet.Action{Label: "Keep the changes", Command: camp.RebuildRanger{Ranger: rebuilding, Build: build}}
		_, closed = b.r.Camp.Builder.Reopen(ranger)
	}
	p.Finish.Barred = cmp.Or(closed, illegal, b.r.Roster.CheckName(build.Name, ranger))
	p.Band = b.r.Sheets.PreviewBuild(build, p.Rebuilding)
	p.Splits = splitsInWords(*p.Band.Leader)
	if illegal != nil {
		p.Warnings = []string{illegal.Error()}
	} else if build.Begun() {
		p.Warnings = b.r.Camp.Builder.Warnings(build)
	}
	return p
}

// spending gives a Figure only to what comes in halves.
func (b Builder) spending(build catalog.Build) []Meter {
	rules := b.r.Camp.Builder.Rules(build).Build
	spent := func(label string, part catalog.BuildPart) Meter {
		used, limit := build.Used(rules, part)
		return Meter{Label: label, Value: used, Full: limit}
	}
	meters := []Meter{
		spent("Stats", catalog.PartStat), spent("Abilities and spells", catalog.PartAbility),
		spent("Skills", catalog.PartSkillPoint), spent("Recruitment", catalog.PartRecruitmentPoint),
	}
	cost, paidBack := b.r.Catalog.TraitPoints(build.Traits)
	if cost > 0 {
		meters = append(meters, Meter{Label: "Traits", Figure: catalog.PointsInWords(cost) + " spent"})
	}
	if paidBack > 0 {
		meters = append(meters, Meter{Label: "Limitations", Figure: catalog.PointsInWords(paidBack) + " back"})
	}
	return meters
}

// splitsInWords explains each number of a card that is written as two.
func splitsInWords(figure sheet.Figure) string {
	var splits []string
	for _, value := range slices.Concat(figure.Stats, figure.Skills) {
		var sources []string
		for _, part := range value.Parts {
			if !part.Innate && part.When == "" {
				sources = append(sources, part.Source)
			}
		}
		if own, inPlay := value.Actual(), value.Effective(); own != inPlay {
			splits = append(splits, fmt.Sprintf("%s %s is the ranger's own %s, and %s with %s.", value.Name, value, value.Format(own), value.Format(inPlay), strings.Join(sources, " and ")))
		}
	}
	if len(splits) == 0 {
		return ""
	}
	return strings.Join(splits, " ") + " Play by the second number."
}

// Start is somewhere to start from: a finished build, or an archetype.
type Start struct {
	Name, Summary string
	Stats         []stat.Value
	Gifts, Notes  string
	Loses         string // what the build in hand would give up for an archetype
	Build         catalog.Build
	Chosen        bool
}

// ReadyMade lists the finished builds. One is chosen if the build in hand is that, by any name.
func (b Builder) ReadyMade(build catalog.Build) []Start {
	return slice.Map(b.r.Catalog.Builds.All(), func(ready *catalog.ReadyMade) Start {
		build.Name = ready.Build.Name
		figure := b.r.Sheets.PreviewBuild(ready.Build, "").Leader
		return Start{
			Name: ready.Name, Summary: ready.Summary, Stats: figure.Stats, Build: ready.Build, Chosen: reflect.DeepEqual(build, ready.Build),
			Gifts: withUses(slices.Concat(figure.Abilities, figure.Spells)), Notes: sheet.Names(figure.Items),
		}
	})
}

func withUses(powers []sheet.Entry) string {
	return strings.Join(slice.Map(powers, func(power sheet.Entry) string {
		if power.Uses > 1 {
			return fmt.Sprintf("%s ×%d", power.Name, power.Uses)
		}
		return power.Name
	}), ", ")
}

// archetypes lists the kinds of ranger. The one that is chosen leads back to an ordinary ranger.
func (b Builder) archetypes(build catalog.Build) []Start {
	return slice.Map(b.r.Catalog.Archetypes.All(), func(kind *catalog.Archetype) Start { return b.archetype(build, kind) })
}

func (b Builder) archetype(build catalog.Build, kind *catalog.Archetype) Start {
	cat, builder := b.r.Catalog, b.r.Camp.Builder
	to, losing := kind.ID, "You would give up "
	if build.Archetype == kind.ID {
		to, losing = "", "Without it you would give up "
	}
	become := builder.PayForSkills(builder.Become(build, to))
	gifts := []string{catalog.CountPoints(float64(cat.As(kind.ID).Rules.Build.Points))}
	for _, id := range slices.Sorted(maps.Keys(kind.Skills)) {
		gifts = append(gifts, fmt.Sprintf("%s %+d", cat.Skills.Name(id), kind.Skills[id]))
	}
	start := Start{
		Name: kind.Name, Summary: kind.Summary, Build: become, Chosen: build.Archetype == kind.ID,
		Stats: b.r.Sheets.PreviewBuild(catalog.Build{Archetype: kind.ID}, "").Leader.Stats,
		Gifts: strings.Join(append(gifts, cat.Traits.Names(kind.Traits)...), ", "), Notes: cat.TraitRules(catalog.Trait{Grants: kind.Grants}).Summary,
	}
	if lost := b.lost(build, become); len(lost) > 0 {
		start.Loses = losing + strings.Join(lost, ", ") + "."
	}
	return start
}

// lost names what one build has more of than another.
func (b Builder) lost(before, after catalog.Build) (names []string) {
	for _, id := range before.Stats {
		if !slices.Contains(after.Stats, id) {
			names = append(names, b.r.Catalog.ValueName(id)+" +1")
		}
	}
	for _, part := range catalog.LimitedParts {
		for _, id := range before.Chosen(part) {
			if about, _ := b.r.Catalog.Lookup(part, id); after.Count(part, id) == 0 {
				names = append(names, about.Name)
			} else if fewer := before.Count(part, id) - after.Count(part, id); fewer > 0 {
				names = append(names, fmt.Sprintf("%d of %s's %d", fewer, about.Name, before.Count(part, id)))
			}
		}
	}
	if after.Points.Recruitment < before.Points.Recruitment {
		names = append(names, "some recruitment")
	}
	return names
}

// StillOffered gives back the points spent on content that has since gone, or on no rank of any skill.
func (b Builder) StillOffered(build catalog.Build) catalog.Build {
	cat := b.r.Catalog
	build.Abilities, build.Spells, build.Items = slice.Filter(build.Abilities, cat.Abilities.Has), slice.Filter(build.Spells, cat.Spells.Has), slice.Filter(build.Items, cat.Items.Has)
	if build.Traits = slice.Filter(build.Traits, cat.Traits.Has); !cat.Archetypes.Has(build.Archetype) {
		build.Archetype = ""
	}
	build.Skills = maps.Clone(build.Skills)
	maps.DeleteFunc(build.Skills, func(id string, _ int) bool { return !cat.Skills.Has(id) })
	return b.r.Camp.Builder.PayForSkills(build)
}

// Veteran is the card that a ranger from paper would have, then each of his
// companions' in their order, with remarks on what the rules could not have produced.
func (b Builder) Veteran(veteran transfer.EnterVeteran) (cards []sheet.Figure, remarks []string, err error) {
	band, remarks, err := b.r.Sheets.PreviewVeteran(veteran)
	if err != nil {
		return nil, nil, err
	}
	cards = []sheet.Figure{*band.Leader}
	lists := map[bool][]sheet.Figure{false: band.Followers, true: band.Reserves}
	for _, companion := range veteran.Companions {
		list := lists[companion.Reserve]
		cards, lists[companion.Reserve] = append(cards, list[0]), list[1:]
	}
	return cards, remarks, nil
}

// CheckName says why a new ranger cannot have a name.
func (b Builder) CheckName(name string) error { return b.r.Roster.CheckName(name, nil) }
