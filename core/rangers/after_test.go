package rangers_test

import (
	"strconv"
	"testing"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

func downed(names ...string) play.Record { return play.Record{Downed: names} }

func TestTheSurvivalTable(t *testing.T) {
	for face, want := range map[int]string{
		1: "Dead", 2: "Dead", 3: "Permanent Injury", 4: "Permanent Injury", 5: "Badly Wounded", 6: "Badly Wounded",
		7: "Close Call", 8: "Close Call", 9: "Full Recovery", 20: "Full Recovery",
	} {
		n := newParty(t)
		n.record(downed("Tam"), strconv.Itoa(face))
		is(t, "the result of "+strconv.Itoa(face), n.Told(strconv.Itoa(face)+": "+want), true)
	}
}

func TestTheRangersPlusOneShowsWhatItWouldCost(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "greyleaf-cloak")
	n.record(downed("Mira"), "6")
	options := n.Runner().Prompt().Options
	is(t, "the first choice", options[0].Label, "Keep 6: Badly Wounded")
	is(t, "the second's price", options[1].Detail, "Loses Greyleaf Cloak.")
	n.Answer("plus-one")
	is(t, "the cloak is lost", n.hero("Mira").Item("greyleaf-cloak") == nil, true)
	n.wantStart("Mira", 18)
}

func TestANaturalOneKillsEvenARangerUnlessAnthalasIsUsedToo(t *testing.T) {
	n := newParty(t)
	n.record(downed("Mira"), "1")
	is(t, "her standing", n.hero("Mira").Standing, company.Dead)
	is(t, "still on the mission", n.Rangers().Company.OnMission, false)
	is(t, "Tam's point for that game", n.hero("Tam").Progress, 1)
	is(t, "the roll of the fallen", n.Reports[0].Fallen[0].Name, "Mira")

	n = newParty(t)
	n.give("Tam", "anthalas")
	n.record(downed("Mira"))
	n.roll(1, "herb")
	n.Answer("plus-one", "6")
	is(t, "Fight with a Crushed Arm", n.Rangers().Roster.Member(n.hero("Mira")).Value(catalog.Fight).String(), "+2/+1")
	is(t, "Tam's items", len(n.hero("Tam").Items), 0)
}

func TestAWipeOutStillRollsSurvivalAndKeepsItsXP(t *testing.T) {
	n := newParty(t)
	n.face("troll")
	n.Answer("1")
	n.Put(sheet.Down, "troll-1", "Mira", "Tam")
	n.Answer("end", "9", "9", "stop")
	is(t, "XP", n.hero("Mira").XP, 8)
	is(t, "a downed companion's points", n.hero("Tam").Progress, 0)
}

func TestASecondLostEyeRetiresUnlessAPotionIsDrunk(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "potion-of-restoration")
	n.record(downed("Tam"), "3", "19")
	n.record(downed("Tam"), "3", "20", "drink")
	is(t, "injuries after the potion", len(n.hero("Tam").Injuries), 1)
	n.record(downed("Tam"), "3", "20")
	is(t, "his standing", n.hero("Tam").Standing, company.Retired)
}

func TestAThirdCrushedArmDoesNothing(t *testing.T) {
	n := newParty(t)
	for range 3 {
		n.record(downed("Tam"), "4", "10")
	}
	is(t, "Fight", n.Rangers().Roster.Member(n.hero("Tam")).Value(catalog.Fight).String(), "+2/+0")
}

func TestPenaltiesAddUpAndCanBenchAHero(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{Downed: []string{"Tam"}, Diseased: []string{"Tam", "Mira"}, Hungry: []string{"Tam", "Mira"}}, "5", "go-on")
	n.wantStart("Mira", 18-3-2)
	n.wantStart("Tam", 10-5-3-2)
	n.record(play.Record{Hungry: []string{"Mira"}})
	is(t, "points for a game missed", n.hero("Tam").Progress, 0)
	n.wantStart("Mira", 18-4)
	n.wantStart("Tam", 10-2)
	n.record(play.Record{EndsMission: true})
	n.wantStart("Mira", 18)
}

func TestOnlyARangerCarriesABadWoundIntoTheNextMission(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{Downed: []string{"Mira", "Tam"}, Diseased: []string{"Mira"}, EndsMission: true}, "5", "5")
	n.wantStart("Mira", 18-5)
	n.wantStart("Tam", 10)
}

func TestACompanionWhoSitsOutComesBackFit(t *testing.T) {
	n := newParty(t)
	n.record(downed("Tam"), "5", "sit-out")
	n.Refused(play.Record{GameChoice: play.GameChoice{Title: "Next"}, Downed: []string{"Tam"}}, "missed this game")
	n.record(play.Record{EndsMission: true})
	is(t, "his standing", n.hero("Tam").Standing, company.Active)
	n.wantStart("Tam", 10)
}

func TestLimitedHealingCountsTheDownedFromZero(t *testing.T) {
	eight := play.GameChoice{Heal: new(8)}
	n := newParty(t)
	n.record(play.Record{GameChoice: eight, Health: tallies{"Mira": 3}})
	n.wantStart("Mira", 11)
	n.record(play.Record{GameChoice: eight, Downed: []string{"Mira"}}, "5")
	n.wantStart("Mira", 3)
	n.Do(camp.SetHouseRules{"full_recovery_heals": ruleset.On})
	n.record(play.Record{GameChoice: eight, Downed: []string{"Mira"}}, "9")
	n.wantStart("Mira", 18)
}

func TestLevelsAreBoughtInOrderAndGoldIsBanked(t *testing.T) {
	n := newParty(t)
	n.Do(camp.SetCounts{Hero: "Mira", Level: new(4)})
	n.record(play.Record{XP: 260, Tokens: tallies{"Tam": 1}}, "buy")
	frame := n.Runner().Prompt().Frame
	n.Refused(table.Answer{Frame: frame, Amounts: tallies{"track": 3, "swim": 2}}, "0 to 2")
	n.Do(table.Answer{Frame: frame, Amounts: tallies{"track": 2, "swim": 2, "climb": 1}})
	n.Answer("buy", "fight")
	is(t, "XP before the gold", n.hero("Mira").XP, 10)
	n.Answer("6", "Mira")
	is(t, "level", n.hero("Mira").Level, 6)
	is(t, "XP", n.hero("Mira").XP, 20)
	is(t, "Fight", n.Rangers().Roster.Member(n.hero("Mira")).Value(catalog.Fight).Explain(), "base +2, level 6 +1")
}

func TestEachRangerGetsTheWholeTotalButOnlyHisOwnGold(t *testing.T) {
	n := newParty(t)
	n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Osk"}})
	n.record(play.Record{Kills: tallies{"troll": 2, "zombie": 3}, Tokens: tallies{"Osk": 1}}, "1", "Osk")
	is(t, "Mira's XP", n.hero("Mira").XP, 16+6)
	is(t, "Osk's", n.hero("Osk").XP, 16+6+10)
}

func TestARangersDeathEndsACoOpMissionUnlessTheHouseSaysOtherwise(t *testing.T) {
	for _, goesOn := range []bool{false, true} {
		n := newParty(t)
		n.Do(camp.CreateRanger{Build: catalog.Build{Name: "Osk"}}, camp.SetHouseRules{"mission_survives_death": ruleset.Switch(goesOn)})
		n.record(play.Record{XP: 30, Downed: []string{"Osk"}}, "1")
		is(t, "on the mission", n.Rangers().Company.OnMission, goesOn)
		is(t, "the survivor's XP", n.hero("Mira").XP, 30)
	}
}

func TestGoldCanCarryACompanionOverAThreshold(t *testing.T) {
	n := newParty(t)
	n.Do(camp.SetCounts{Hero: "Tam", Progress: new(8)})
	n.record(play.Record{Tokens: tallies{"Mira": 1}}, "1", "A companion", "shoot")
	is(t, "points", n.hero("Tam").Progress, 10)
	is(t, "Shoot", n.Rangers().Roster.Member(n.hero("Tam")).Value(catalog.Shoot).String(), "+3")
	is(t, "Health", n.Rangers().Roster.Member(n.hero("Tam")).MaxHealth(), 11)
}

func TestTheTreasureTablesEnds(t *testing.T) {
	for want, rolls := range map[string][2]string{
		"dremlocke-weed": {"7", "1"}, "potion-of-restoration": {"12", "20"}, "hand-weapon-magic": {"13", "1"},
		"two-handed-weapon-blocking": {"16", "20"}, "gemstone-of-spellfire": {"17", "1"}, "fate-stone": {"20", "20"},
	} {
		n := newParty(t)
		n.record(play.Record{Tokens: tallies{"Mira": 1}}, rolls[0], rolls[1], "Mira")
		is(t, "Mira has "+want, n.hero("Mira").Item(want) != nil, true)
	}
}

func TestASpellRingsSpellIsFixedOnFindingAndCastOnce(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{Tokens: tallies{"Mira": 1}}, "17", "16", "smoke", "Tam")
	n.face()
	n.Do(play.Use{Hero: "Tam", What: n.Rangers().Roster.Powers(n.hero("Tam")).Entries()[0].ID})
	is(t, "the ring is gone", len(n.hero("Tam").Items), 0)
}

func TestAFindCanBeSwappedInWhenEverySlotIsFull(t *testing.T) {
	n := newParty(t)
	n.give("Mira", "rope", "dagger")
	n.record(play.Record{Tokens: tallies{"Mira": 1}}, "17", "6")
	n.Refused(table.Answer{Frame: n.Runner().Prompt().Frame, Choice: n.hero("Mira").ID}, "no room")
	n.Answer("make-room", "Mira: Rope", "Rope=Tam")
	n.wantIdle()
	is(t, "Mira has the cloak", n.hero("Mira").Item("greyleaf-cloak") != nil, true)
	is(t, "Tam has the rope", n.hero("Tam").Item("rope") != nil, true)
}

func TestASecondClickCannotAnswerTheNextQuestion(t *testing.T) {
	n := newParty(t)
	n.record(play.Record{Tokens: tallies{"Mira": 2}})
	roll := table.Answer{Frame: n.Runner().Prompt().Frame, Dice: []int{10}}
	n.Do(roll)
	n.Refused(roll, "answered already")
}

func TestADeadCompanionsPointsAreFreeOnceTheMissionEnds(t *testing.T) {
	n := newParty(t)
	n.record(downed("Tam"), "2")
	n.Refused(camp.Recruit{Type: "archer"}, "mission")
	n.Do(aftermath.AbandonMission{})
	is(t, "points left", n.Rangers().Roster.Band(n.hero("Mira")).Budget().Left(), 100)
}

func TestNightnockCuresBeforeTheGame(t *testing.T) {
	n := newParty(t)
	n.give("Tam", "nightnock")
	n.record(play.Record{Diseased: []string{"Mira"}})
	n.Refused(play.Remedy{Hero: "Tam"}, "Nobody carries")
	n.Do(play.Remedy{Hero: "Mira"})
	n.wantStart("Mira", 18)
}

func TestNotesThatExcludeEachOtherAreRefusedOnPaper(t *testing.T) {
	n := newParty(t)
	courtyard := play.GameChoice{Scenario: "the-courtyard"}
	n.Refused(play.Record{GameChoice: courtyard, Notes: []int{315, 989}}, "both note 315 and note 989")
	n.Refused(play.Record{GameChoice: courtyard, Notes: []int{533}}, "leads to note 533")
	n.record(play.Record{GameChoice: courtyard, Notes: []int{989, 649}})
	is(t, "XP", n.hero("Mira").XP, 12+6)
}
