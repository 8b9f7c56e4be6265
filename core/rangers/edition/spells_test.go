package edition_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

func TestAmphibiousPassesEverySwimRoll(t *testing.T) {
	p := later(t, "amphibious").face().use("amphibious", "Wil")
	p.Do(play.Feat{Figure: "Wil", Kind: play.FeatSwim})
	p.told("Wil passes without a roll", true)
}

func TestArmourAddsTwoAndDoesNotStack(t *testing.T) {
	p := later(t, "armour", "armour").face().use("armour", "Mira")
	p.EndTurn()
	p.use("armour", "Mira").stat("Mira", "armour", 12)
	p.attack(play.Attack{Attacker: gnoll, Target: "Mira"}, 15, 2) // 17 against 12
	p.health("Mira", 13)
}

func TestAwarenessIsOfferedBeforeTheGameAndSpendsThatGamesCopy(t *testing.T) {
	p := later(t, "awareness")
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	p.Answer("auto", "auto", "Mira")
	p.asks("Perception")
	is(t, "the turn", p.Runner().Game.Turn, 0)
	p.choose("awareness")
	p.told("You may bring one outdoor clue marker", true)
	p.Settle()
	p.Refused(play.Use{Hero: "Mira", What: "awareness"}, "already")
}

func TestCompassIsOfferedAfterTheGame(t *testing.T) {
	p := later(t, "compass")
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-broken-stairs", Anyway: true}})
	p.Settle()
	p.Do(table.EndGame{})
	p.Answer("End the game?=end", "Mira")
	p.asks("Navigation")
	before := p.View().Table().XP
	p.choose("compass")
	p.Settle()
	is(t, "the map is paid for", p.Reports[0].XP > before, true)
}

func TestOpenPicksALockAndHelpsNoOtherRoll(t *testing.T) {
	p := later(t, "open")
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	p.Answer("auto", "auto", "Mira")
	is(t, "offered for Perception", p.offers("Open"), false)
	p.Settle()
	p.Try("door", "Mira")
	p.choose("open")
	p.told("The door gives way", true)
}

func TestTranslatePassesButNoLongerGivesTheBestResult(t *testing.T) {
	for in, best := range map[string]bool{"first": true, "later": false} {
		p := empty(t, in).with("translate")
		p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-library", Anyway: true}})
		p.Settle()
		p.Try("scroll", "Mira")
		p.choose("translate")
		is(t, in+": the plain note", p.Runner().Mission.Reading(502) != nil, !best)
		is(t, in+": the best note", p.Runner().Mission.Reading(846) != nil, best)
	}
}

func TestBurningLightIsAShotAtPlusThree(t *testing.T) {
	p := later(t, "burning-light").face().use("burning-light", zombie, "12 2") // 15 against 12
	p.health(zombie, 3)
	p = later(t, "burning-light", "glow").face().use("glow", zombie)
	p.EndTurn()
	p.use("burning-light", zombie, "10 2") // Glow helps only shots
	p.health(zombie, 2)
}

func TestCaltropsDealTwoAndStopThoseWhoMissWillTwelve(t *testing.T) {
	p := later(t, "caltrops").face().use("caltrops")
	p.Try("later-caltrops", "", gnoll, "12")
	p.health(gnoll, 8)
	p.told("stops, and", false)
	p.Try("later-caltrops", "", zombie, "11")
	p.health(zombie, 6)
	p.told(zombie+" stops, and", true)
	p.Try("later-caltrops", "", "Wil", "15")
	p.health("Wil", 8)
}

func TestFireballShootsFriendAndFoeAtPlusThree(t *testing.T) {
	p := later(t, "fireball").face().use("fireball", "Wil, "+gnoll, "12 2", "15 2")
	p.health("Wil", 5) // 15 against 10
	p.health(gnoll, 3) // 18 against 11
	p.health(gnoll2, 10)
}

func TestFireballIsNotMagic(t *testing.T) {
	p := later(t, "fireball").face("shadow-knight").use("fireball", "Shadow Knight 1", "17 2")
	p.health("Shadow Knight 1", 10) // half of 20 against 12, from 14
}

func TestGlowAddsThreeToShots(t *testing.T) {
	p := later(t, "glow").face().use("glow", gnoll)
	p.attack(play.Attack{Attacker: "Mira", Target: gnoll, Shot: true}, 10, 2) // 14 against 11
	p.health(gnoll, 7)
}

func TestInsectClimbAddsTen(t *testing.T) {
	later(t, "insect-climb").face().use("insect-climb", "Wil").stat("Wil", "climb", 10)
}

func TestALadderStandsUntilDismissed(t *testing.T) {
	p := later(t, "ladder").face().use("ladder")
	p.EndTurn()
	is(t, "standing", p.lasts("Magic ladders: 1"), true)
	p.Try("later-ladder", "")
	is(t, "dismissed", p.lasts("Magic ladders"), false)
}

func TestLeapMovesAHeroSixInches(t *testing.T) {
	p := later(t, "leap").face().use("leap")
	is(t, "an enemy can leap", p.offers(gnoll), false)
	p.Answer("Wil")
	p.told(`Move Wil 6" now`, true)
}

func TestLightLastsTheScenario(t *testing.T) {
	p := later(t, "light").face().use("light")
	p.EndTurn()
	is(t, "lit", p.lasts(`within 24"`), true)
}

func TestLureMovesThoseWhoMissWillSixteen(t *testing.T) {
	for die, moved := range map[string]bool{"15": true, "16": false} {
		later(t, "lure").face().use("lure", gnoll, die).told("Move "+gnoll+` up to 5"`, moved)
	}
}

func TestQuicknessAddsOneMoveAndJoinsOneRangerPhase(t *testing.T) {
	p := later(t, "quickness").face().use("quickness", "Wil")
	for turn, early := range []bool{false, true, false} {
		p.stat("Wil", "move", 7)
		is(t, "the turn", p.Runner().Game.Turn, turn+1)
		is(t, "acts early", p.Runner().Query().Is(p.Figure("Wil"), "joins-freely"), early)
		p.EndTurn()
	}
}

func TestSlowTakesThreeMoveOnAMissedWillEighteen(t *testing.T) {
	later(t, "slow").face().use("slow", gnoll, "18").stat(gnoll, "move", 6)
	later(t, "slow").face().use("slow", gnoll, "17").stat(gnoll, "move", 3)
}

func TestSlowLeavesMoveOneAndGivesNoneToTheRooted(t *testing.T) {
	p := later(t, "slow", "slow").face("darkroot-body")
	p.Do(camp.Correct{Hero: zombie, To: "move", By: -1})
	p.use("slow", zombie, "2").stat(zombie, "move", 1)
	p.EndTurn()
	p.use("slow", "Darkroot Body 1", "2").stat("Darkroot Body 1", "move", 0)
}

func TestStrengthAddsOneDamageInMeleeAndFiveToTheSkill(t *testing.T) {
	p := later(t, "strength").face().use("strength", "Mira")
	p.stat("Mira", "strength", 5)
	p.attack(play.Attack{Attacker: "Mira", Target: gnoll}, 12, 2) // 14 + 1 against 11
	p.health(gnoll, 6)
	p.attack(play.Attack{Attacker: "Mira", Target: gnoll2, Shot: true}, 12, 2) // 13 against 11
	p.health(gnoll2, 8)
}

func TestACrowArrivesAsTheTurnEndsAndLeavesOnSixteen(t *testing.T) {
	p := later(t, "summon-crow").face().use("summon-crow")
	is(t, "at first", p.Figure("Crow").Place, sheet.Waiting)
	p.EndTurn()
	is(t, "a turn on", p.Figure("Crow").Place, sheet.OnTable)
	for id, want := range map[string]float64{"move": 9, "fight": 0, "shoot": 0, "armour": 10, "will": 3, "health": 1, "perception": 0} {
		p.stat("Crow", id, want)
	}
	p.EndTurn("15")
	is(t, "on 15", p.Figure("Crow").Place, sheet.OnTable)
	p.EndTurn("16")
	is(t, "on 16", p.Figure("Crow").Place, sheet.Gone)
	p.EndTurn()
	p.finish()
	is(t, "heroes afterwards", len(p.Rangers().Company.Heroes), 2)
	p.Refused(camp.Recruit{Type: "crow"}, "cannot be hired")
}

func TestSwatShootsOnlyFliesAndSpidersAtPlusEight(t *testing.T) {
	p := later(t, "swat").face("giant-fly", "giant-spider").use("swat")
	is(t, "targets", len(p.prompt().Open()), 2)
	p.Answer("Giant Fly 1", "2 3") // 10 against 6
	p.health("Giant Fly 1", 1)
}

func TestTeleportMovesNineInchesAndEndsTheActivation(t *testing.T) {
	p := later(t, "teleport").face().use("teleport")
	p.told(`Move Mira up to 9"`, true)
	p.told("no more actions", true)
}

func TestTransposeTakesTwoHeroes(t *testing.T) {
	p := later(t, "transpose")
	p.Do(camp.Recruit{Type: "hound", Name: "Rex", Skill: "track"})
	p.face().use("transpose")
	is(t, "how many", [2]int{p.prompt().Min, p.prompt().Max}, [2]int{2, 2})
	p.Answer("Wil, Rex")
	p.told("Rex takes the other's place", true)
	p.told("Mira takes the other's place", false)
}

func TestWeaknessTakesOneFromThreeStatsOnAMissedWillEighteen(t *testing.T) {
	later(t, "weakness").face().use("weakness", gnoll, "18").stat(gnoll, "fight", 2)
	p := later(t, "weakness").face().use("weakness", gnoll, "17")
	p.stat(gnoll, "fight", 1)
	p.stat(gnoll, "shoot", -1)
	p.stat(gnoll, "armour", 10)
}

func TestEveryAdditionDoesSomethingAndIsInTheReference(t *testing.T) {
	first, p := empty(t, "first").Rangers().Catalog, empty(t, "later")
	added := first.UnlistedArticles()
	is(t, "additions", len(added), 5+21+5)
	for _, article := range added {
		is(t, article.ID+" is described", p.article(article.ID).Text != "", true)
		kind, id, _ := strings.Cut(article.ID, "/")
		power := p.Rangers().Catalog.PowerOf(id)
		is(t, article.ID+" has a power", kind == "item" || power.Run != "" || len(power.When) > 0, true)
	}
}

func TestTheListOfWhoRollsNamesASkillSpell(t *testing.T) {
	p := later(t, "awareness")
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	p.Answer("auto", "auto")
	is(t, "the caster", p.prompt().Options[0].Detail, "Perception +0, or Awareness")
	is(t, "her companion", p.prompt().Options[1].Detail, "Perception +0")
}

func TestChallengeLevelExtrasAreToldFromTheUsualEnemies(t *testing.T) {
	p := later(t)
	p.Do(play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}, Enemies: map[string]int{"giant-rat": 1}})
	p.told("Place Giant Rat 1. Challenge Level: your book says where.", true)
}
