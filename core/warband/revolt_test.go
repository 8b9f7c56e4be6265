package warband_test

import (
	"testing"

	"rangerbook/core/warband/command"
)

// revolt has two kobolds (60 and 21 points) face three goblins (50, 23 and 23).
func revolt(t *testing.T) game {
	g := splintered(t, "kobold-revolt")
	g.Do(command.FoundBand{Name: "Rebels", Side: "kobolds"}, command.FoundBand{Name: "Patrol", Side: "moonglade"})
	g.enlist("rebels", "kobold-agitator", 1)
	g.enlist("rebels", "kobold-warrior", 1)
	g.enlist("patrol", "goblin-leader", 1)
	g.enlist("patrol", "goblin-spearman", 2)
	return g
}

func (g game) ground(terrain string) {
	g.t.Helper()
	g.Do(command.BeginBattle{})
	g.Answer("Terrain=" + terrain)
}

// rise begins a battle on a terrain roll. Moonglade is at normal strength, and the
// kobolds at 90% until the last stage.
func (g game) rise(terrain, order string) {
	g.t.Helper()
	g.ground(terrain)
	g.plan("kobolds", "", order, 2)
	g.plan("moonglade", "", "", 2)
}

const routed = "Moonglade: who fled=all"

func (g game) toStageTwo() game {
	g.t.Helper()
	g.rise("1", "guard")
	g.debrief("the egg=The egg got away")
	g.rise("1", "infiltrate")
	g.debrief("infiltration succeed=An agitator")
	g.rise("1", "ambush")
	g.debrief(routed)
	g.next("revolt-stage-two")
	return g
}

func (g game) toStageThree() game {
	g.t.Helper()
	g.toStageTwo().rise("5", "defend")
	g.debrief(routed)
	g.next("revolt-stage-three")
	return g
}

func TestStageOneStrengthsAreThoseOfTheBook(t *testing.T) {
	g := revolt(t)
	g.ground("1")
	for side, rolls := range map[string]map[[2]int]int{
		"kobolds":   {{3}: 270, {4}: 240, {5}: 240, {6}: 150},
		"moonglade": {{4, 6}: 300, {5, 3}: 330, {6, 4}: 360, {5, 6}: 450},
	} {
		for roll, want := range rolls {
			next, _, err := g.Apply(command.SizeUp{Side: side, Dice: roll[:min(roll[1], 1)+1]})
			if err != nil {
				t.Fatal(err)
			}
			equal(t, side, next.Warband().Battle.Secrets(side).Allowance, want)
		}
	}
}

func TestKoboldMissionsScoreAsTheBookSays(t *testing.T) {
	for order, c := range map[string]struct {
		answers            []string
		kobolds, moonglade int
	}{
		// The kobolds' points count 110%.
		"ambush":     {[]string{"Moonglade: who was killed=goblin-leader-1,goblin-spearman-1", routed}, 9, 0}, // 7 + 1
		"raid":       {[]string{"Moonglade: who was killed=goblin-leader-1", "after a kill=all"}, 13, 10},     // 10 + 2
		"infiltrate": {[]string{"Moonglade's edge, still a marker=kobold-agitator-1", "halfway in plain sight=all"}, 6, 10},
		"guard":      {[]string{"Kobolds: who was killed=kobold-agitator-1", "the egg=The egg was captured"}, 0, 20 + 3},
	} {
		g := revolt(t)
		g.rise("1", order)
		g.debrief(c.answers...)
		equal(t, order+", kobolds", g.vp("rebels"), c.kobolds)
		equal(t, order+", Moonglade", g.vp("patrol"), c.moonglade)
		equal(t, order+", a surviving kobold", g.model("kobold-warrior-1").XP, 1)
	}
}

func TestMoongladeScoresTheHeartOfABaseCamp(t *testing.T) {
	g := revolt(t)
	g.rise("6", "raid")
	g.debrief("fixed feature=The heart of the camp is held")
	equal(t, "VP", g.vp("patrol"), 10)
}

func TestSurviveKeepsKillsButLosesExitsAndTheEgg(t *testing.T) {
	g := revolt(t)
	g.rise("1", "raid")
	g.Refused(command.Retreat{Side: "moonglade"}, "cannot change missions")
	g.Do(command.Retreat{Side: "kobolds"})
	g.debrief("Moonglade: who was killed=goblin-leader-1", "got off the table=kobold-warrior-1")
	equal(t, "10 VP for the kill, at 110%", g.vp("rebels"), 11)
	equal(t, "the one that got away", g.model("kobold-warrior-1").XP, 1)
	equal(t, "the one that did not", g.model("kobold-agitator-1").XP, 0)

	g.rise("1", "guard")
	g.Do(command.Retreat{Side: "kobolds"})
	g.debrief()
	equal(t, "the egg", g.vp("patrol"), 20)
}

func TestAnIllegalMissionOrBattlebeastIsRefusedWithItsReason(t *testing.T) {
	g := revolt(t)
	g.Refused(command.Enlist{Band: "rebels", Profile: "kobold-battlebeast"}, "no battlebeasts in this stage")
	g.ground("6")
	g.Refused(command.GiveOrders{Side: "kobolds", Order: "raid"}, "roll for strength first")
	g.Do(command.SizeUp{Side: "kobolds"}, command.SizeUp{Side: "moonglade"})
	g.Refused(command.GiveOrders{Side: "kobolds", Order: "defend"}, "not open to The Kobolds in this stage")
	g.Refused(command.GiveOrders{Side: "kobolds", Order: "survive"}, "declared during the game")
	g.Refused(command.GiveOrders{Side: "moonglade", Order: "probe"}, "not open to Moonglade")

	g = revolt(t).toStageTwo()
	equal(t, "Stage Two's strength", g.limit("rebels"), 500)
	g.Refused(command.Enlist{Band: "rebels", Profile: "kobold-battlebeast", Count: 2}, "allows 1 battlebeast")
	g.enlist("rebels", "kobold-battlebeast", 1)
	g.Refused(command.BeginBattle{}, "needs a model with Beastmaster")
	g.enlist("rebels", "kobold-battlebeast-driver", 1)
	g.ground("4")
	g.Do(command.SizeUp{Side: "kobolds"})
	g.Refused(command.GiveOrders{Side: "kobolds", Order: "defend"}, "only a base camp or a village")

	g = revolt(t).toStageThree()
	g.Refused(command.Enlist{Band: "rebels", Profile: "kobold-battlebeast", Count: 3}, "allows 2 battlebeasts")
	g.ground("4")
	g.Do(command.SizeUp{Side: "kobolds"})
	g.Refused(command.GiveOrders{Side: "kobolds", Order: "raid"}, "village must be defended")
}

func TestAnAmbushOpensStageTwoOnlyAfterInfiltrateAndGuard(t *testing.T) {
	g := revolt(t)
	g.rise("1", "ambush")
	g.debrief(routed)
	g.rise("1", "infiltrate")
	g.debrief("infiltration succeed=An agitator")
	g.rise("1", "guard")
	g.debrief("the egg=The egg got away")
	g.rise("1", "ambush")
	g.debrief("Moonglade: who fled=goblin-leader-1")
	g.next("revolt-stage-one")
}

func (g game) dawdle(battles int) {
	g.t.Helper()
	for range battles {
		g.ending("")
		g.rise("1", "raid")
		g.debrief()
	}
}

func TestTheRevoltCollapsesAfterTwelveBattles(t *testing.T) {
	g := revolt(t)
	g.dawdle(12)
	g.ending("Twelve battles")
}

func TestTheRevoltCollapsesAfterTenOnceAnEggIsTaken(t *testing.T) {
	g := revolt(t)
	g.rise("1", "guard")
	g.debrief("the egg=The egg was captured")
	g.dawdle(9)
	g.ending("captured egg")
}

func TestTheTwelfthBattleCanStillOpenStageTwo(t *testing.T) {
	g := revolt(t)
	g.dawdle(9)
	g.toStageTwo().dawdle(1)
	g.ending("")
}

func TestMoongladeWinsWhenFourBattlebeastsAreKilledOrAbandoned(t *testing.T) {
	g := revolt(t).toStageTwo()
	g.enlist("rebels", "kobold-battlebeast-driver", 1)
	for lost := range 4 {
		g.ending("")
		g.enlist("rebels", "kobold-battlebeast", 1)
		g.rise("1", "raid")
		if lost%2 == 0 {
			g.debrief("Kobolds: who was killed=kobold-battlebeast-1", "lost for good=all")
			continue
		}
		g.Refused(command.Retreat{Side: "kobolds"}, "only if you abandon your Battlebeast")
		g.Do(command.Retreat{Side: "kobolds", Abandon: true})
		g.debrief()
	}
	g.ending("Four battlebeasts")
}

func TestThreeVillagesDecideTheRevolt(t *testing.T) {
	for ending, answer := range map[string]string{"The kobolds win": routed, "Moonglade wins": "captured the village=It has fallen"} {
		g := revolt(t).toStageThree()
		g.rise("3", "ambush")
		g.debrief(routed)
		for range 3 {
			g.ending("")
			g.rise("4", "defend")
			g.debrief(answer)
		}
		g.ending(ending)
	}
}
