package resources_test

import (
	"slices"
	"testing"

	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

const (
	bridge     = "the-bridge-guards"
	lowerLevel = "tor-varden-the-lower-level"
	upperLevel = "tor-varden-the-upper-level"
	firstFour  = "four go in first=Mira, Tam, Bron, Nell"
	firstThree = "three go up first=Mira, Tam, Bron"
)

// atTheBridge sets up The Bridge Guards, with its opening rolls missed.
func atTheBridge(t *testing.T) company {
	c := muster(t)
	c.begin(bridge, "Mira", "Navigation 12+=11", "Mira", "Stealth 8+=7")
	return c
}

func TestTheBridgeGuardsDrawsCardsOnOddTurnsOnly(t *testing.T) {
	c := atTheBridge(t)
	c.Try("alarm", "")
	var turns []int
	for turn := 1; turn <= 10; turn++ {
		c.EndTurn()
		if prompt := c.Runner().Prompt(); prompt != nil && prompt.Kind == sheet.DrawCard {
			turns = append(turns, turn)
		}
		c.Settle()
	}
	c.want(slices.Equal(turns, []int{1, 3, 5, 7, 9}), "cards on turns 1, 3, 5, 7 and 9")
	c.want(len(c.Reports) == 1, "the game ends after turn 10")
}

func TestSurpriseLastsUntilAGnollSeesAnotherHurt(t *testing.T) {
	c := atTheBridge(t)
	// Mira has Fight +2, and a gnoll archer Armour 11.
	c.Do(play.Attack{Attacker: "Mira", Target: "Gnoll Archer 1"})
	c.Answer("8 1", "Did a gnoll see=Yes")
	c.wantHealth("Gnoll Archer 1", 10-(8+2+4-11))
	c.Do(play.Attack{Attacker: "Mira", Target: "Gnoll Archer 2"})
	c.Answer("10 1")
	c.wantHealth("Gnoll Archer 2", 10-(10+2-11))
	c.EndTurn("red-2")
	c.want(c.Runner().Prompt() == nil, "no Stealth roll after the alarm")
}

func TestTheBridgeGuardsOnTheTable(t *testing.T) {
	c := atTheBridge(t)
	c.wantEnemies(counts{"gnoll-fighter": 4, "gnoll-archer": 4, "gnoll-sergeant": 1})
	c.EndTurn("red-5", "Tam", "7+=6", "20 1") // the trap wounds him, and so raises the alarm
	c.Settle()
	c.Refused(table.Attempt{Action: "alarm"}, "not there to be tried")
	c.EndTurn()
	c.EndTurn("red-ace")
	c.killAll()
	c.Try("clue", "Bron", "8")
	c.Put(sheet.Exited, "Soldier of Tor Varden")
	c.Answer("will not be the first=ok")
	c.Put(sheet.Exited, "Mira")
	c.Answer("By the far edge")
	c.Put(sheet.Exited, "Soldier of Tor Varden", "Bron")
	c.finish("Tam survive=9", "keys=Bron", "Armoury 4+=4")

	// 9 gnolls at 3, the keys 5, and the crossing once.
	c.wantXP(27 + 5 + 15)
	c.wantGuests("Soldier of Tor Varden")
	c.begin(lowerLevel, "with the keys=Mira", "Stealth 10+=10", firstFour, "red-3")
	c.wantEnemies(counts{"gnoll-fighter": 2, "gnoll-archer": 1})
}

func TestAnEscapedVultureWarnsTheTowerDespiteTheScroll(t *testing.T) {
	c := atTheBridge(t)
	c.Try("alarm", "")
	c.Try("clue", "Mira", "7")
	c.EndTurn("red-6")
	for _, answers := range [][]string{{}, {"red-2"}, {}, {"red-3", "1"}, {"flown off=Yes"}} {
		c.EndTurn(answers...)
	}
	c.finish("scroll=Mira", "Ancient Lore 8+=8")
	c.wantXP(8)
	c.begin(lowerLevel, firstFour, "red-3")
	c.wantEnemies(counts{"gnoll-sergeant": 2, "gnoll-archer": 1})
}

func TestEitherMissedRollAtTheDoorWarnsTheFirstRoom(t *testing.T) {
	for _, rolls := range [][]string{{"Stealth 10+=9"}, {"Stealth 10+=10", "Pick Lock 10+=9"}} {
		c := muster(t)
		c.begin(lowerLevel, slices.Concat([]string{"Mira"}, rolls, []string{firstFour, "red-ace"})...)
		c.wantEnemies(counts{"gnoll-fighter": 2, "gnoll-archer": 2})
	}
}

// inTheTower enters the lower level unheard, and draws the first room.
func inTheTower(t *testing.T, card string) company {
	c := muster(t)
	c.begin(lowerLevel, "Mira", "10", "10", firstFour, card)
	return c
}

func TestDawdlingWarnsTheNextRoomOnly(t *testing.T) {
	for turns, want := range map[int]counts{
		3: {"gnoll-fighter": 2, "gnoll-archer": 1},
		4: {"gnoll-sergeant": 2, "gnoll-archer": 1},
	} {
		c := inTheTower(t, "red-2")
		c.killAll()
		for range turns {
			c.EndTurn()
		}
		c.Try("door-b", "", "red-3")
		c.wantEnemies(want)
		c.killAll()
		c.Try("door-c", "", "red-ace")
		c.wantEnemies(counts{"gnoll-fighter": 4})
	}
}

func TestTheGolemWakesAfterThreeTurnsAndTheWorkshopAllowsFive(t *testing.T) {
	c := inTheTower(t, "red-4")
	c.EndTurn()
	c.EndTurn()
	c.wantEnemies(counts{"gnoll-shaman": 1, "gnoll-fighter": 2})
	c.EndTurn()
	c.wantEnemies(counts{"gnoll-shaman": 1, "gnoll-fighter": 2, "flesh-golem": 1})
	c.EndTurn()
	c.killAll()
	c.Try("door-b", "", "red-ace")
	c.wantEnemies(counts{"gnoll-fighter": 4})
	c.finish()
	c.wantXP(5 + 5 + 6)
}

func TestAWarnedShamanCursesWhoeverEnters(t *testing.T) {
	c := muster(t)
	c.begin(lowerLevel, "Mira", "1", firstFour, "red-4", "Mira: Will 10+=5", "9", "8", "10")
	c.wantStat("Mira", "fight", 0)
	c.wantStat("Tam", "fight", 2)
	c.EndTurn("Rex: Will 10+=11")
	c.wantStat("Rex", "fight", -2)
	c.Try("leave-the-workshop", "Mira")
	c.wantStat("Mira", "fight", 2)
}

func TestTheLowerLevelOnTheTable(t *testing.T) {
	c := inTheTower(t, "red-2")
	c.want(c.Figure("Rex").Place == sheet.Waiting, "the fifth hero waits outside")
	c.wantHealth("Tortured Soldier", 7)
	c.wantStat("Tortured Soldier", "armour", 11)
	foes := c.Runner().Game.Combats.Opponents(c.Figure("Tortured Soldier").ID)
	c.want(len(foes) == 1 && foes[0] == c.Figure("Gnoll Sergeant 1").ID, "he is in combat with the sergeant")
	c.Try("arm-the-soldier", "")
	c.wantStat("Tortured Soldier", "fight", 3)
	c.Refused(table.Attempt{Action: "clue", Figure: "Mira"}, "not there to be tried")
	c.killAll()
	c.Try("clue", "Mira", "12")
	c.EndTurn()
	c.want(c.Figure("Rex").Place == sheet.OnTable, "the rest come in on turn 2")
	c.Try("door-b", "", "red-3")
	c.Try("clue", "Tam", "13", "Perception 5+=5")
	c.Try("clue", "Tam", "16")
	c.Try("door-c", "", "red-4")
	c.Do(table.ChangeHealth{Figure: "Mira", By: -15}, table.ChangeHealth{Figure: "Bron", By: -8})
	c.killAll()
	c.finish("guard the prisoners=Nell")

	// 8 gnolls at 3, the shaman 5 and his golem 5, the log 8, the guarded prisoners 20.
	c.wantXP(24 + 5 + 5 + 8 + 20)
	c.wantGuests()
	c.want(c.hero("Nell").Progress == c.hero("Tam").Progress+1, "the guard gains a progression point")
	c.begin(upperLevel, firstThree)
	c.wantHealth("Mira", 11)
	c.wantHealth("Bron", 12)
	c.want(c.Figure("Nell").Place == sheet.Away, "the guard misses the upper level")
	for _, health := range []int{14 - 1 - 2, 10} {
		c.Do(table.ChangeHealth{Figure: "Shadow Knight 1", By: -1})
		c.wantHealth("Shadow Knight 1", health)
	}
	c.finish()

	c.wantDogRemembered()
}

func TestTheUpperLevelOnTheTable(t *testing.T) {
	c := muster(t)
	c.begin(upperLevel, firstThree)
	c.wantEnemies(counts{"shadow-knight": 1, "gnoll-fighter": 1, "gnoll-archer": 3})
	c.Do(table.ChangeHealth{Figure: "Gnoll Archer 1", By: -1})
	c.Answer("Acrobatics 5+=4")
	c.want(c.Figure("Gnoll Archer 1").Place == sheet.Down, "the archer falls")
	c.EndTurn()
	c.EndTurn("Mira: Will 10+=5", "20", "20", "20", "20")
	c.want(c.Figure("Mira").Has("poisoned") && !c.Figure("Tam").Has("poisoned"), "Tor Dargos poisons those who miss")
	c.EndTurn()
	c.EndTurn("Mira: Will 12+=7", "20", "20", "20", "20")
	c.wantStat("Mira", "fight", 0)
	c.Refused(table.Attempt{Action: "murder"}, "not there to be tried")
	c.EndTurn("ok")
	c.Try("murder", "")
	c.Try("light", "", "Mira: Will 12+=3", "20", "20", "20", "20")
	c.wantHealth("Mira", 18-5)
	c.killAll()
	c.finish()

	// 4 gnolls at 3, the knight 10, two beacons at 5, the tower 10.
	c.wantXP(12 + 10 + 10 + 10)
}

func TestTheCaptiveIsSavedOnlyIfTheKnightIsDead(t *testing.T) {
	for kill, want := range map[string]int{"Gnoll Fighter 1": 3, "Shadow Knight 1": 10 + 10 + 10} {
		c := muster(t)
		c.begin(upperLevel, firstThree)
		c.Put(sheet.Down, kill)
		c.finish()
		c.wantXP(want)
	}
}

func TestTheBeaconTowerOnPaper(t *testing.T) {
	c := muster(t)
	c.record(bridge, play.Record{
		Kills:      counts{"gnoll-fighter": 4, "gnoll-archer": 3, "vulture": 1},
		Objectives: counts{"scroll": 1, "far-edge": 1, "soldier": 1},
	})
	c.wantXP(24 + 8 + 15)
	c.wantGuests("Soldier of Tor Varden")
	fork := *c.Player
	company{&fork, t}.begin(lowerLevel, "Who picks the lock=Mira", "Pick Lock 10+=10", firstFour)

	c.record(lowerLevel, play.Record{
		Kills: counts{"gnoll-fighter": 6, "gnoll-shaman": 1}, Health: counts{"Mira": 3},
		Objectives: counts{"golem-stopped": 1, "guard": 1, "dog": 1, "magic-sword": 1},
	}, "Who guards=Soldier", "Magic Sword=Mira")
	c.wantXP(18 + 5 + 5 + 20)
	c.wantItem("Mira", "magic-sword", true)
	c.want(c.Rangers().Play.Setup.Muster()[0].Health.Effective() == 11, "Mira heals 8")

	c.record(upperLevel, play.Record{
		Kills:      counts{"gnoll-archer": 3, "shadow-knight": 1},
		Objectives: counts{"captive": 1, "unlit": 1, "dargos": 1, "hammel": 1, "retaken": 1},
	})
	c.wantXP(9 + 10 + 10 + 10 + 5 + 5 + 10)
	c.wantGuests()
	c.wantDogRemembered()
}

// wantDogRemembered checks that Rex gains +1 Will on the next mission, keeps it, and gains no more.
func (c company) wantDogRemembered() {
	c.t.Helper()
	for range 2 {
		c.begin("the-broken-stairs")
		c.wantStat("Rex", "will", -1)
		c.finish()
		c.Do(aftermath.AbandonMission{})
	}
}
