package rangers

import (
	"cmp"
	"maps"
	"slices"

	"rangerbook/core/text"
)

var buildLimits = []struct {
	part    BuildPart
	refusal string
}{
	{PartStat, "At most %d build points can go into stats."},
	{PartAbility, "At most %d build points can go into abilities and spells together."},
	{PartSkillPoint, "At most %d build points can go into skills."},
	{PartRecruitmentPoint, "At most %d build points can go into recruitment."},
	{PartItem, "A new ranger takes at most %d items."},
}

// CheckBuild says why a build breaks the rules. It does not mind a missing name.
func (s *Session) CheckBuild(b Build) error {
	_, err := s.legalBuild(b)
	return err
}

// legalBuild checks a build, and returns it with every id spelled exactly.
func (s *Session) legalBuild(b Build) (Build, error) {
	if b.Points.Skills < 0 || b.Points.Recruitment < 0 {
		return b, refuse("Build points cannot be negative.")
	}
	// The sizes come first, so that an enormous build is refused at once.
	for _, l := range buildLimits {
		if used, limit := b.Used(l.part); used > limit {
			return b, refuse(l.refusal, limit)
		}
	}
	var faults [5]error
	b.Stats, faults[0] = raisableStats(b.Stats)
	b.Abilities, faults[1] = exactIDs(s.Catalog.Abilities, b.Abilities)
	b.Spells, faults[2] = exactIDs(s.Catalog.Spells, b.Spells)
	b.Items, faults[3] = exactIDs(s.Catalog.Items, b.Items)
	b.Skills, faults[4] = s.exactSkills(b.Skills)
	if err := cmp.Or(faults[:]...); err != nil {
		return b, err
	}
	if id, found := repeated(b.Abilities); found {
		return b, refuse("%s can be taken only once.", s.Catalog.Abilities.Name(id))
	}
	if b.PointsLeft() < 0 {
		return b, refuse("A ranger has only %d build points to spend.", BuildPoints)
	}
	return b, cmp.Or(s.checkRanks(b), s.checkKit(b))
}

func raisableStats(typed []string) ([]string, error) {
	var ids []string
	for _, words := range typed {
		id := text.ID(words)
		switch {
		case id == Armour:
			return nil, refuse("Build points cannot raise Armour. Wear some instead.")
		case !slices.Contains(StatIDs, id):
			return nil, refuse("There is no stat called %q.", text.Clip(words))
		case slices.Contains(ids, id):
			return nil, refuse("Build points can raise %s only once.", text.Label(id))
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// exactIDs looks up ids or names as a player typed them.
func exactIDs[T definition](index Index[T], typed []string) ([]string, error) {
	if len(typed) > maxEntries {
		return nil, refuse("A list can hold at most %d entries.", maxEntries)
	}
	var ids []string
	for _, text := range typed {
		def, err := index.Find(text)
		if err != nil {
			return nil, err
		}
		ids = append(ids, (*def).about().ID)
	}
	return ids, nil
}

func (s *Session) exactSkills(typed map[string]int) (map[string]int, error) {
	ranks := map[string]int{}
	for _, words := range slices.Sorted(maps.Keys(typed)) {
		skill, err := s.Catalog.Skills.Find(words)
		if err != nil {
			return nil, err
		}
		if err := text.Within(skill.Name, typed[words], 0, maxModifier); err != nil {
			return nil, err
		}
		if typed[words] > 0 {
			ranks[skill.ID] += typed[words]
		}
	}
	return ranks, nil
}

func repeated(ids []string) (string, bool) {
	for i, id := range ids {
		if slices.Index(ids, id) < i {
			return id, true
		}
	}
	return "", false
}

func (s *Session) checkRanks(b Build) error {
	points := b.Points.Skills
	if points == 0 && len(b.Skills) > 0 {
		return refuse("Skill ranks need a build point in skills. Each point buys %d.", RanksPerPoint)
	}
	for _, skill := range s.Catalog.Skills.All() {
		if b.Skills[skill.ID] > points {
			return refuse("With %s in skills, %s cannot pass +%d.", text.Count(points, "build point"), skill.Name, points)
		}
	}
	if b.RanksLeft() < 0 {
		return refuse("With %s in skills there are only %d ranks to place.", text.Count(points, "build point"), points*RanksPerPoint)
	}
	return nil
}

func (s *Session) checkKit(b Build) error {
	ranger := &Hero{Name: "The ranger"}
	for _, id := range b.Items {
		if def := s.Catalog.Item(id); def.Kind != KindBasic {
			return refuse("A new ranger takes basic equipment only, and %s is not that.", def.Name)
		}
		if err := s.Give(ranger, Item{Def: id}); err != nil {
			return err
		}
	}
	return nil
}
