package rangers

import (
	"fmt"
	"math"
	"slices"

	"rangerbook/core/text"
)

// remarks points out what the rules could not have produced in a ranger's company.
func (s *Session) remarks(ranger *Hero) []string {
	remarks := slices.Concat(s.statRemarks(ranger), s.pointRemarks(ranger), s.figureRemarks(ranger))
	for _, h := range s.Company.followers(ranger) {
		remarks = slices.Concat(remarks, s.companionRemarks(h), s.figureRemarks(h))
	}
	if err := s.CheckBudget(ranger); err != nil {
		remarks = append(remarks, err.Error())
	}
	return remarks
}

// gained is how far a hero's actual figure stands above the profile's.
func (s *Session) gained(h *Hero, id string) float64 {
	return s.ownValue(h, id).Actual() - s.Catalog.ProfileValue(s.ProfileOf(h), id).Actual()
}

func (s *Session) ranksGained(h *Hero) (total float64) {
	for _, skill := range s.Catalog.Skills.All() {
		total += s.gained(h, skill.ID)
	}
	return total
}

// levelsWith counts the levels so far that brought a bonus.
func (h *Hero) levelsWith(bonus LevelBonus) (n float64) {
	for level := range h.Level {
		if BonusAt(level+1) == bonus {
			n++
		}
	}
	return n
}

func (s *Session) statRemarks(h *Hero) []string {
	var remarks []string
	for _, id := range StatIDs {
		v, base := s.ownValue(h, id), rangerProfile.Stats[id]
		most := min(max(StatCaps[id], base), base+1+h.levelsWith(BonusStat))
		if v.Actual() < base || v.Actual() > most {
			remarks = append(remarks, fmt.Sprintf("%s %s is outside the %s to %s possible at level %d. Gear and injuries are counted separately.",
				v.Name, v.Format(v.Actual()), v.Format(base), v.Format(most), h.Level))
		}
	}
	_, points := Build{}.Used(PartSkillPoint)
	most := float64(points) + LevelSkillMost*h.levelsWith(BonusSkills)
	for _, skill := range s.Catalog.Skills.All() {
		if ranks := s.gained(h, skill.ID); ranks > most {
			remarks = append(remarks, fmt.Sprintf("%s %+g is above the %+g possible at level %d.", skill.Name, ranks, most, h.Level))
		}
	}
	return remarks
}

// pointRemarks works out the build points that a ranger needs beside his levels.
func (s *Session) pointRemarks(h *Hero) []string {
	stats := 0.0
	for id := range StatCaps {
		stats += max(s.gained(h, id), 0)
	}
	var remarks []string
	total := 0
	for _, area := range []struct {
		name   string
		part   BuildPart
		points float64
	}{
		{"stats", PartStat, stats - h.levelsWith(BonusStat)},
		{"abilities and spells", PartAbility, float64(len(h.Abilities)+len(h.Spells)) - h.levelsWith(BonusPower)},
		{"skills", PartSkillPoint, (s.ranksGained(h) - LevelSkillRanks*h.levelsWith(BonusSkills)) / RanksPerPoint},
		{"recruitment points", PartRecruitmentPoint, (s.gained(h, BaseRecruitment) - LevelRecruitment*h.levelsWith(BonusRecruitment)) / RecruitmentPerPoint},
	} {
		points := max(int(math.Ceil(area.points)), 0)
		total += points
		if _, limit := (Build{}).Used(area.part); points > limit {
			remarks = append(remarks, fmt.Sprintf("At level %d these %s need %d build points, and the limit is %d.", h.Level, area.name, points, limit))
		}
	}
	if total > BuildPoints {
		remarks = append(remarks, fmt.Sprintf("In all this needs %d build points, and a ranger has %d.", total, BuildPoints))
	}
	return remarks
}

func (s *Session) rewardsReached(h *Hero) []Reward {
	return slices.DeleteFunc(s.Company.Rules.Rewards(), func(r Reward) bool { return r.At > h.Progress })
}

func (s *Session) companionRemarks(h *Hero) []string {
	stats, ranks, abilities := 0.0, s.ranksGained(h)-recruitSkillBonus, len(h.Abilities)
	for _, id := range StatIDs {
		stats += max(s.gained(h, id), 0)
	}
	for _, reward := range s.rewardsReached(h) {
		switch {
		case reward.ability:
			abilities--
		case len(reward.stats) > 0:
			stats -= reward.by
		default:
			ranks -= reward.by
		}
	}
	var remarks []string
	if most := s.Company.Rules.MaxProgress(); h.Progress > most {
		remarks = append(remarks, fmt.Sprintf("%s has %d progression points, and the track ends at %d.", h.Name, h.Progress, most))
	}
	if stats > 0 || ranks > 0 || abilities > 0 || len(h.Spells) > s.SpellPicks(h) {
		remarks = append(remarks, fmt.Sprintf("%s has gained more than %s would give.", h.Name, text.Count(h.Progress, "progression point")))
	}
	return remarks
}

func (s *Session) figureRemarks(h *Hero) []string {
	var remarks []string
	if id, found := repeated(h.Abilities); found {
		remarks = append(remarks, fmt.Sprintf("%s has %s twice, and an ability can be taken only once.", h.Name, s.Catalog.Abilities.Name(id)))
	}
	for _, def := range s.Catalog.Injuries.All() {
		if occurrences(h.Injuries, def.ID) > def.Limit {
			remarks = append(remarks, fmt.Sprintf("%s has %s more often than it can count.", h.Name, def.Name))
		}
	}
	if def := s.CareerEndingInjury(h); def != nil {
		remarks = append(remarks, fmt.Sprintf("%s again would have ended %s's career.", def.Name, h.Name))
	}
	if err := s.checkLoad(h); err != nil {
		remarks = append(remarks, err.Error())
	}
	return remarks
}

// checkLoad says why a hero could not have picked up everything it carries.
func (s *Session) checkLoad(h *Hero) error {
	carried := s.carried(h)
	if used := s.load(h, carried); used > s.Slots(h) {
		return refuse("%s fills %s, and has %d.", h.Name, text.Count(used, "item slot"), s.Slots(h))
	}
	for i, def := range carried {
		if err := s.fitsWith(h, def, carried[:i]); err != nil {
			return err
		}
	}
	return nil
}
