package rangers

import (
	"strings"
	"testing"
)

func TestLevelsCostWhatTheTableSays(t *testing.T) {
	totals := map[int]int{5: 500, 10: 1250, 15: 2250, 20: 3500, 50: 15500, 100: 65500}
	c, mira := campWithMira(t)
	mira.EarnXP(70000)
	for mira.CanLevel() {
		_, err := c.BuyLevel(mira)
		c.ok(err)
		if want, ok := totals[mira.Level]; ok {
			same(t, "XP spent", mira.LifetimeXP-mira.XP, want)
		}
	}
	same(t, "the last level", mira.Level, 100)
	c.shows(mira, BaseRecruitment, "350")
}

func TestBonusesComeRoundEveryFourLevels(t *testing.T) {
	same(t, "levels 21 to 24", [4]LevelBonus{BonusAt(21), BonusAt(22), BonusAt(23), BonusAt(24)}, [4]LevelBonus{BonusSkills, BonusStat, BonusRecruitment, BonusPower})
}

func TestStatCeilingGoesByTheActualFigure(t *testing.T) {
	c, mira := campWithMira(t, "heavy-armour")
	c.ok(c.RaiseStat(mira, Move))
	c.shows(mira, Move, "7/6")
	c.refused(c.RaiseStat(mira, Move), "ceiling of 7")
	c.refused(c.RaiseStat(mira, Armour), "cannot raise Armour")
}

func TestSkillsLevelGivesFiveRanksAndAtMostTwoInOne(t *testing.T) {
	c, mira := campWithMira(t)
	c.refused(c.RaiseSkills(&Hero{}, map[string]int{"swim": 3, "track": 2}), "from 0 to 2")
	c.refused(c.RaiseSkills(&Hero{}, map[string]int{"swim": 2, "track": 2}), "exactly 5")
	c.ok(c.RaiseSkills(mira, map[string]int{"swim": 2, "track": 2, "traps": 1}))
	c.shows(mira, "swim", "+2")
}

func TestSpellsRepeatAndAbilitiesDoNot(t *testing.T) {
	c, mira := campWithMira(t)
	for _, power := range []string{"heal", "heal", "dash"} {
		c.ok(c.Learn(mira, power))
	}
	c.refused(c.Learn(mira, "dash"), "only once")
	same(t, "casts of Heal", c.FigureSheet(mira).Spells[0].Uses, 2)
}

func TestCorrectionHidesNoEarnedBonus(t *testing.T) {
	c, mira := campWithMira(t)
	c.must(Correct{Hero: "Mira", To: "Fight", By: 3, Reason: "blessing"})
	mira.Level = 2
	c.ok(c.RaiseStat(mira, Fight))
	same(t, "Fight", c.Value(mira, Fight).Explain(), "base +2, blessing +3, level 2 +1")
	c.must(RemoveCorrection{Hero: "Mira", To: Fight})
	c.shows(mira, Fight, "+3")
	c.refuses(Correct{Hero: "Mira", To: Fight, By: 0.5}, "whole numbers")
}

func TestCountsCanBeSetWithinTheirRange(t *testing.T) {
	c, mira := campWithMira(t)
	c.must(SetCounts{Hero: "Mira", XP: new(40), Level: new(3), Health: new(11)})
	same(t, "XP, level and Health", [3]int{mira.XP, mira.Level, c.FigureSheet(mira).Health}, [3]int{40, 3, 11})
	c.refuses(SetCounts{Hero: "Mira", Health: new(19)}, "from 0 to 18")
	c.refuses(SetCounts{Hero: "Mira", Progress: new(1)}, "earns XP")
}

func TestWholeProgressionTrackPaysNineRewards(t *testing.T) {
	c, _ := campWithMira(t)
	rogue := c.hire("rogue", "Wren")
	same(t, "points taken", c.AddProgress(rogue, 60), 50)
	var gained []string
	for _, choice := range []string{"", "shoot", "traps", "", "dash", "", "traps", "", "evade"} {
		words, err := c.ClaimReward(rogue, choice)
		c.ok(err)
		gained = append(gained, words)
	}
	same(t, "the rewards", strings.Join(gained, ", "), "+1 Health, +1 Shoot, +4 Traps, +2 Will, Dash, +1 Health, +1 Traps, +2 Will, Evade")
	c.shows(rogue, "traps", "+10")
	_, err := c.ClaimReward(rogue, "")
	c.refused(err, "no reward")
}

func TestSwitchingTracksNeverPaysARewardTwice(t *testing.T) {
	c, _ := campWithMira(t)
	pip := c.hire("recruit", "Pip")
	c.AddProgress(pip, 5)
	c.must(Settle{Hero: "Pip", Kind: OwedReward}, SetHouseRules{HouseRules{SlowProgression: true}})
	c.AddProgress(pip, 14)
	c.refuses(Settle{Hero: "Pip", Kind: OwedReward}, "no \"reward\" choice")
	c.AddProgress(pip, 1)
	c.must(Settle{Hero: "Pip", Kind: OwedReward, Choice: Fight})
	c.shows(pip, Health, "11")
	same(t, "the track's end", c.FigureSheet(pip).Track.Max, 100)
}

func TestInjuriesCountOnlyUpToTheirLimit(t *testing.T) {
	c, mira := campWithMira(t)
	toes, jaw := c.Catalog.InjuryAt(1), c.Catalog.InjuryAt(17)
	c.Injure(mira, toes)
	c.shows(mira, Move, "6/5.5")
	same(t, "effects", [4]bool{c.Injure(mira, toes), c.Injure(mira, toes), c.Injure(mira, jaw), c.Injure(mira, jaw)}, [4]bool{true, false, true, false})
	c.shows(mira, Move, "6/5")
	pip := c.hire("recruit", "Pip")
	c.Injure(pip, jaw)
	c.shows(pip, "leadership", "+0")
}

func TestLostEyeCountsWhenShotAtAndASecondEndsACareer(t *testing.T) {
	c, mira := campWithMira(t)
	eye := c.Catalog.InjuryAt(20)
	c.Injure(mira, eye)
	c.shows(mira, Fight, "+2")
	same(t, "Fight when shot at", c.Value(mira, Fight).Effective("when-shot-at"), 1)
	same(t, "the end, with one eye", c.CareerEndingInjury(mira), nil)
	c.Injure(mira, eye)
	same(t, "the end, with none", c.CareerEndingInjury(mira), eye)
}

func TestRestorationCuresOneLevelAndIsUsedUp(t *testing.T) {
	c, mira := campWithMira(t)
	weak, cure := Amend{Hero: "Mira", Injury: "never-quite-as-strong"}, CureInjury{Hero: "Mira", Injury: "Never Quite as Strong"}
	c.must(weak, weak, AddItem{To: StoreID, PaperItem: PaperItem{Item: "potion-of-restoration"}})
	same(t, "Health before", c.MaxHealth(mira), 16)
	c.must(cure)
	same(t, "Health after", c.MaxHealth(mira), 17)
	c.refuses(cure, "Nobody within reach")
}
