package transfer

import (
	"fmt"
	"math"
	"slices"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/slice"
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
func (vs *Veterans) levelsWith(h *company.Hero, bonus ruleset.Bonus) float64 {
	return float64(vs.roster.Member(h).Rules().Levels.Count(bonus, h.Level))
}

func (vs *Veterans) statRemarks(h *company.Hero) []string {
	levels := vs.roster.Member(h).Rules().Levels
	var remarks []string
	for _, id := range catalog.StatIDs {
		v, base := vs.roster.Member(h).OwnValue(id), vs.roster.Member(h).BaseProfile().Stats[id]
		most := min(max(levels.Caps[id], base), base+1+vs.levelsWith(h, ruleset.BonusStat))
		if v.Actual() < base || v.Actual() > most {
			remarks = append(remarks, fmt.Sprintf("%s %s is outside the %s to %s possible at level %d. Gear and injuries are counted separately.",
				v.Name, v.Format(v.Actual()), v.Format(base), v.Format(most), h.Level))
		}
	}
	most := float64(vs.roster.Member(h).Rules().Build.Most.Skills) + float64(levels.SkillMost)*vs.levelsWith(h, ruleset.BonusSkills)
	for _, skill := range vs.catalog.Skills.All() {
		if ranks := vs.gained(h, skill.ID); ranks > most {
			remarks = append(remarks, fmt.Sprintf("%s %+g is above the %+g possible at level %d.", skill.Name, ranks, most, h.Level))
		}
	}
	return remarks
}

// pointRemarks works out the build points that a ranger needs beside his levels.
func (vs *Veterans) pointRemarks(h *company.Hero) []string {
	build, levels := vs.roster.Member(h).Rules().Build, vs.roster.Member(h).Rules().Levels
	ranks := vs.ranksGained(h) - float64(levels.SkillRanks)*vs.levelsWith(h, ruleset.BonusSkills)
	recruitment := vs.gained(h, catalog.BaseRecruitment) - float64(levels.Recruitment)*vs.levelsWith(h, ruleset.BonusRecruitment)
	stats := 0.0
	for id := range levels.Caps {
		stats += max(vs.gained(h, id), 0)
	}
	var remarks []string
	total := 0
	for _, area := range []struct {
		name   string
		part   catalog.BuildPart
		points float64
	}{
		{"stats", catalog.PartStat, stats - vs.levelsWith(h, ruleset.BonusStat)},
		{"abilities and spells", catalog.PartAbility, float64(len(h.Abilities)+len(h.Spells)) - vs.levelsWith(h, ruleset.BonusPower)},
		{"skills", catalog.PartSkillPoint, ranks / float64(build.RanksPerPoint)},
		{"recruitment points", catalog.PartRecruitmentPoint, recruitment / float64(build.RecruitmentPerPoint)},
	} {
		points := max(int(math.Ceil(area.points)), 0)
		total += points
		if _, limit := (catalog.Build{}).Used(build, area.part); points > limit {
			remarks = append(remarks, fmt.Sprintf("At level %d these %s need %d build points, and the limit is %d.", h.Level, area.name, points, limit))
		}
	}
	cost, paidBack := vs.catalog.TraitPoints(h.Traits)
	if needs := float64(total) + cost - paidBack; needs > float64(build.Points) {
		remarks = append(remarks, fmt.Sprintf("In all this needs %s, and a ranger has %d.", catalog.CountPoints(needs), build.Points))
	}
	return remarks
}

func (vs *Veterans) rewardsReached(h *company.Hero) []ruleset.Reward {
	return slices.DeleteFunc(vs.roster.Member(h).Rules().Progression.Track(), func(r ruleset.Reward) bool { return r.At > h.Progress })
}

func (vs *Veterans) companionRemarks(h *company.Hero) []string {
	stats, ranks, abilities := 0.0, vs.ranksGained(h)-float64(vs.roster.Member(h).Rules().Recruitment.SkillBonus), len(h.Abilities)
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
	if most := vs.roster.Member(h).Rules().Progression.End(); h.Progress > most {
		remarks = append(remarks, fmt.Sprintf("%s has %d progression points, and the track ends at %d.", h.Name, h.Progress, most))
	}
	if stats > 0 || ranks > 0 || abilities > 0 || len(h.Spells) > vs.roster.Member(h).SpellPicks() {
		remarks = append(remarks, fmt.Sprintf("%s has gained more than %s would give.", h.Name, text.Count(h.Progress, "progression point")))
	}
	return remarks
}

func (vs *Veterans) figureRemarks(h *company.Hero) []string {
	remarks := slice.Map(vs.roster.Member(h).Limits().Breaches(), func(breach error) string { return breach.Error() })
	for _, def := range vs.catalog.Injuries.All() {
		if slice.Count(h.Injuries, def.ID) > def.Limit {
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
