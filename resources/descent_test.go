package resources_test

import (
	"slices"
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

const (
	stairs    = "the-broken-stairs"
	swamp     = "swampland"
	lastStand = "the-last-stand"
)

func (c company) leave(edge string, names ...string) {
	c.t.Helper()
	for _, name := range names {
		c.Put(sheet.Exited, name)
		c.Answer(edge)
	}
}

func TestTheBrokenStairsOnTheTable(t *testing.T) {
	c := muster(t)
	c.begin(stairs)
	c.Try("seal-3", "Bron")
	c.EndTurn("red-ace")
	c.EndTurn("red-9")
	c.wantEnemies(counts{"giant-fly": 3 + 2})
	c.Try("hurry", "Mira", "Climb 8+=5")
	c.Try("lost-a-fight", "Mira", "10+=6")
	c.wantHealth("Mira", 18-3-4)
	c.EndTurn("red-10", "Tam", "Perception 8+=8")
	c.Try("corpse", "Tam", "Herbs=1", "Tam")
	c.killAll()
	c.Put(sheet.Down, "Nell")
	c.leave("By the far edge", "Mira", "Tam", "Rex")
	c.leave("Somewhere else", "Bron")
	c.Answer("End the game?=end", "Nell survive=9")
	c.Refused(table.Answer{Frame: c.Runner().Prompt().Frame, Picks: []string{c.hero("Nell").ID}}, "not one of the options")
	c.Answer("maps=Mira", "Navigation 8+=8")
	c.Settle()

	// 5 flies at 2, a hole 5, 3 exits at 2, the map 8, the letter 8.
	c.wantXP(10 + 5 + 6 + 8 + 8)
	c.wantItem("Tam", "dremlocke-weed", true)
	c.begin(swamp)
	c.wantHealth("Mira", 18)
}

func TestEachFlyCardFillsItsOwnHoles(t *testing.T) {
	// With only hole 1, 2 or 3 sealed, so many flies arrive.
	for card, flies := range map[string][3]int{
		"ace": {2, 2, 2}, "2": {2, 2, 2}, "3": {0, 1, 1}, "4": {1, 0, 1}, "5": {1, 1, 0},
		"6": {1, 1, 2}, "7": {1, 2, 1}, "8": {2, 1, 1}, "9": {2, 2, 0},
	} {
		for i, seal := range []string{"seal-1", "seal-2", "seal-3"} {
			c := muster(t)
			c.begin(stairs)
			c.Try(seal, "Mira")
			c.EndTurn("red-" + card)
			c.wantEnemies(counts{"giant-fly": 3 + flies[i]})
		}
	}
}

// inTheSwamp sets up Swampland. Only Nell breathes the fumes.
func inTheSwamp(c company) {
	c.t.Helper()
	c.begin(swamp, "direction=1", "Inches=5", "5", "5", "9", "5", "Mira: Will 10+=6", "9", "8", "9", "12")
}

func TestSwamplandOnTheTable(t *testing.T) {
	c := muster(t)
	inTheSwamp(c)
	c.wantHealth("Mira", 18)
	c.wantHealth("Nell", 8)
	c.Try("clue", "Tam", "5")
	c.Try("clue", "Tam", "16", "Read Runes 8+=8")
	c.Try("clue", "Mira", "17", "Armoury 6+=6", "Mira")
	c.EndTurn("red-ace", "deep water=Bron")
	c.want(c.Told("In combat with Bron"), "the zombie rises under the one swimmer")
	c.EndTurn("red-5", "1")
	c.EndTurn("red-queen")
	c.wantStat("Gnoll Fighter 1", "fight", 4)
	c.EndTurn("red-jack", "Bron", "Health 16+=3")
	c.wantStat("Gnoll Fighter 1", "fight", 2)
	c.wantHealth("Bron", 12)
	c.want(c.Figure("Bron").Has("diseased"), "the infection tells at once")
	c.EndTurn("red-6", "Rex")
	c.Try("pull-free", "Rex", "12")
	c.want(!c.Figure("Rex").Has("mired"), "a hound can pull free")
	c.wantEnemies(counts{"swamp-zombie": 4, "gnoll-archer": 2, "gnoll-fighter": 1})
	c.killAll()
	c.leave("By the far edge", "Mira", "Tam")
	c.finish("flowers=Tam", "Survival 5+=5", "maps=Mira", "Navigation 8+=8")

	// 4 zombies at 2, 3 gnolls at 3, the flowers 5 and 3, the spell 8, 2 exits at 3, the map 5.
	c.wantXP(8 + 9 + 5 + 3 + 8 + 6 + 5)
	c.wantItem("Mira", "bone-blade", true)
	c.begin(lastStand)
	c.wantHealth("Bron", 9)
}

func TestTheLastStandOnTheTable(t *testing.T) {
	c := muster(t)
	c.begin(lastStand, "Mira", "Leadership 12+=12", "Tam", "Traps 6+=6")
	for _, card := range []string{"black-2", "black-3"} {
		c.Refused(table.Answer{Frame: c.Runner().Prompt().Frame, Choice: card}, "shuffle this one back")
	}
	c.Answer("red-2", "1", "red-9", "1", "heads=1", "red-jack")
	c.wantEnemies(counts{"gnoll-sergeant": 1, "gnoll-fighter": 3, "troll": 1, "burrow-worm": 1})
	c.wantStat("Lorenthian Knight", "armour", 13)
	c.Try("trap", "", "Gnoll Fighter 1", "18 1")
	c.want(c.Figure("Gnoll Fighter 1").Place == sheet.Down, "18 and 3, less Armour 11, kills a gnoll fighter")
	c.Do(table.ChangeHealth{Figure: "Mira", By: -9})
	c.EndTurn("black-2", "Mira")
	c.wantHealth("Mira", 18)
	c.EndTurn("black-4", "Mira", "Perception 6+=6")
	c.EndTurn("red-king", "1")
	c.killAll()
	c.Put(sheet.Down, "Lorenthian Civilian", "Lorenthian Archer 2")
	c.finish("story end=Safely home")

	// 4 gnolls at 3, the troll 8, the worm 8, the spider 2, 5 Lorenthians at 8.
	c.wantXP(12 + 8 + 8 + 2 + 40)
	c.want(!c.Told("survival roll"), "no survival roll for a Lorenthian")
	c.wantItem("Mira", "lorenthian-arrow", true)
	c.wantGuests()
	c.want(c.Runner().Mission == nil, "the mission is over")
}

func TestTheLastStandDrawsThreeCardsAndThenElevenMore(t *testing.T) {
	c := muster(t)
	c.begin(lastStand)
	for range 11 {
		c.Settle()
		c.EndTurn()
	}
	c.Settle()
	c.EndTurn()
	c.want(len(c.Runner().Game.Drawn) == 14 && c.Runner().Prompt().Title == "End the game?", "14 cards, and none on turn 12")
}

func TestTheRetreatReplaysTheSwampThenTheStairsForKillsAndExits(t *testing.T) {
	c := muster(t)
	c.record(lastStand, play.Record{Objectives: counts{"lorenthian": 2}},
		"Fight your way back", "leader=He fell", "archers=1", "civilians=1")
	c.wantXP(16)
	c.wantGuests("Lorenthian Archer", "Lorenthian Civilian")

	for _, leg := range []struct {
		id string
		xp int
	}{{swamp, 3*2 + 3}, {stairs, 3*2 + 2}} {
		c.want(slices.Equal(c.Runner().Missions().Open(c.Runner().Missions().Current()), []string{leg.id}), leg.id+" is next")
		c.begin(leg.id)
		c.Settle()
		c.Refused(table.Attempt{Action: "clue", Figure: "Mira"}, "not there to be tried")
		c.want(c.Runner().Game.Tokens == 0, "no treasure the second time")
		c.killAll()
		c.leave("By the far edge", "Lorenthian Civilian")
		c.finish()
		c.wantXP(leg.xp)
	}
	c.wantGuests()
	c.want(c.Runner().Mission == nil, "the mission is over")
}

func TestDescentIntoDarknessOnPaper(t *testing.T) {
	c := muster(t)
	c.record(stairs, play.Record{
		Kills: counts{"giant-fly": 9}, Objectives: counts{"hole": 3, "far-edge": 5, "map": 1, "letter": 1},
	}, "Herbs=1", "Nell")
	c.wantXP(18 + 15 + 10 + 8 + 8)
	c.wantItem("Nell", "dremlocke-weed", true)

	c.record(swamp, play.Record{
		Kills: counts{"swamp-zombie": 5, "giant-fly": 1}, Objectives: counts{"ring": 1, "bone-blade": 1, "far-edge": 4, "map": 1},
	}, "Bone Blade=Bron")
	c.wantXP(12 + 5 + 12 + 5)
	c.wantItem("Bron", "bone-blade", true)

	c.record(lastStand, play.Record{
		Kills: counts{"zombie": 3, "gnoll-fighter": 7, "troll": 2}, Objectives: counts{"lorenthian": 7},
	}, "Safely home")
	c.wantXP(6 + 21 + 16 + 56)
	c.want(c.Runner().Mission == nil, "the mission is over")
}
