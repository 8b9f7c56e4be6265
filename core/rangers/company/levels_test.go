package company_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/ruleset"
)

func TestLevelsCostWhatTheTableSays(t *testing.T) {
	totals := map[int]int{5: 500, 10: 1250, 15: 2250, 20: 3500, 50: 15500, 100: 65500}
	c, mira := rangerstest.WithMira(t)
	mira.EarnXP(70000)
	for c.Roster.Advancement(mira).CanLevel() {
		c.OK(c.Roster.Advancement(mira).BuyLevel())
		if want, ok := totals[mira.Level]; ok {
			rangerstest.Same(t, "XP spent", mira.LifetimeXP-mira.XP, want)
		}
	}
	rangerstest.Same(t, "the last level", mira.Level, 100)
	c.Shows(mira, catalog.BaseRecruitment, "350")
}

func TestBonusesComeRoundEveryFourLevels(t *testing.T) {
	levels := rangerstest.NewCamp(t, 1).Catalog.Rules.Levels
	rangerstest.Same(t, "levels 21 to 24", [4]ruleset.Bonus{levels.Bonus(21), levels.Bonus(22), levels.Bonus(23), levels.Bonus(24)}, [4]ruleset.Bonus{ruleset.BonusSkills, ruleset.BonusStat, ruleset.BonusRecruitment, ruleset.BonusPower})
}

func TestStatCeilingGoesByTheActualFigure(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "heavy-armour")
	c.OK(c.Roster.Advancement(mira).RaiseStat(catalog.Move))
	c.Shows(mira, catalog.Move, "7/6")
	c.Refused(c.Roster.Advancement(mira).RaiseStat(catalog.Move), "ceiling of 7")
	c.Refused(c.Roster.Advancement(mira).RaiseStat(catalog.Armour), "cannot raise Armour")
}

func TestSkillsLevelGivesFiveRanksAndAtMostTwoInOne(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Refused(c.Roster.Advancement(&company.Hero{}).RaiseSkills(map[string]int{"swim": 3, "track": 2}), "from 0 to 2")
	c.Refused(c.Roster.Advancement(&company.Hero{}).RaiseSkills(map[string]int{"swim": 2, "track": 2}), "exactly 5")
	c.OK(c.Roster.Advancement(mira).RaiseSkills(map[string]int{"swim": 2, "track": 2, "traps": 1}))
	c.Shows(mira, "swim", "+2")
}

func TestSpellsRepeatAndAbilitiesDoNot(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	for _, power := range []string{"heal", "heal", "dash"} {
		c.OK(c.Roster.Advancement(mira).Learn(power))
	}
	c.Refused(c.Roster.Advancement(mira).Learn("dash"), "only once")
	rangerstest.Same(t, "casts of Heal", c.Sheets.Hero(mira).Spells[0].Uses, 2)
}

func TestCorrectionHidesNoEarnedBonus(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Must(camp.Correct{Hero: "Mira", To: "Fight", By: 3, Reason: "blessing"})
	mira.Level = 2
	c.OK(c.Roster.Advancement(mira).RaiseStat(catalog.Fight))
	rangerstest.Same(t, "Fight", c.Roster.Member(mira).Value(catalog.Fight).Explain(), "base +2, blessing +3, level 2 +1")
	c.Must(camp.RemoveCorrection{Hero: "Mira", To: catalog.Fight})
	c.Shows(mira, catalog.Fight, "+3")
	c.Refuses(camp.Correct{Hero: "Mira", To: catalog.Fight, By: 0.5}, "whole numbers")
}

func TestCountsCanBeSetWithinTheirRange(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Must(camp.SetCounts{Hero: "Mira", XP: new(40), Level: new(3), Health: new(11)})
	rangerstest.Same(t, "XP, level and Health", [3]int{mira.XP, mira.Level, c.Sheets.Hero(mira).Health}, [3]int{40, 3, 11})
	c.Refuses(camp.SetCounts{Hero: "Mira", Health: new(19)}, "from 0 to 18")
	c.Refuses(camp.SetCounts{Hero: "Mira", Progress: new(1)}, "earns XP")
}

func TestWholeProgressionTrackPaysNineRewards(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	rogue := c.Hire("rogue", "Wren")
	rangerstest.Same(t, "points taken", c.Roster.Advancement(rogue).AddProgress(60), 50)
	var gained []string
	for _, choice := range []string{"", "shoot", "traps", "", "dash", "", "traps", "", "evade"} {
		words, err := c.Roster.Advancement(rogue).ClaimReward(choice)
		c.OK(err)
		gained = append(gained, words)
	}
	rangerstest.Same(t, "the rewards", strings.Join(gained, ", "), "+1 Health, +1 Shoot, +4 Traps, +2 Will, Dash, +1 Health, +1 Traps, +2 Will, Evade")
	c.Shows(rogue, "traps", "+10")
	_, err := c.Roster.Advancement(rogue).ClaimReward("")
	c.Refused(err, "no reward")
}

func TestSwitchingTracksNeverPaysARewardTwice(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	pip := c.Hire("recruit", "Pip")
	c.Roster.Advancement(pip).AddProgress(5)
	c.Must(camp.Settle{Hero: "Pip", Kind: camp.OwedReward}, camp.SetHouseRules{"slow_progression": ruleset.On})
	c.Roster.Advancement(pip).AddProgress(14)
	c.Refuses(camp.Settle{Hero: "Pip", Kind: camp.OwedReward}, "no \"reward\" choice")
	c.Roster.Advancement(pip).AddProgress(1)
	c.Must(camp.Settle{Hero: "Pip", Kind: camp.OwedReward, Choice: catalog.Fight})
	c.Shows(pip, catalog.Health, "11")
	rangerstest.Same(t, "the track's end", c.Sheets.Hero(pip).Track.Max, 100)
}

func TestInjuriesCountOnlyUpToTheirLimit(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	toes, jaw := c.Catalog.InjuryAt(1), c.Catalog.InjuryAt(17)
	c.Roster.Member(mira).Injure(toes)
	c.Shows(mira, catalog.Move, "6/5.5")
	rangerstest.Same(t, "effects", [4]bool{c.Roster.Member(mira).Injure(toes), c.Roster.Member(mira).Injure(toes), c.Roster.Member(mira).Injure(jaw), c.Roster.Member(mira).Injure(jaw)}, [4]bool{true, false, true, false})
	c.Shows(mira, catalog.Move, "6/5")
	pip := c.Hire("recruit", "Pip")
	c.Roster.Member(pip).Injure(jaw)
	c.Shows(pip, "leadership", "+0")
}

func TestLostEyeCountsWhenShotAtAndASecondEndsACareer(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	eye := c.Catalog.InjuryAt(20)
	c.Roster.Member(mira).Injure(eye)
	c.Shows(mira, catalog.Fight, "+2")
	rangerstest.Same(t, "Fight when shot at", c.Roster.Member(mira).Value(catalog.Fight).Effective("when-shot-at"), 1)
	rangerstest.Same(t, "the end, with one eye", c.Roster.Member(mira).CareerEndingInjury(), nil)
	c.Roster.Member(mira).Injure(eye)
	rangerstest.Same(t, "the end, with none", c.Roster.Member(mira).CareerEndingInjury(), eye)
}

func TestRestorationCuresOneLevelAndIsUsedUp(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	weak, cure := camp.Amend{Hero: "Mira", Injury: "never-quite-as-strong"}, camp.CureInjury{Hero: "Mira", Injury: "Never Quite as Strong"}
	c.Must(weak, weak, camp.AddItem{To: company.StoreID, PaperItem: company.PaperItem{Item: "potion-of-restoration"}})
	rangerstest.Same(t, "Health before", c.Roster.Member(mira).MaxHealth(), 16)
	c.Must(cure)
	rangerstest.Same(t, "Health after", c.Roster.Member(mira).MaxHealth(), 17)
	c.Refuses(cure, "Nobody within reach")
}
