package companyview

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
)

// Builder shows a ranger who is still being made, from build points or from paper.
type Builder struct{ r *rangers.Rules }

// Preview is what a build would give.
type Preview struct {
	Title      string
	Rebuilding string // a ranger's id, or empty for a new one
	Band       sheet.Band
	Warnings   []string
	PointsLeft float64
	Spending   []Meter
	Finish     sheet.Action
}

// Preview tries a build out. If the making of the ranger being rebuilt was undone, it is a new ranger's.
func (b Builder) Preview(build catalog.Build, rebuilding string) Preview {
	rules, ranger, closed := b.r.Camp.Builder.Rules(build).Build, b.r.Company.Hero(rebuilding), b.r.Roster.CanAddRanger()
	spent := func(label string, part catalog.BuildPart) Meter {
		used, limit := build.Used(rules, part)
		return Meter{Label: label, Value: used, Full: limit}
	}
	p := Preview{
		Title: "Build a ranger", Finish: sheet.Action{Label: "Create the ranger", Command: camp.CreateRanger{Build: build}},
		PointsLeft: b.r.Camp.Builder.PointsLeft(build), Spending: []Meter{
			spent("Stats", catalog.PartStat), spent("Abilities and spells", catalog.PartAbility),
			spent("Skills", catalog.PartSkillPoint), spent("Recruitment", catalog.PartRecruitmentPoint),
		},
	}
	if ranger != nil {
		p.Title, p.Rebuilding = "Rebuild "+ranger.Name, rebuilding
		p.Finish = sheet.Action{Label: "Keep the changes", Command: camp.RebuildRanger{Ranger: rebuilding, Build: build}}
		_, closed = b.r.Camp.Builder.Reopen(ranger)
	}
	p.Finish.Barred = cmp.Or(closed, b.r.Camp.Builder.Check(build), b.r.Roster.CheckName(build.Name, ranger))
	p.Band = b.r.Sheets.PreviewBuild(build, p.Rebuilding)
	if build.Begun() {
		p.Warnings = b.r.Camp.Builder.Warnings(build)
	}
	return p
}

// ReadyMade is a finished build to start from.
type ReadyMade struct {
	*catalog.ReadyMade
	Figure sheet.Figure
	Chosen bool
}

// ReadyMade lists the finished builds. One is chosen if the build in hand is that, by any name.
func (b Builder) ReadyMade(build catalog.Build) []ReadyMade {
	return each(b.r.Catalog.Builds.All(), func(ready *catalog.ReadyMade) ReadyMade {
		build.Name = ready.Build.Name
		return ReadyMade{ready, *b.r.Sheets.PreviewBuild(ready.Build, "").Leader, reflect.DeepEqual(build, ready.Build)}
	})
}

// StillOffered gives back the points spent on content that has since gone.
func (b Builder) StillOffered(build catalog.Build) catalog.Build {
	cat := b.r.Catalog
	build.Abilities, build.Spells, build.Items = defined(build.Abilities, cat.Abilities), defined(build.Spells, cat.Spells), defined(build.Items, cat.Items)
	if build.Traits = defined(build.Traits, cat.Traits); !cat.Archetypes.Has(build.Archetype) {
		build.Archetype = ""
	}
	build.Skills = maps.Clone(build.Skills)
	maps.DeleteFunc(build.Skills, func(id string, _ int) bool { return !cat.Skills.Has(id) })
	return build
}

func defined[T catalog.Definition](ids []string, index catalog.Index[T]) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !index.Has(id) })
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
