package company_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/company"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

func TestEveryCompanionOfTheBookIsForHire(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Recruit")
	s.Sees("Arcanist", "Archer", "Barbarian", "Conjuror", "Guardsman", "Hound", "Warhound", "Bloodhound", "Knight",
		"Man-at-Arms", "Raptor", "Recruit 10", "Rogue", "Savage", "Swordsman", "Templar", "Tracker")
	s.Sees("Barbarian 35 6 +4 +0 11 +3 14")
}

func TestCompanionIsHiredWithNameWeaponAndSkill(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Recruit", "Archer")
	s.Type("Tam")
	s.Tap("Crossbow", "Stealth", "Hire for 20 RP")
	s.Sees("80 left", "1 of 7")
	shelftest.Same(t, "the weapon", s.hero("Tam").Option, "crossbow")
	shelftest.Same(t, "Stealth", s.value("Tam", "stealth"), 3)
}

func TestCompanionTooDearKeepsItsRowAndCanBeHiredAnyway(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "knight"}, camp.Recruit{Type: "barbarian"})
	s.Tap("Recruit")
	s.Sees("5 RP short Templar 35", "5 RP short Savage 35 6 +4 +0 10 +3 14 Strength +5 Two-Handed Weapon")
	s.Tap("Templar")
	s.Sees("Templar costs 35 recruitment points, and Mira has 30 left.")
	s.Tap("Hire anyway for 35 RP")
	s.Sees("Taken anyway, 5 recruitment points over budget.", "Play The Deserted Village")
	s.Tap("Reserve Knight", "Archer", "Hire for 20 RP", "Recall anyway Knight")
	s.Sees("25 over")
}

func TestCompanyPutOverBudgetIsTakenAnyway(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "knight"}, camp.Recruit{Type: "archer"}, ranger("Bran"))
	s.Tap("Reorganise the company", "Take them anyway")
	s.Sees("Taken anyway, 15 recruitment points over budget.")
	s.recordFirstGame()
}

func TestSecondRangerChangesTheArithmetic(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "knight"}, camp.Recruit{Type: "archer"}, ranger("Bran"))
	s.Sees("over budget")
	s.Tap("Reorganise the company")
	s.Sees("15 over", "55 spent of 40: base 100 × 0.5 for 2 rangers, less 10.", "2 of 3")
	s.Tap("Reserve Archer")
	s.Sees("5 left", "IN RESERVE")
}

func TestSameCompanyComesBackInOneClick(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "knight", Skill: "swim"})
	s.recordFirstGame()
	s.Tap("Recruit")
	s.Sees("Mira is on a mission.")
	shelftest.Do(t, s.host.Ledger, aftermath.AbandonMission{})
	s.answerPrompts()
	s.Tap("Recruit", "Reserve Knight", "Hound")
	s.Press(fyne.KeyReturn)
	s.Tap("Same company as last time")
	shelftest.Same(t, "the knight", s.hero("Knight").Standing, company.Active)
	shelftest.Same(t, "the hound", s.hero("Hound").Standing, company.Reserve)
}

func TestOwedSkillIsChosenFromTheCard(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "barbarian"})
	s.Tap("Choose a skill", "Strength")
	shelftest.Same(t, "Strength", s.value("Barbarian", "strength"), 8)
	s.SeesNo("Choose a skill")
}

func TestConjurorPaysForAThirdSpellAndNoMore(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Recruit", "Conjuror", "One more spell", "Hire for 30 RP", "Company", "Choose spells", "Heal", "Heal +", "Smoke")
	s.Sees("3 of 3 chosen. Give one up")
	s.Tap("Translate")
	shelftest.Same(t, "the spells", slices.Equal(s.hero("Conjuror").Spells, []string{"heal", "heal", "smoke"}), true)
}

func TestNextStepLeadsOnToTheFirstScenario(t *testing.T) {
	s := sit(t, ranger("Mira"), camp.Recruit{Type: "hound"})
	s.Tap("Play The Deserted Village")
	shelftest.Same(t, "the page", s.host.Route.Page, screen.Missions)
}

func TestCompanionIsFoundOrAddedByTypingItsName(t *testing.T) {
	s := sit(t, ranger("Mira"))
	s.Tap("Recruit")
	s.Fill(0, "track")
	s.SeesNo("Arcanist")
	s.Press(fyne.KeyReturn)
	s.Tap("Hire for 30 RP")
	s.Fill(0, "pack mule")
	s.Tap("Add “Pack mule”", "Hire for")
	s.Sees("2 of 7", "Arcanist")
}
