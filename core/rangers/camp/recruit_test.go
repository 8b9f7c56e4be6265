package camp_test

import (
	"fmt"
	"slices"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/sheet"
)

func TestBudgetFollowsThePartysSize(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	for i, want := range [][3]int{{100, 130, 7}, {40, 55, 3}, {30, 39, 2}, {10, 13, 1}} {
		if i > 0 {
			c.Ranger(catalog.Build{Name: fmt.Sprint("Ranger ", i)})
		}
		plain := c.Roster.Band(mira).Budget()
		c.Must(camp.RebuildRanger{Ranger: "Mira", Build: catalog.Build{Points: catalog.Points{Recruitment: 3}}})
		rangerstest.Same(t, "totals for base 100 and 130, and the limit", [3]int{plain.Total, c.Roster.Band(mira).Budget().Total, plain.Limit}, want)
		c.Must(camp.RebuildRanger{Ranger: "Mira"})
	}
}

func TestLeadershipIsAddedAfterHalving(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	b := c.Roster.Band(c.Ranger(catalog.Build{Name: "Oren", Points: catalog.Points{Skills: 5, Recruitment: 2}, Skills: map[string]int{"leadership": 5}})).Budget()
	rangerstest.Same(t, "the total", b.Total, 55)
	rangerstest.Same(t, "the arithmetic", b.Arithmetic, "base 120 × 0.5 for 2 rangers, less 10, Leadership +5")
}

func TestAmuletCountsOnceAndASmashedJawNotAtAll(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Hand(mira, "amulet-of-leadership", "amulet-of-leadership")
	c.Must(camp.Amend{Hero: "Mira", Injury: "smashed-jaw"})
	rangerstest.Same(t, "the total", c.Roster.Band(mira).Budget().Total, 105)
	c.Shows(mira, "leadership", "+0/-3")
}

func TestThreeRangerDeductionIsEditable(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Must(camp.CreateRanger{Build: catalog.Build{Name: "B"}}, camp.CreateRanger{Build: catalog.Build{Name: "C"}}, camp.SetHouseRules{"three_ranger_deduction": 2})
	rangerstest.Same(t, "the total", c.Roster.Band(mira).Budget().Total, 28)
	c.Refuses(camp.SetHouseRules{"three_ranger_deduction": -2}, "from 0 to 100")
}

func TestRecruitingStopsAtTheBudgetAndTheLimit(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	c.Must(camp.Recruit{Type: "knight"}, camp.Recruit{Type: "Knight"})
	c.Refuses(camp.Recruit{Type: "templar"}, "costs 35 recruitment points, and Mira has 30 left")
	for range 5 {
		c.Must(camp.Recruit{Type: "hound"})
	}
	c.Refuses(camp.Recruit{Type: "hound"}, "limit of 7 companions")
	rangerstest.Same(t, "the second knight", c.Named("knight 2").Profile, "knight")
}

func TestOpenChoicesStayOwedUntilSettled(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	tam := c.Hire("archer", "Tam")
	rangerstest.Same(t, "choices owed", len(c.Camp.OpenChoices.All()), 2)
	c.Refuses(camp.Settle{Hero: "Tam", Kind: camp.OwedOption, Choice: "staff"}, "not one of the choices")
	c.Must(camp.Settle{Hero: "Tam", Kind: camp.OwedOption, Choice: "Crossbow"}, camp.Settle{Hero: "Tam", Kind: camp.OwedSkill, Choice: "stealth"})
	rangerstest.Same(t, "choices owed", len(c.Camp.OpenChoices.All()), 0)
	rangerstest.Same(t, "the crossbow's damage", c.Roster.Member(tam).MissileWeapons()[0].Damage, 2)
	c.Must(camp.SendToReserve{Hero: "Tam"}, camp.Recall{Hero: "Tam"})
	c.Refuses(camp.Settle{Hero: "Tam", Kind: camp.OwedSkill, Choice: "stealth"}, "no \"skill\" choice")
	c.Shows(tam, "stealth", "+3")
}

func TestAnimalTrainsOnlyInSkillsItCanRoll(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	c.Refuses(camp.Recruit{Type: "hound", Skill: "pick-lock"}, "can never roll Pick Lock")
	c.Must(camp.Recruit{Type: "bloodhound", Skill: "track"})
	c.Shows(c.Named("bloodhound"), "track", "+8")
}

func TestBloodhoundsHelpTheirRangerOnceAndOnlyNearby(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Must(camp.Recruit{Type: "bloodhound"}, camp.Recruit{Type: "bloodhound"})
	c.Shows(mira, "track", "+0")
	rangerstest.Same(t, "Track beside a hound", c.Roster.Member(mira).Value("track").Effective("within-2-inches"), 2)
}

func TestConjurorsThirdSpellCostsTen(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	three := []string{"heal", "heal", "smoke"}
	c.Refuses(camp.Recruit{Type: "conjuror", Spells: three}, "only 2 spells")
	c.Must(camp.Recruit{Type: "conjuror", ExtraSpell: true, Spells: three})
	rangerstest.Same(t, "points spent", c.Roster.Band(mira).Budget().Spent, 30)
	c.Must(camp.ExtraSpell{Hero: "conjuror"})
	rangerstest.Same(t, "points spent and spells left", [2]int{c.Roster.Band(mira).Budget().Spent, len(c.Named("conjuror").Spells)}, [2]int{20, 2})
}

func TestMissionFreezesRecruitingResupplyAndTheStore(t *testing.T) {
	c, mira := rangerstest.WithMira(t, "rope")
	c.Hire("recruit", "Pip")
	c.Roster.FreezeBudgets()
	mira.AddGain("level 3", catalog.BaseRecruitment, 10)
	rangerstest.Same(t, "the total on a mission", c.Roster.Band(mira).Budget().Total, 100)
	c.Refuses(camp.Recruit{Type: "hound"}, "on a mission")
	c.Refuses(camp.SendToReserve{Hero: "Pip"}, "on a mission")
	c.Refuses(camp.Resupply{Hero: "Mira", Item: "dagger"}, "until the mission ends")
	c.Refuses(camp.MoveItem{From: "Mira", Item: "rope", To: company.StoreID}, "until the mission ends")
	c.Must(camp.MoveItem{From: "Mira", Item: "rope", To: "Pip"})
	c.Company.ReleaseBudgets()
	rangerstest.Same(t, "the total afterwards", c.Roster.Band(mira).Budget().Total, 110)
}

func TestTheDeadAndGuestsCostNothing(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Hire("knight", "Bors").Standing = company.Dead
	_, err := c.Roster.AddGuest(mira, "man-at-arms", "", company.ForMission)
	c.OK(err)
	b := c.Roster.Band(mira).Budget()
	rangerstest.Same(t, "spent, companions and choices owed", [3]int{b.Spent, b.Companions, len(c.Camp.OpenChoices.All())}, [3]int{})
}

func TestSecondRangerPutsASoloBandOverBudgetUntilHeSitsOut(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Must(camp.Recruit{Type: "knight"}, camp.Recruit{Type: "archer"}, camp.CreateRanger{Build: catalog.Build{Name: "Oren"}}, camp.Recruit{Ranger: "Oren", Type: "hound"})
	c.Refused(c.Roster.Band(mira).CheckBudget(), "cost 55 recruitment points, and there are only 40")
	c.Must(camp.Attend{Ranger: "Oren", Absent: true})
	c.OK(c.Roster.Band(mira).CheckBudget())
	rangerstest.Same(t, "the party", len(c.Company.Party()), 3)
}

func TestNewcomerWaitsForTheNextMissionUnlessBroughtIn(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	c.Roster.FreezeBudgets()
	oren := c.Ranger(catalog.Build{Name: "Oren"})
	rangerstest.Same(t, "his standing", oren.Standing, company.Absent)
	c.Must(camp.Recruit{Ranger: "Oren", Type: "rogue"}, camp.Attend{Ranger: "Oren"})
	c.Refuses(camp.Recruit{Ranger: "Oren", Type: "hound"}, "on a mission")
	rangerstest.Same(t, "the totals", [2]int{c.Roster.Band(mira).Budget().Total, c.Roster.Band(oren).Budget().Total}, [2]int{100, 40})
}

func TestSameCompanyBringsBackLastMissionsSurvivors(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	c.Refuses(camp.SameCompany{}, "no companions from an earlier mission")
	tam, bors := c.Hire("archer", "Tam"), c.Hire("knight", "Bors")
	c.Roster.FreezeBudgets()
	bors.Standing = company.Dead
	c.Company.ReleaseBudgets()
	c.Must(camp.SendToReserve{Hero: "Tam"})
	pip := c.Hire("recruit", "Pip")
	c.Must(camp.SameCompany{})
	rangerstest.Same(t, "standings", [3]company.Standing{tam.Standing, bors.Standing, pip.Standing}, [3]company.Standing{company.Active, company.Dead, company.Reserve})
}

func TestHeirInheritsOneCompanionWithAllItHas(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	tam := c.Hire("archer", "Tam")
	c.Hire("knight", "Bors").Played = true
	c.Hand(tam, "fate-stone")
	tam.Progress, mira.Standing = 4, company.Dead
	heir := c.Ranger(catalog.Build{Name: "Oren"})
	rangerstest.Same(t, "companions waiting", len(c.Company.Legacies()[0].Companions), 2)
	c.Must(camp.Inherit{Companion: "Tam"})
	rangerstest.Same(t, "cost, progression and items", [3]int{c.Roster.Band(heir).Budget().Spent, tam.Progress, len(tam.Items)}, [3]int{20, 4, 1})
	c.Refuses(camp.Inherit{Companion: "Bors"}, "departed")
	rangerstest.Same(t, "legacies", len(c.Company.Legacies()), 0)
}

func TestInheritedCompanionWaitsInReserveUntilAffordable(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	bors := c.Hire("knight", "Bors")
	mira.Standing = company.Dead
	c.Must(camp.CreateRanger{Build: catalog.Build{Name: "A"}}, camp.CreateRanger{Build: catalog.Build{Name: "B"}}, camp.CreateRanger{Build: catalog.Build{Name: "C"}}, camp.Inherit{Ranger: "C", Companion: "Bors"})
	rangerstest.Same(t, "his standing", bors.Standing, company.Reserve)
}

func TestDismissedCompanionLeavesFindsInTheStoreAndItsIDIsNotReused(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	pip := c.Hire("recruit", "Pip")
	c.Hand(pip, "fate-stone", "rope")
	c.Must(camp.Dismiss{Hero: "Pip"})
	rangerstest.Same(t, "the store", fmt.Sprint(len(c.Company.Store), c.Company.Store[0].Def), "1fate-stone")
	rangerstest.Same(t, "a reused id", c.Hire("recruit", "Pip").ID == pip.ID, false)
}

func TestBandIsTakenOverBudgetOnlyAsFarAndAsLongAsWasSaid(t *testing.T) {
	c, mira := rangerstest.WithMira(t)
	told := func(words string) bool {
		return slices.ContainsFunc(c.Run.Journal.Lines, func(l sheet.Line) bool { return l.Text == words })
	}
	c.Must(camp.Recruit{Type: "knight"}, camp.Recruit{Type: "knight", Anyway: true})
	c.Refuses(camp.TakeAnyway{}, "can set out as it is")
	c.Must(camp.Recruit{Type: "templar", Anyway: true})
	rangerstest.Same(t, "the journal", told("Mira takes the company anyway, 5 recruitment points over budget."), true)
	c.OK(c.Roster.Band(mira).CheckBudget())
	c.Refuses(camp.Recruit{Type: "hound"}, "has 0 left")

	c.Must(camp.CreateRanger{Build: catalog.Build{Name: "Oren"}})
	c.Refused(c.Roster.Band(mira).CheckBudget(), "there are only 40")
	c.Must(camp.TakeAnyway{Ranger: "Mira"}, camp.Recruit{Ranger: "Mira", Type: "hound", Anyway: true})
	c.Roster.FreezeBudgets()
	rangerstest.Same(t, "the journal", told("Mira sets out 70 recruitment points and 1 companion over budget."), true)
	c.Refuses(camp.Recruit{Ranger: "Mira", Type: "hound", Anyway: true}, "on a mission")
	c.Company.ReleaseBudgets()
	c.Refused(c.Roster.Band(mira).CheckBudget(), "may take only 3")
}

func TestEvenABandTakenAnywayHasAnEnd(t *testing.T) {
	c, _ := rangerstest.WithMira(t)
	for range 7 + 20 {
		c.Must(camp.Recruit{Type: "hound", Anyway: true})
	}
	c.Refuses(camp.Recruit{Type: "hound", Anyway: true}, "at most 20 companions over")
}
