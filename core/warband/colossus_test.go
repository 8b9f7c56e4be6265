package warband_test

import (
	"testing"

	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
)

func crews(t *testing.T, count int) game {
	g := start(t, "lost-colossus")
	for _, crew := range [][]string{{"Gulls", "Ada", "Wren"}, {"Eels", "Bo", "Yew"}, {"Crabs", "Cy", "Ash"}, {"Rays", "Di", "Elm"}}[:count] {
		g.found(crew[0], crew[1]+" heritor", crew[2]+" warden")
	}
	return g
}

// sail plays scenarios in which nothing happens, and then begins one more.
func (g game) sail(scenarios ...string) {
	g.t.Helper()
	for i, id := range scenarios {
		g.Do(command.BeginBattle{Scenario: id})
		if i < len(scenarios)-1 {
			g.calm()
			g.debrief()
		}
	}
}

// calm answers set-up and initiative so that nothing comes of them.
func (g game) calm() {
	g.t.Helper()
	for p := g.Runner().Prompt(); p != nil; p = g.Runner().Prompt() {
		g.Do(table.Answer{Frame: p.Frame, Dice: []int{20}, Number: 4})
	}
}

func (g game) advantage() string {
	for _, b := range g.State.Warband.Bands {
		if b.Stash["advantage"] > 0 {
			return b.Name
		}
	}
	return "nobody"
}

var toSeven = []string{"deaths-garden", "rolling-thunder", "the-standing-eye", "the-ring-of-five"}

func TestTheColossusTakesTwoToFourCrewsWithAHeritorEach(t *testing.T) {
	g := crews(t, 1)
	g.Refused(command.BeginBattle{}, "at least 2 crews")
	g.Refused(command.EnterModel{Band: "gulls", Name: "Rival", Role: "heritor"}, "has its Heritor already")
	g.Refused(command.EnterModel{Band: "gulls", Name: "Tank", Role: "crewman", Stats: map[string]int{"armour": 31}}, "Armour must be from 0 to 30")
	g.found("Eels", "Yew warden")
	g.Refused(command.BeginBattle{}, "Eels needs a Heritor")
	g = crews(t, 4)
	g.Refused(command.FoundBand{Name: "Fifth"}, "only 4 crews")
	g.Refused(command.BeginBattle{Scenario: "the-ring-of-five"}, "Death's Garden or Scenario Three is next")
}

func TestDeathsGardenGrowsWithThePlayersAndTheirInitiative(t *testing.T) {
	g := crews(t, 3)
	g.sail("deaths-garden")
	g.Answer("Scenario Three=")
	equal(t, "mantraps for three", g.creatures("mantrap"), 1+3+3)
	g.Answer("2", "Yes", "4", "Yes", "5")
	equal(t, "mantraps", g.creatures("mantrap"), 8)
	equal(t, "firejackets", g.creatures("firejacket"), 5)
	for _, victim := range []string{"mantrap-1", "firejacket-2"} {
		g.Put(sheet.Down, victim)
		g.Answer("Whose crew=ada")
	}
	g.Try("warden-fights", "wren")
	g.Try("warden-fights", "wren")
	g.debrief("central treasure=bo", "experience for Ada=30")
	equal(t, "Ada", g.model("ada").XP, 2*5+30)
	equal(t, "Wren", g.model("wren").XP, 10)
	equal(t, "the Advantage", g.advantage(), "Eels")
	g.next("rolling-thunder", "the-standing-eye")
}

func TestCrewsThatStartAtFourBringTheAdvantageFromThree(t *testing.T) {
	g := crews(t, 2)
	g.sail("deaths-garden")
	g.Answer("Scenario Three=bo", "Bo (Eels) has the Advantage, and activates up to two figures=")
	equal(t, "the Advantage", g.advantage(), "Eels")
}

func TestThePriestLoosesTheLegOnFifteenWithTheTurn(t *testing.T) {
	g := crews(t, 4)
	g.sail("deaths-garden")
	g.calm()
	g.debrief("central treasure=bo")
	g.sail("rolling-thunder")
	g.Answer("Four crews=", "Bo (Eels) has the Advantage=")
	g.EndTurn()
	g.EndTurn("corner=1")
	equal(t, "snake-men", g.creatures("snake-man"), 3)
	g.Put(sheet.Down, "snake-man-warrior-1")
	g.Answer("cy")
	g.Put(sheet.Exited, "di")
	g.EndTurn("in combat=No", "11")
	g.EndTurn("in combat=Yes")
	g.EndTurn("in combat=No", "10", "Move Roll (TN16)=", "+8 attack=")
	g.EndTurn("+8 attack=")
	equal(t, "two turns' roll", g.lasting(`rolled 12"`), true)
	equal(t, "snake-men left", g.creatures("snake-man"), 0)
	g.debrief()
	equal(t, "on the table, and a warrior", g.model("cy").XP, 10+10)
	equal(t, "off the table", g.model("di").XP, 0)
	equal(t, "the Advantage", g.advantage(), "nobody")
	g.next("the-standing-eye")
}

func TestTheAdvantageHelpsAgainstTheEye(t *testing.T) {
	g := crews(t, 2)
	g.sail("deaths-garden")
	g.calm()
	g.debrief("central treasure=ada")
	g.sail("the-standing-eye")
	g.Answer("adds 2=", "2", "+0 shooting attack=", "3")
	g.Try("gaze", "wren", "Will +2 against 12=Passed")
	g.Try("gaze", "yew", "Will against 12=Failed")
	g.Try("heritor-at-eye", "bo")
	g.Try("warden-at-eye", "yew")
	g.Put(sheet.Down, "ancient-guardian-1")
	g.Answer("bo")
	g.debrief()
	equal(t, "Bo", g.model("bo").XP, 10+50)
	equal(t, "Yew", g.model("yew").XP, 10)
	g.next("rolling-thunder")
}

func TestTheAmbushAtTheRingIsLargerForThreeCrews(t *testing.T) {
	for count, warriors := range map[int]int{2: 4, 3: 8} {
		g := crews(t, count)
		g.sail(toSeven...)
		g.EndTurn()
		g.EndTurn()
		equal(t, "before the third creature phase", g.creatures("snake-man"), 0)
		g.EndTurn("Ambush=")
		equal(t, "warriors", g.creatures("snake-man-warrior"), warriors)
		equal(t, "hunters", g.creatures("snake-man-hunter"), 4)
	}
}

func TestRunesThenTreasureDecideTheAdvantageAtTheRing(t *testing.T) {
	for _, c := range []struct {
		yewReads []string
		answers  []string
		holder   string
		next     []string
	}{
		{[]string{"Toe 1", "Toe 2"}, []string{"central treasure=ada"}, "Eels", []string{"the-hand-of-glory", "the-dragon-bull"}},
		{[]string{"Toe 1"}, []string{"central treasure=ada", "tie on runes=ada"}, "Gulls", []string{"the-hand-of-glory", "the-dragon-bull"}},
		{[]string{"Toe 1"}, []string{"central treasure=ada", "tie on runes="}, "nobody", []string{"the-hand-of-glory"}},
	} {
		g := crews(t, 3)
		g.sail(toSeven...)
		g.Try("read-runes", "wren", "Toe 1")
		for _, toe := range c.yewReads {
			g.Try("read-runes", "yew", toe)
		}
		g.debrief(c.answers...)
		equal(t, "the Advantage", g.advantage(), c.holder)
		equal(t, "Yew", g.model("yew").XP, 10*len(c.yewReads))
		equal(t, "Ada's find", g.model("ada").Items[0].Item, "night-spear")
		g.next(c.next...)
	}
}

func TestTheHandWakesTheScorpionAndPaysTheFirstHeritor(t *testing.T) {
	g := crews(t, 2)
	g.sail(toSeven...)
	g.debrief("tie on runes=ada")
	g.sail("the-hand-of-glory")
	g.Answer("How many treasures=4", "remove a thornspitter=thornspitter-2")
	equal(t, "thornspitters", g.creatures("thornspitter"), 3)
	g.Try("step-on-hand", "wren")
	g.Try("step-on-hand", "bo")
	g.Refused(table.Attempt{Action: "step-on-hand", Figure: "ada"}, "not there to be tried")
	equal(t, "scorpions", g.creatures("goliath-scorpion"), 1)
	for _, victim := range []string{"goliath-scorpion-1", "thornspitter-1"} {
		g.Put(sheet.Down, victim)
		g.Answer("bo")
	}
	g.debrief()
	equal(t, "Bo", g.model("bo").XP, 20+20+5)
	g.next("the-dragon-bull")
}

func TestTheRouteRunsFromThreeToTenWithNineBeforeEight(t *testing.T) {
	g := crews(t, 2)
	g.sail("scenario-three")
	g.Try("bridge", "ada")
	g.Try("octopike", "ada")
	g.debrief("central treasure=ada")
	equal(t, "Ada", g.model("ada").XP, 20)
	g.sail("deaths-garden", "the-standing-eye", "rolling-thunder", "the-ring-of-five")
	g.debrief("tie on runes=bo")
	g.sail("the-dragon-bull", "the-hand-of-glory", "scenario-ten")
	g.debrief("Whose crew won=bo")
	g.ending("is over")
	equal(t, "Eight's place in the route", g.Warband().Campaign.Overview().Route[4][0].Order, 7)
}

func TestANewCampaignOpensOnFourAndEndsItWithOneAdvantage(t *testing.T) {
	g := crews(t, 2)
	g.Do(command.BeginBattle{Scenario: g.Warband().Campaign.Overview().Next[0].ID})
	g.Answer("Scenario Three=bo", "", "14", "9")
	equal(t, "initiative", g.Told("What does Bo (Eels) roll for initiative? Rolled 9"), true)
	g.debrief("central treasure=ada")
	equal(t, "finds", jsonOf(t, g.Reports[0].Finds), `["Gulls: The Advantage"]`)
}

func TestACreatureTakesItsStatsOnceAndThenHasHealth(t *testing.T) {
	g := crews(t, 2)
	g.sail("deaths-garden")
	g.calm()
	g.Refused(command.SetCreature{Profile: "mantrap", Stats: map[string]int{"health": 100}}, "from 0 to 99")
	g.Refused(command.SetCreature{Profile: "yeti"}, "no creature")
	g.Do(command.SetCreature{Profile: "mantrap", Stats: map[string]int{"fight": 2, "health": 10}}, table.ChangeHealth{Figure: "mantrap-2", By: -4})
	g.Do(command.SetCreature{Profile: "mantrap", Stats: map[string]int{"fight": 2, "health": 12}})
	equal(t, "its wounds stay", g.Figure("mantrap-2").Health, 8)
	g.Do(command.TakeOut{Figure: "mantrap-2", By: "bo"}, command.TakeOut{Figure: "firejacket-1"})
	g.debrief()
	equal(t, "Bo", g.model("bo").XP, 5)
	g.sail("rolling-thunder")
	g.calm()
	g.Do(table.AddEnemies{Profile: "mantrap"})
	equal(t, "in the next game", g.Figure("mantrap-1").Health, 12)
	equal(t, "its Fight", g.Runner().Host.Stat(g.Figure("mantrap-1"), "fight"), 2)
}

func TestAGameBegunWithNoScenarioIsTheBooksFirst(t *testing.T) {
	g := crews(t, 2)
	g.Do(command.BeginBattle{})
	equal(t, "the scenario", g.State.Warband.Battle.Scenario, "scenario-three")
}

func TestTheTableSaysWhoHasTheAdvantage(t *testing.T) {
	g := crews(t, 2)
	g.sail("deaths-garden")
	g.Answer("Advantage=bo")
	parties := g.Warband().Battle.Parties()
	equal(t, "the two crews", parties[0].State()+"; "+parties[1].State(), "2 of 2; The Advantage · 2 of 2")
}
