package catalog

import (
	"maps"
	"slices"

	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
)

// Build is how a new ranger's build points are spent, and what he sets out with.
type Build struct {
	Name      string         `toml:"name" json:"name,omitempty"`
	Archetype string         `toml:"archetype" json:"archetype,omitempty"`
	Traits    []string       `toml:"traits" json:"traits,omitempty"`
	Stats     []string       `toml:"stats" json:"stats,omitempty"`
	Abilities []string       `toml:"abilities" json:"abilities,omitempty"`
	Spells    []string       `toml:"spells" json:"spells,omitempty"`
	Points    Points         `toml:"points" json:"points,omitzero"`
	Skills    map[string]int `toml:"skills" json:"skills,omitempty"`
	Items     []string       `toml:"items" json:"items,omitempty"`
}

// Points are the build points put into skills and into recruitment.
type Points struct {
	Skills      int `toml:"skills" json:"skills,omitempty"`
	Recruitment int `toml:"recruitment" json:"recruitment,omitempty"`
}

// BuildPart is one of the things a build has some number of.
type BuildPart int

// The parts of a build. The two kinds of bare point take no id, and a build has one archetype at most.
const (
	PartStat BuildPart = iota
	PartAbility
	PartSpell
	PartSkill
	PartItem
	PartSkillPoint
	PartRecruitmentPoint
	PartTrait
	PartArchetype
)

// PointsSpent is how many build points have been put into something other than traits.
func (b Build) PointsSpent() int {
	return len(b.Stats) + len(b.Abilities) + len(b.Spells) + b.Points.Skills + b.Points.Recruitment
}

// Begun reports whether anything at all has been chosen.
func (b Build) Begun() bool {
	return b.PointsSpent()+len(b.Items)+len(b.Traits) > 0 || b.Archetype != ""
}

// PointsLeft is how many build points are unspent.
func (c *Catalog) PointsLeft(b Build) float64 {
	cost, paidBack := c.TraitPoints(b.Traits)
	return float64(c.As(b.Archetype).Rules.Build.Points-b.PointsSpent()) - cost + paidBack
}

// RanksLeft is how many skill ranks are bought and not yet placed.
func (b Build) RanksLeft(rules ruleset.Build) int {
	return b.Points.Skills*rules.RanksPerPoint - sumOf(b.Skills)
}

func sumOf(ranks map[string]int) int {
	total := 0
	for _, n := range ranks {
		total += n
	}
	return total
}

// Count is how many of one thing the build has.
func (b Build) Count(part BuildPart, id string) int {
	switch part {
	case PartSkill:
		return b.Skills[id]
	case PartSkillPoint:
		return b.Points.Skills
	case PartRecruitmentPoint:
		return b.Points.Recruitment
	case PartArchetype:
		return slice.Count([]string{b.Archetype}, id)
	}
	return slice.Count(*b.list(part), id)
}

// Chosen lists the ids that the build has of one of LimitedParts, each once.
func (b Build) Chosen(part BuildPart) []string {
	if part == PartSkill {
		return slices.Sorted(maps.Keys(b.Skills))
	}
	return slice.SortedSet(*b.list(part))
}

// Used is how much of a part's limit is taken. Abilities and spells share one. For traits, see TraitPoints.
func (b Build) Used(rules ruleset.Build, part BuildPart) (used, limit int) {
	switch part {
	case PartStat:
		return len(b.Stats), rules.Most.Stats
	case PartAbility, PartSpell:
		return len(b.Abilities) + len(b.Spells), rules.Most.Powers
	case PartSkill:
		return sumOf(b.Skills), b.Points.Skills * rules.RanksPerPoint
	case PartSkillPoint:
		return b.Points.Skills, rules.Most.Skills
	case PartRecruitmentPoint:
		return b.Points.Recruitment, rules.Most.Recruitment
	}
	return len(b.Items), rules.Items
}

// With is a copy of the build with one more of something, allowed or not.
func (b Build) With(part BuildPart, id string) Build { return b.changed(part, id, 1) }

// Without is a copy of the build with one fewer of something, if it has any.
func (b Build) Without(part BuildPart, id string) Build {
	if b.Count(part, id) == 0 {
		return b
	}
	return b.changed(part, id, -1)
}

func (b Build) changed(part BuildPart, id string, by int) Build {
	switch part {
	case PartArchetype:
		if b.Archetype = ""; by > 0 {
			b.Archetype = id
		}
	case PartSkillPoint:
		b.Points.Skills += by
	case PartRecruitmentPoint:
		b.Points.Recruitment += by
	case PartSkill:
		skills := map[string]int{}
		maps.Copy(skills, b.Skills)
		if skills[id] += by; skills[id] == 0 {
			delete(skills, id)
		}
		b.Skills = skills
	default:
		if list := b.list(part); by > 0 {
			*list = append(slices.Clip(*list), id)
		} else {
			*list = slice.WithoutOne(*list, id)
		}
	}
	return b
}

func (b *Build) list(part BuildPart) *[]string {
	switch part {
	case PartStat:
		return &b.Stats
	case PartAbility:
		return &b.Abilities
	case PartSpell:
		return &b.Spells
	case PartTrait:
		return &b.Traits
	}
	return &b.Items
}
