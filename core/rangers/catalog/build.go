package catalog

import (
	"maps"
	"slices"
)

// The numbers behind a new ranger.
const (
	BuildPoints         = 10
	RanksPerPoint       = 8
	RecruitmentPerPoint = 10
)

// Build is how a new ranger's build points are spent, and what he sets out with.
type Build struct {
	Name      string         `toml:"name" json:"name,omitempty"`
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

// The parts of a build. The last two are bare points, and take no id.
const (
	PartStat BuildPart = iota
	PartAbility
	PartSpell
	PartSkill
	PartItem
	PartSkillPoint
	PartRecruitmentPoint
)

// PointsLeft is how many build points are unspent.
func (b Build) PointsLeft() int {
	return BuildPoints - len(b.Stats) - len(b.Abilities) - len(b.Spells) - b.Points.Skills - b.Points.Recruitment
}

// RanksLeft is how many skill ranks are bought and not yet placed.
func (b Build) RanksLeft() int { return b.Points.Skills*RanksPerPoint - sumOf(b.Skills) }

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
	}
	return Occurrences(*b.list(part), id)
}

// Used is how much of a part's limit is taken. Abilities and spells share one.
func (b Build) Used(part BuildPart) (used, limit int) {
	switch part {
	case PartStat:
		return len(b.Stats), 3
	case PartAbility, PartSpell:
		return len(b.Abilities) + len(b.Spells), 5
	case PartSkill:
		return sumOf(b.Skills), b.Points.Skills * RanksPerPoint
	case PartSkillPoint:
		return b.Points.Skills, 5
	case PartRecruitmentPoint:
		return b.Points.Recruitment, 3
	}
	return len(b.Items), 5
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
			*list = WithoutOne(*list, id)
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
	}
	return &b.Items
}
