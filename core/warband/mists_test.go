package warband_test

import (
	"fmt"
	"strings"
	"testing"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
)

const clearDay = "Visibility=6 6 6"

func mists(t *testing.T) game {
	g := start(t, "terrors-in-the-mists")
	g.found("Reds", "Otto leader", "Pia hero", "Lads henchman")
	g.found("Blues", "Ulla leader")
	g.Do(command.EditModel{Model: "pia", Stats: map[string]int{"ws": 3, "ld": 4}}, command.BeginBattle{})
	g.Answer("Deployment=3", "Deployment=5", "", "Visibility=1 2 3")
	return g
}

// meet has Pia reveal a marker and stand her ground.
func (g game) meet(dice ...string) {
	g.t.Helper()
	g.Try("spot", "pia", append(dice, "react=Nothing")...)
}

// nextTurn is for a game with one marker left.
func (g game) nextTurn(answers ...string) {
	g.t.Helper()
	g.EndTurn(append([]string{"drifts=1 1", clearDay}, answers...)...)
}

func TestEachTurnHasItsVisibilityAndEachWarbandAMarker(t *testing.T) {
	g := mists(t)
	equal(t, "3D6+2", g.lasting(`Visibility 8"`), true)
	g.EndTurn("drifts=1 1", "drifts=2 2", clearDay)
	equal(t, "next turn", g.lasting(`Visibility 20"`), true)
	g.meet("3 3")
	g.meet("3 3")
	g.Refused(table.Attempt{Action: "spot", Figure: "pia"}, "not there to be tried")
}

func TestTheTableGivesEachMonsterInItsNumbers(t *testing.T) {
	for _, c := range []struct {
		dice    []string
		profile string
		count   int
		stats   string
	}{
		{[]string{"1 1", "pia", "It is unhurt"}, "griffon", 1, "6 4 0 5 4 4 3 3 8"},
		{[]string{"1 2"}, "giant-spider", 2, "7 3 0 3 4 1 4 1 4"},
		{[]string{"2 2"}, "mad-slayer", 1, "3 4 3 4 4 2 3 9 D3"},
		{[]string{"2 3", "3"}, "zombie", 5, "4 2 0 3 3 1 1 1 5"},
		{[]string{"3 3"}, "troll", 1, "6 3 1 5 4 3 1 3 4"},
		{[]string{"3 4"}, "plaguebearer", 2, "4 4 3 4 4 1 4 2 10"},
		{[]string{"4 4", "1"}, "slaver", 2, "3 4 3 3 4 1 2 1 9"},
		{[]string{"4 5", "2"}, "goblin", 3, "4 2 3 3 3 1 3 1 5"},
		{[]string{"5 5"}, "chaos-spawn", 1, "3 0 4 4 2 3 10 2D6 D6"},
		{[]string{"5 6", "3"}, "skaven", 4, "5 3 3 2 2 2 4 1 5"},
		{[]string{"6 6"}, "giant", 1, "6 3 0 5 5 4 2 3 8"},
	} {
		g := mists(t)
		g.meet(c.dice...)
		equal(t, c.profile, g.creatures(c.profile), c.count)
		card := g.View().Table().Piece(c.profile + "-1").Card()
		var stats []string
		for _, v := range card.Stats {
			stats = append(stats, v.String())
		}
		for _, fact := range card.Facts {
			stats = append(stats, fact.Value)
		}
		equal(t, c.profile, strings.Join(stats, " "), c.stats)
	}
}

func TestAWarriorWhoRunsOffTheTableIsOutOfAction(t *testing.T) {
	g := mists(t)
	g.Try("spot", "pia", "3 3", "react=Run", "Who runs=pia,otto", "4 4")
	g.nextTurn("Otto=He stops", "Pia=He runs on", "6 6", "table edge=Yes", "as he ran=")
	equal(t, "Otto", g.Figure("otto").Has("running"), false)
	equal(t, "Pia", g.Figure("pia").Place, sheet.Down)
}

func TestTheSpiderTakesItsVictimOneStageATurn(t *testing.T) {
	g := mists(t)
	g.meet("1 2")
	g.Try("spider-wins", "pia", "2", "strikes at the spider=He hits")
	g.nextTurn("strikes at the spider=He misses")
	g.nextTurn("charged the spider=Nobody")
	equal(t, "webbed", g.Figure("pia").Has("webbed"), true)
	g.nextTurn("help come=No help")
	g.debrief()
	g.Refused(command.Discharge{Model: "pia"}, "no roster has")
	equal(t, "the fallen", g.Reports[0].Fallen[0].Name, "Pia (Reds)")
}

func TestAPoisonedVictimCannotFightTheSpider(t *testing.T) {
	g := mists(t)
	g.meet("1 2")
	g.Try("stung", "pia")
	g.nextTurn("alone with=Yes", "6")
	g.nextTurn("charged the spider=Nobody")
	g.nextTurn("help come=A model")
	equal(t, "conditions once freed", len(g.Figure("pia").Statuses), 0)
}

func TestTheGriffonAndTheSlaversCarryWarriorsOffForGood(t *testing.T) {
	g := mists(t)
	g.meet("1 1", "otto", "It is unhurt")
	g.meet("4 4", "1")
	g.Try("captured", "lads")
	g.EndTurn("griffon flies=3", clearDay)
	g.Try("griffon-escapes", "otto")
	g.Try("slavers-leave", "")
	g.debrief()
	equal(t, "Reds left", len(g.band("reds").Models), 1)
	g.Refused(command.BeginBattle{}, "Reds needs a Leader")
}

func TestKillingEverySlaverFreesTheirCaptives(t *testing.T) {
	g := mists(t)
	g.meet("4 4", "1")
	g.Try("captured", "lads")
	for _, slaver := range []string{"slaver-1", "slaver-2"} {
		equal(t, "captive", g.Figure("lads").Has("captive"), true)
		g.Put(sheet.Down, slaver)
		g.Answer("Which Hero=")
	}
	equal(t, "captive at the end", g.Figure("lads").Has("captive"), false)
}

func TestExperienceAndTheGiantsHoardGoToThoseWhoEarnedThem(t *testing.T) {
	g := mists(t)
	g.meet("6 6")
	g.Try("rampage", "", "5")
	equal(t, "stomp", g.Told("Strength 7"), true)
	for _, who := range []string{"lads", "lads", "lads", "pia"} {
		g.Do(table.ChangeHealth{Figure: "giant-1", By: -1})
		g.Answer("that wound=" + who)
	}
	g.Answer("Which Hero=pia", "cloak=pia", "6 5 4")
	g.Put(sheet.Down, "ulla")
	g.Answer("Which Hero=otto")
	g.Try("rout", "")
	g.debrief("routed=blues")
	for model, xp := range map[string]int{"lads": 3 + 1, "pia": 1 + 2 + 1, "otto": 1 + 1 + 1, "ulla": 1} {
		equal(t, model, g.model(model).XP, xp)
	}
	equal(t, "gold", g.band("reds").Stash["gold"], 15)
	equal(t, "cloak", g.model("pia").Items[0].Item, "frostwyrm-cloak")
}

func TestEachWoundOnTheGiantEarnsExperience(t *testing.T) {
	g := mists(t)
	g.meet("6 6")
	g.Do(table.ChangeHealth{Figure: "giant-1", By: -3})
	g.Answer("that wound=lads", "that wound=lads", "that wound=pia")
	g.Do(table.ChangeHealth{Figure: "giant-1", By: -9})
	g.Answer("that wound=lads", "Which Hero=", "cloak=")
	g.debrief()
	equal(t, "three wounds, and surviving", g.model("lads").XP, 3+1)
	equal(t, "one wound, and surviving", g.model("pia").XP, 1+1)
}

func TestAWoundMakesTheGriffonDropItsPreyAndLeave(t *testing.T) {
	g := mists(t)
	g.meet("1 1", "otto", "It is unhurt")
	g.Do(table.ChangeHealth{Figure: "griffon-1", By: -1})
	g.Answer("griffon drop=otto", "on landing=2")
	equal(t, "Otto is held", g.Figure("otto").Has("carried-off"), false)
	equal(t, "griffons", g.creatures("griffon"), 0)
}

func TestTheSlaversCarryOffAWarriorWhoIsOutOfAction(t *testing.T) {
	g := mists(t)
	g.meet("4 4", "1")
	g.Put(sheet.Down, "lads")
	g.Answer("Which Hero=")
	g.Try("captured", "lads")
	g.Try("slavers-leave", "")
	equal(t, "the Lads", g.Figure("lads").Place, sheet.Dead)
}

func wearingTheAmulet(t *testing.T) game {
	g := mists(t)
	g.meet("5 5")
	g.Put(sheet.Down, "chaos-spawn-1")
	g.Answer("Which Hero=", "amulet glints=pia")
	g.debrief()
	return g
}

func (g game) laterGame(stirs string) {
	g.t.Helper()
	g.Do(command.BeginBattle{Scenario: "a-later-game", Without: []string{"blues"}})
	g.Answer("amulet stirs=" + stirs)
}

func TestTheAmuletWearsLeadershipDownToASpawn(t *testing.T) {
	g := wearingTheAmulet(t)
	equal(t, "after the game that found it", g.stat("pia", "ld"), "4")
	g.laterGame("6")
	equal(t, "WS on a 6", g.Runner().Host.Stat(g.Figure("pia"), "ws"), 4)
	g.debrief("toll=3")
	g.laterGame("2")
	g.debrief("toll=4", "Leadership lost=4")
	equal(t, "Ld", g.stat("pia", "ld"), "4/2")
	equal(t, "the report", g.Reports[2].Events[0], "Pia: The amulet's toll ×2.")
	g.laterGame("2")
	g.debrief("toll=6", "Leadership lost=1")
	g.Refused(command.Discharge{Model: "pia"}, "no roster has")
}

func TestTakingOffTheAmuletBringsStupidityForGood(t *testing.T) {
	g := wearingTheAmulet(t)
	g.Refused(command.PassItem{Model: "pia", Item: "disturbing-amulet", To: "ulla"}, "another model of Reds")
	g.Do(command.PassItem{Model: "pia", Item: "disturbing-amulet", To: "otto"})
	g.laterGame("2")
	g.debrief("toll=4", "Leadership lost=1", "Ld of Otto still 2=Yes")
	equal(t, "Pia", g.card("pia").Conditions[0].Name, "Stupidity")
}

func withAGroup(t *testing.T) game {
	g := start(t, "terrors-in-the-mists")
	g.found("Reds")
	g.found("Blues", "Ulla leader")
	g.found("Greens", "Gil leader")
	g.Do(command.PasteModels{Band: "reds", Text: "Otto\nPia\n3 Lads"}, command.BeginBattle{})
	g.Answer("1", "2", "3", "", clearDay)
	return g
}

func TestAGroupFallsOneByOneAndEarnsAsOne(t *testing.T) {
	g := withAGroup(t)
	equal(t, "warriors", g.Warband().Battle.Parties()[0].State(), "5 of 5")
	g.meet("6 6")
	g.Do(table.ChangeHealth{Figure: "giant-1", By: -1})
	g.Answer("that wound=lads#3")
	g.Do(command.TakeOut{Figure: "lads#3", By: "ulla"}, command.TakeOut{Figure: "lads"})
	g.debrief("routed=reds", "lost for good=lads")
	equal(t, "the count", g.model("lads").Count, 2)
	equal(t, "a wound on the giant, and surviving once", g.model("lads").XP, 1+1)
	equal(t, "a kill, a win and surviving", g.model("ulla").XP, 1+1+1)
	equal(t, "the other winner", g.model("gil").XP, 1+1)
	equal(t, "the routed leader", g.model("otto").XP, 1)
	equal(t, "the outcome", g.Reports[0].Outcome, "Reds routed. Victory goes to Blues and Greens.")
	g.Refused(command.EditModel{Model: "pia", Count: 2}, "only a group has a count")
}

func TestAGroupThatIsWipedOutLeavesTheRoster(t *testing.T) {
	g := withAGroup(t)
	g.Do(command.TakeOut{Figure: "lads"}, command.TakeOut{Figure: "lads#2"}, command.TakeOut{Figure: "lads#3"})
	g.debrief("routed=Nobody", "won=gil", "lost for good=all")
	equal(t, "models left", g.roster("reds").Models, 2)
	equal(t, "the fallen", len(g.Reports[0].Fallen), 3)
	equal(t, "the outcome", g.Reports[0].Outcome, "Victory goes to Greens.")
}

func TestNobodyEarnsByTakingOutAComradeAndAHenchmanEarnsNothing(t *testing.T) {
	g := withAGroup(t)
	g.Refused(command.TakeOut{Figure: "pia", By: "otto"}, "earns nothing")
	g.Refused(command.TakeOut{Figure: "ulla", By: "lads"}, "earns nothing")
}

func TestAPastedListIsEnteredWholeOrNotAtAll(t *testing.T) {
	g := start(t, "terrors-in-the-mists")
	g.found("Reds")
	g.Refused(command.PasteModels{Band: "reds", Text: "Otto, leader\n\nPia, leader"}, "line 3: Reds has its Leader already")
	g.Refused(command.PasteModels{Band: "reds", Text: "Otto 4 4 4 3 3 1 4 1 88"}, "line 1: Ld must be from 0 to 10")
	g.Refused(command.PasteModels{Band: "reds", Text: " \n"}, "no models")
	g.Refused(command.PasteModels{Band: "reds", Text: "151 Rats"}, "from 0 to 150")
	tried, _ := g.Warband().Rosters.Pasted(command.PasteModels{Band: "reds", Text: "Otto\n2 Lads"})
	equal(t, "a trial", tried[0].Caption()+"; "+tried[1].Caption(), "Leader; Henchman, group of 2")
	equal(t, "models after the trial", g.roster("reds").Models, 0)
}

func TestAHeroEarnsForAnEnemyWhoIsRunning(t *testing.T) {
	g := mists(t)
	g.Try("spot", "pia", "3 3", "react=Run", "Who runs=pia", "1 1")
	g.Do(command.TakeOut{Figure: "pia", By: "ulla"})
	g.debrief("routed=blues")
	equal(t, "a kill, and surviving", g.model("ulla").XP, 1+1)
}

func TestTilesKeepTheirKeysWhileAKillIsAskedAbout(t *testing.T) {
	g := mists(t)
	g.Put(sheet.Down, "lads")
	holds(t, g.Warband().Tabletop().Piece("ulla").Tile().Keys(), "by a Hero")
}

func TestTheWinningLeadersCanBePickedOutright(t *testing.T) {
	g := mists(t)
	g.Do(table.EndGame{})
	g.Answer(sheet.EndNow)
	frame := g.Runner().Prompt().Frame
	g.Refused(table.Answer{Frame: frame, Picks: []string{"otto", "pia"}}, "leads no warband")
	g.Do(table.Answer{Frame: frame, Picks: []string{"Otto"}})
	equal(t, "a win, and surviving", g.model("otto").XP, 1+1)
	equal(t, "the loser", g.model("ulla").XP, 1)
	equal(t, "the outcome", g.Reports[0].Outcome, "Victory goes to Reds.")
}

func TestTheGiantsCloakIsOfferedOnlyToTheWarbandThatKilledIt(t *testing.T) {
	g := mists(t)
	g.meet("6 6")
	offered := func() (sides []string) {
		for _, o := range g.View().Prompt().Options {
			sides = slice.AppendNew(sides, g.Figure(o.ID).Side)
		}
		return sides
	}
	g.Do(table.ChangeHealth{Figure: "giant-1", By: -4})
	g.Answer("that wound=ulla", "that wound=ulla", "that wound=ulla", "that wound=lads", "Which Hero=")
	equal(t, "after a henchman's last blow", fmt.Sprint(offered()), "[reds]")
	g.Answer("cloak=")

	g.Do(table.AddEnemies{Profile: "giant"}, table.ChangeHealth{Figure: "giant-2", By: -4})
	g.Answer("that wound=pia", "that wound=pia", "that wound=pia", "that wound=", "Which Hero=")
	equal(t, "with no killer named", fmt.Sprint(offered()), "[reds blues]")
}
