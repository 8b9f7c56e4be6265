package resources_test

import (
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

func TestTheDesertedVillageOnTheTable(t *testing.T) {
	c := muster(t)
	c.begin("the-deserted-village", "clue marker=1", "giant rat=20", "Mira", "Perception 8+=8")
	c.wantEnemies(counts{"zombie": 4, "giant-rat": 2})

	c.Try("clue", "Bron", "3", "Armoury 6+=6")
	c.wantItem("Bron", "aventines-sword-in-hand", true)
	c.Refused(table.Attempt{Action: "clue", Figure: "Rex"}, "Rex cannot")
	c.Try("clue", "Tam")
	c.Refused(table.Answer{Frame: c.Runner().Prompt().Frame, Dice: []int{1}}, "comes only once")
	c.Answer("4")
	c.Try("clue", "Tam", "9", "Track 6+=6")
	c.Try("clue", "Tam", "10", "Survival 6+=5")
	c.Try("clue", "Mira", "15")
	c.Try("clue", "Mira", "19")
	c.Refused(table.Attempt{Action: "door", Figure: "Mira"}, "not there to be tried")

	c.Put(sheet.Down, "Tam", "Nell") // before the Disease card, which reaches back
	c.EndTurn("red-9")
	c.EndTurn("red-8", "Rex: Will 16+=17")
	c.want(c.Figure("Rex").Has("stunned"), "Terror stops the hero with the lowest Will")
	c.EndTurn("red-ace")
	c.wantEnemies(counts{"zombie": 9, "giant-rat": 2})
	c.killAll()
	c.finish("Tam survive=9", "Nell survive=9", "Tam: Health 16+=5", "Nell: Health 16+=6", "Herbs=1", "Mira", "Aventine's Sword=Mira")

	// 11 kills at 2, 6 clues at 6, the body 12, the sword 5, the survivor 15, the tracks 6.
	c.wantXP(22 + 36 + 12 + 5 + 15 + 6)
	c.wantGuests()
	c.wantItem("Mira", "dremlocke-weed", true)
	c.wantItem("Mira", "aventines-sword", true)
	c.wantItem("Bron", "aventines-sword-in-hand", false)
	c.begin("the-infected-trees")
	c.wantHealth("Tam", 7)
	c.wantHealth("Nell", 10)
}

func TestASurvivorWhoFallsPaysNothingAndMakesNoRoll(t *testing.T) {
	c := muster(t)
	c.begin("the-deserted-village", "1", "1", "Mira", "1")
	c.Try("clue", "Mira", "6")
	c.wantStat("Survivor", "move", 3)
	c.Put(sheet.Down, "Survivor")
	c.finish()
	c.wantXP(6)
	c.want(!c.Told("Survivor's survival roll"), "no survival roll for a villager")
}

func TestTheInfectedTreesOnTheTable(t *testing.T) {
	c := muster(t)
	c.record("the-deserted-village", play.Record{Objectives: counts{"sword": 1}}, "Mira")
	c.begin("the-infected-trees", "bearing=1", "4", "7", "10", "no spider=2", "cocoons=1",
		"trail=Mira", "Track 12+=12", "Giant Spider 5", "foraged=Tam", "Survival 12+=12", "Farlight=Tam")
	c.wantEnemies(counts{"giant-spider": 4})

	for _, roll := range []string{"8", "9", "13", "14", "1"} {
		c.Try("cocoon", "Bron", roll)
	}
	for range 4 {
		c.Try("nest", "Mira")
	}
	c.Refused(table.Attempt{Action: "nest", Figure: "Mira"}, "not there to be tried")
	c.EndTurn("red-3", "web=Rex", "Rex: Strength 12+=11")
	c.EndTurn("Rex: Strength 12+=12")
	c.EndTurn("red-ace", "Random edge=1")
	c.EndTurn()
	c.EndTurn("red-5", "direction=6")
	c.Try("nest", "Mira")
	c.wantEnemies(counts{"giant-spider": 6, "zombie": 1})
	c.killAll()
	c.Put(sheet.Down, "Survivor 2")
	c.finish()

	// 7 kills at 2, none for the spider outrun; 5 cocoons at 4; 5 nests at 5, and 8 for all; one survivor.
	c.wantXP(14 + 20 + 25 + 8 + 10)
	c.wantItem("Tam", "farlight-leaf", true)
	c.wantItem("Mira", "aventines-sword", false)
	c.want(c.Runner().Mission == nil, "the mission is over")
}

func TestAFifthNestSpoilsTheBonusForBurningThemAll(t *testing.T) {
	c := muster(t)
	c.begin("the-infected-trees")
	c.Settle()
	for range 4 {
		c.Try("nest", "Mira")
	}
	c.EndTurn("red-5", "6")
	c.finish()
	c.wantXP(4 * 5)
}

func TestTheMissingOnPaper(t *testing.T) {
	c := muster(t)
	c.record("the-deserted-village", play.Record{
		Kills: counts{"zombie": 5, "giant-rat": 2}, Downed: []string{"Tam"},
		Objectives: counts{"clue": 5, "body": 1, "sword": 1, "bites": 1, "herbs": 1, "disease": 1},
	}, "Aventine's Sword=Bron", "Herbs=1", "Mira", "Who failed=Tam", "Tam survive=9")
	c.wantXP(14 + 30 + 12 + 5 + 6)
	c.wantItem("Bron", "aventines-sword", true)
	c.wantItem("Mira", "dremlocke-weed", true)
	c.want(c.Rangers().Play.Setup.Muster()[1].Health.Effective() == 7, "Tam starts 3 Health down")

	c.record("the-infected-trees", play.Record{
		Kills: counts{"giant-spider": 6, "zombie": 2}, Objectives: counts{"cocoon": 4, "nest": 4, "no-nests": 1, "survivor": 2},
	})
	c.wantXP(16 + 16 + 20 + 8 + 20)
	c.wantItem("Bron", "aventines-sword", false)
}
