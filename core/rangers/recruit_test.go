package rangers

import (
	"fmt"
	"testing"
)

func TestBudgetFollowsThePartysSize(t *testing.T) {
	c, mira := campWithMira(t)
	for i, want := range [][3]int{{100, 130, 7}, {40, 55, 3}, {30, 39, 2}, {10, 13, 1}} {
		if i > 0 {
			c.ranger(Build{Name: fmt.Sprint("Ranger ", i)})
		}
		plain := c.Budget(mira)
		c.must(RebuildRanger{Ranger: "Mira", Build: Build{Points: Points{Recruitment: 3}}})
		same(t, "totals for base 100 and 130, and the limit", [3]int{plain.Total, c.Budget(mira).Total, plain.Limit}, want)
		c.must(RebuildRanger{Ranger: "Mira"})
	}
}

func TestLeadershipIsAddedAfterHalving(t *testing.T) {
	c, _ := campWithMira(t)
	b := c.Budget(c.ranger(Build{Name: "Oren", Points: Points{Skills: 5, Recruitment: 2}, Skills: map[string]int{"leadership": 5}}))
	same(t, "the total", b.Total, 55)
	same(t, "the arithmetic", b.Arithmetic, "base 120 × 0.5 for 2 rangers, less 10, Leadership +5")
}

func TestAmuletCountsOnceAndASmashedJawNotAtAll(t *testing.T) {
	c, mira := campWithMira(t)
	c.hand(mira, "amulet-of-leadership", "amulet-of-leadership")
	c.must(Amend{Hero: "Mira", Injury: "smashed-jaw"})
	same(t, "the total", c.Budget(mira).Total, 105)
	c.shows(mira, "leadership", "+0/-3")
}

func TestThreeRangerDeductionIsEditable(t *testing.T) {
	c, mira := campWithMira(t)
	c.must(CreateRanger{Build{Name: "B"}}, CreateRanger{Build{Name: "C"}}, SetHouseRules{HouseRules{ThreeRangerDeduction: 2}})
	same(t, "the total", c.Budget(mira).Total, 28)
	c.refuses(SetHouseRules{HouseRules{ThreeRangerDeduction: -2}}, "from 0 to 100")
}

func TestRecruitingStopsAtTheBudgetAndTheLimit(t *testing.T) {
	c, _ := campWithMira(t)
	c.must(Recruit{Type: "knight"}, Recruit{Type: "Knight"})
	c.refuses(Recruit{Type: "templar"}, "costs 35 recruitment points, and Mira has 30 left")
	for range 5 {
		c.must(Recruit{Type: "hound"})
	}
	c.refuses(Recruit{Type: "hound"}, "limit of 7 companions")
	same(t, "the second knight", c.named("knight 2").Profile, "knight")
}

func TestOpenChoicesStayOwedUntilSettled(t *testing.T) {
	c, _ := campWithMira(t)
	tam := c.hire("archer", "Tam")
	same(t, "choices owed", len(c.Owed()), 2)
	c.refuses(Settle{Hero: "Tam", Kind: OwedOption, Choice: "staff"}, "not one of the choices")
	c.must(Settle{Hero: "Tam", Kind: OwedOption, Choice: "Crossbow"}, Settle{Hero: "Tam", Kind: OwedSkill, Choice: "stealth"})
	same(t, "choices owed", len(c.Owed()), 0)
	same(t, "the crossbow's damage", c.MissileWeapons(tam)[0].Damage, 2)
	c.must(SendToReserve{"Tam"}, Recall{"Tam"})
	c.refuses(Settle{Hero: "Tam", Kind: OwedSkill, Choice: "stealth"}, "no \"skill\" choice")
	c.shows(tam, "stealth", "+3")
}

func TestAnimalTrainsOnlyInSkillsItCanRoll(t *testing.T) {
	c, _ := campWithMira(t)
	c.refuses(Recruit{Type: "hound", Skill: "pick-lock"}, "can never roll Pick Lock")
	c.must(Recruit{Type: "bloodhound", Skill: "track"})
	c.shows(c.named("bloodhound"), "track", "+8")
}

func TestBloodhoundsHelpTheirRangerOnceAndOnlyNearby(t *testing.T) {
	c, mira := campWithMira(t)
	c.must(Recruit{Type: "bloodhound"}, Recruit{Type: "bloodhound"})
	c.shows(mira, "track", "+0")
	same(t, "Track beside a hound", c.Value(mira, "track").Effective("with-the-hound-near"), 2)
}

func TestConjurorsThirdSpellCostsTen(t *testing.T) {
	c, mira := campWithMira(t)
	three := []string{"heal", "heal", "smoke"}
	c.refuses(Recruit{Type: "conjuror", Spells: three}, "only 2 spells")
	c.must(Recruit{Type: "conjuror", ExtraSpell: true, Spells: three})
	same(t, "points spent", c.Budget(mira).Spent, 30)
	c.must(ExtraSpell{Hero: "conjuror"})
	same(t, "points spent and spells left", [2]int{c.Budget(mira).Spent, len(c.named("conjuror").Spells)}, [2]int{20, 2})
}

func TestMissionFreezesRecruitingResupplyAndTheStore(t *testing.T) {
	c, mira := campWithMira(t, "rope")
	c.hire("recruit", "Pip")
	c.FreezeBudgets()
	mira.AddGain("level 3", BaseRecruitment, 10)
	same(t, "the total on a mission", c.Budget(mira).Total, 100)
	c.refuses(Recruit{Type: "hound"}, "on a mission")
	c.refuses(SendToReserve{"Pip"}, "on a mission")
	c.refuses(Resupply{Hero: "Mira", Item: "dagger"}, "until the mission ends")
	c.refuses(MoveItem{From: "Mira", Item: "rope", To: StoreID}, "until the mission ends")
	c.must(MoveItem{From: "Mira", Item: "rope", To: "Pip"})
	c.ReleaseBudgets()
	same(t, "the total afterwards", c.Budget(mira).Total, 110)
}

func TestTheDeadAndGuestsCostNothing(t *testing.T) {
	c, mira := campWithMira(t)
	c.hire("knight", "Bors").Standing = Dead
	_, err := c.AddGuest(mira, "man-at-arms", "", ForMission)
	c.ok(err)
	b := c.Budget(mira)
	same(t, "spent, companions and choices owed", [3]int{b.Spent, b.Companions, len(c.Owed())}, [3]int{})
}

func TestSecondRangerPutsASoloBandOverBudgetUntilHeSitsOut(t *testing.T) {
	c, mira := campWithMira(t)
	c.must(Recruit{Type: "knight"}, Recruit{Type: "archer"}, CreateRanger{Build{Name: "Oren"}}, Recruit{Ranger: "Oren", Type: "hound"})
	c.refused(c.CheckBudget(mira), "cost 55 recruitment points, and there are only 40")
	c.must(Attend{Ranger: "Oren", Absent: true})
	c.ok(c.CheckBudget(mira))
	same(t, "the party", len(c.Company.Party()), 3)
}

func TestNewcomerWaitsForTheNextMissionUnlessBroughtIn(t *testing.T) {
	c, mira := campWithMira(t)
	c.FreezeBudgets()
	oren := c.ranger(Build{Name: "Oren"})
	same(t, "his standing", oren.Standing, Absent)
	c.must(Recruit{Ranger: "Oren", Type: "rogue"}, Attend{Ranger: "Oren"})
	c.refuses(Recruit{Ranger: "Oren", Type: "hound"}, "on a mission")
	same(t, "the totals", [2]int{c.Budget(mira).Total, c.Budget(oren).Total}, [2]int{100, 40})
}

func TestSameCompanyBringsBackLastMissionsSurvivors(t *testing.T) {
	c, _ := campWithMira(t)
	c.refuses(SameCompany{}, "no companions from an earlier mission")
	tam, bors := c.hire("archer", "Tam"), c.hire("knight", "Bors")
	c.FreezeBudgets()
	bors.Standing = Dead
	c.ReleaseBudgets()
	c.must(SendToReserve{"Tam"})
	pip := c.hire("recruit", "Pip")
	c.must(SameCompany{})
	same(t, "standings", [3]Standing{tam.Standing, bors.Standing, pip.Standing}, [3]Standing{Active, Dead, Reserve})
}

func TestHeirInheritsOneCompanionWithAllItHas(t *testing.T) {
	c, mira := campWithMira(t)
	tam := c.hire("archer", "Tam")
	c.hire("knight", "Bors").Played = true
	c.hand(tam, "fate-stone")
	tam.Progress, mira.Standing = 4, Dead
	heir := c.ranger(Build{Name: "Oren"})
	same(t, "companions waiting", len(c.Company.Legacies()[0].Companions), 2)
	c.must(Inherit{Companion: "Tam"})
	same(t, "cost, progression and items", [3]int{c.Budget(heir).Spent, tam.Progress, len(tam.Items)}, [3]int{20, 4, 1})
	c.refuses(Inherit{Companion: "Bors"}, "departed")
	same(t, "legacies", len(c.Company.Legacies()), 0)
}

func TestInheritedCompanionWaitsInReserveUntilAffordable(t *testing.T) {
	c, mira := campWithMira(t)
	bors := c.hire("knight", "Bors")
	mira.Standing = Dead
	c.must(CreateRanger{Build{Name: "A"}}, CreateRanger{Build{Name: "B"}}, CreateRanger{Build{Name: "C"}}, Inherit{Ranger: "C", Companion: "Bors"})
	same(t, "his standing", bors.Standing, Reserve)
}

func TestDismissedCompanionLeavesFindsInTheStoreAndItsIDIsNotReused(t *testing.T) {
	c, _ := campWithMira(t)
	pip := c.hire("recruit", "Pip")
	c.hand(pip, "fate-stone", "rope")
	c.must(Dismiss{"Pip"})
	same(t, "the store", fmt.Sprint(len(c.Company.Store), c.Company.Store[0].Def), "1fate-stone")
	same(t, "a reused id", c.hire("recruit", "Pip").ID == pip.ID, false)
}
