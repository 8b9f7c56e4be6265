package transfer

import (
	"fmt"
	"math"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/text"
)

// Remarks points out what the rules could not have produced in a ranger's company.
func (vs *Veterans) Remarks(ranger *company.Hero) []string {
	remarks := slices.Concat(vs.statRemarks(ranger), vs.pointRemarks(ranger), vs.figureRemarks(ranger))
	for _, h := range vs.company.Followers(ranger) {
		remarks = slices.Concat(remarks, vs.companionRemarks(h), vs.figureRemarks(h))
	}
	if err := vs.roster.Band(ranger).CheckBudget(); err != nil {
		remarks = append(remarks, err.Error())
	}
	return remarks
}

// gained is how far a hero's actual figure stands above the profile's.
func (vs *Veterans) gained(h *company.Hero, id string) float64 {
	return vs.roster.Member(h).OwnValue(id).Actual() - vs.catalog.ProfileValue(vs.roster.Member(h).BaseProfile(), id).Actual()
}

func (vs *Veterans) ranksGained(h *company.Hero) (total float64) {
	for _, skill := range vs.catalog.Skills.All() {
		total += vs.gained(h, skill.ID)
	}
	return total
}

// levelsWith counts the levels so far that brought a bonus.
func levelsWith(h *company.Hero, bonus catalog.LevelBonus) (n float64) {
	for level := range h.Level {
		if catalog.BonusAt(level+1) == bonus {
			n++
		}
	}
	return n
}

func (vs *Veterans) statRemarks(h *company.Hero) []string {
	var remarks []string
	for _, id := range catalog.StatIDs {
		v, base := vs.roster.Member(h).OwnValue(id), catalog.RangerProfile.Stats[id]
		most := min(max(catalog.StatCaps[id], base), base+1+levelsWith(h, catalog.BonusStat))
		if v.Actual() < base || v.Actual() > most {
			remarks = append(remarks, fmt.Sprintf("%s %s is outside the %s to %s possible at level %d. Gear and injuries are counted separately.",
				v.Name, v.Format(v.Actual()), v.Format(base), v.Format(most), h.Level))
		}
	}
	_, points := catalog.Build{}.Used(catalog.PartSkillPoint)
	most := float64(points) + catalog.LevelSkillMost*levelsWith(h, catalog.BonusSkills)
	for _, skill := range vs.catalog.Skills.All() {
		if ranks := vs.gained(h, skill.ID); ranks > most {
			remarks = append(remarks, fmt.Sprintf("%s %+g is above the %+g possible at level %d.", skill.Name, ranks, most, h.Level))
		}
	}
	return remarks
}

// pointRemarks works out the build points that a ranger needs beside his levels.
func (vs *Veterans) pointRemarks(h *company.Hero) []string {
	stats := 0.0
	for id := range catalog.StatCaps {
		stats += max(vs.gained(h, id), 0)
	}
	var remarks []string
	total := 0
	for _, area := range []struct {
		name   string
		part   catalog.BuildPart
		points float64
	}{
		{"stats", catalog.PartStat, stats - levelsWith(h, catalog.BonusStat)},
		{"abilities and spells", catalog.PartAbility, float64(len(h.Abilities)+len(h.Spells)) - levelsWith(h, catalog.BonusPower)},
		{"skills", catalog.PartSkillPoint, (vs.ranksGained(h) - catalog.LevelSkillRanks*levelsWith(h, catalog.BonusSkills)) / catalog.RanksPerPoint},
		{"recruitment points", catalog.PartRecruitmentPoint, (vs.gained(h, catalog.BaseRecruitment) - catalog.LevelRecruitment*levelsWith(h, catalog.BonusRecruitment)) / catalog.RecruitmentPerPoint},
	} {
		points := max(int(math.Ceil(area.points)), 0)
		total += points
		if _, limit := (catalog.Build{}).Used(area.part); points > limit {
			remarks = append(remarks, fmt.Sprintf("At level %d these %s need %d build points, and the limit is %d.", h.Level, area.name, points, limit))
		}
	}
	if total > catalog.BuildPoints {
		remarks = append(remarks, fmt.Sprintf("In all this needs %d build points, and a ranger has %d.", total, catalog.BuildPoints))
	}
	return remarks
}

func (vs *Veterans) rewardsReached(h *company.Hero) []catalog.Reward {
	return slices.DeleteFunc(vs.company.Rules.Rewards(), func(r catalog.Reward) bool { return r.At > h.Progress })
}

func (vs *Veterans) companionRemarks(h *company.Hero) []string {
	stats, ranks, abilities := 0.0, vs.ranksGained(h)-catalog.RecruitSkillBonus, len(h.Abilities)
	for _, id := range catalog.StatIDs {
		stats += max(vs.gained(h, id), 0)
	}
	for _, reward := range vs.rewardsReached(h) {
		switch {
		case reward.Ability:
			abilities--
		case len(reward.Stats) > 0:
			stats -= reward.By
		default:
			ranks -= reward.By
		}
	}
	var remarks []string
	if most := vs.company.Rules.MaxProgress(); h.Progress > most {
		remarks = append(remarks, fmt.Sprintf("%s has %d progression points, and the track ends at %d.", h.Name, h.Progress, most))
	}
	if stats > 0 || ranks > 0 || abilities > 0 || len(h.Spells) > vs.roster.Member(h).SpellPicks() {
		remarks = append(remarks, fmt.Sprintf("%s has gained more than %s would give.", h.Name, text.Count(h.Progress, "progression point")))
	}
	return remarks
}

func (vs *Veterans) figureRemarks(h *company.Hero) []string {
	var remarks []string
	if id, found := catalog.Repeated(h.Abilities); found {
		remarks = append(remarks, fmt.Sprintf("%s has %s twice, and an ability can be taken only once.", h.Name, vs.catalog.Abilities.Name(id)))
	}
	for _, def := range vs.catalog.Injuries.All() {
		if catalog.Occurrences(h.Injuries, def.ID) > def.Limit {
			remarks = append(remarks, fmt.Sprintf("%s has %s more often than it can count.", h.Name, def.Name))
		}
	}
	if def := vs.roster.Member(h).CareerEndingInjury(); def != nil {
		remarks = append(remarks, fmt.Sprintf("%s again would have ended %s's career.", def.Name, h.Name))
	}
	if err := vs.roster.Kit(h).CheckLoad(); err != nil {
		remarks = append(remarks, err.Error())
	}
	return remarks
}
