package missions_test

import (
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/patrol"
	"rangerbook/core/rangers/aftermath"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence/shelftest"
	"rangerbook/resources"
	"rangerbook/ui/rangers/missions"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

func generated(seed int, without ...string) patrol.Patrol {
	return shelftest.Must(shelftest.Must(resources.Patrols()).Generate(patrol.Request{Seed: seed, Rangers: 1, Without: without}))
}

// reopen is a later visit, with nothing kept but the campaign and the settings.
func reopen(host *screentest.Host, item string) *screentest.Player {
	page := missions.New(host)
	player := host.Show(page)
	page.(screen.Visitor).Visit(item)
	host.Refresh()
	return player
}

func recordGame(t *testing.T, host *screentest.Host, scenario string) {
	shelftest.Do(t, host.Ledger, play.Record{GameChoice: play.GameChoice{Scenario: scenario}})
	shelftest.Settle(t, host.Ledger)
}

func TestOneClickMakesAPatrolAndAnotherTakesIt(t *testing.T) {
	host, player := open(t, "")
	player.Tap("New patrol")
	player = reopen(host, host.Route.Item)
	made := generated(shelftest.Must(strconv.Atoi(player.Fields()[0].Text)))
	player.Sees(made.Title, "for 1 ranger of level 0", made.Stops[0].Place)
	steps := host.Ledger.Position()
	player.Fill(0, "9")
	player.Fits(screentest.ScreenSize)
	player.Shot("patrol")
	player.SeesNo("Black frost", "A storm is coming", "You learn") // its twists and secret awards
	shelftest.Same(t, "the steps taken by looking", host.Ledger.Position(), steps)

	player = reopen(host, "/patrol")
	player.Press(fyne.KeyReturn)
	shelftest.Same(t, "the route", host.Route.Item, "patrol-9")
	player = reopen(host, host.Route.Item)
	player.Sees(generated(9).Stops[0].Title)
	player.Shot("patrol-taken")
	player.Tap("Begin")
	shelftest.Same(t, "the scenario", host.Campaign().Runner().Game.Scenario, "patrol-9-1")
}

func TestABadNumberBlocksThePatrolAndSaysWhy(t *testing.T) {
	host, player := open(t, "/patrol")
	player.Fill(0, "ghouls")
	player.Sees("a whole number from 0 to 999999")
	player.Tap("Take this patrol")
	shelftest.Same(t, "the packs", len(host.Campaign().State.Packs), 0)
}

func TestCreaturesLeftOutAreRemembered(t *testing.T) {
	host, player := open(t, "/patrol")
	player.Fill(0, "1")
	player.Sees("giant spiders")
	player.Tap("Leave out creatures")
	player.Tap("Giant Spider")
	player.Shot("patrol-creatures")
	player.Press(fyne.KeyEscape)

	player = reopen(host, "/patrol")
	player.Sees("Left out: Giant Spider.", generated(1, "giant-spider").Miniatures[0])
	player.SeesNo("giant spiders")
	player.Tap("Save as a zip")
	shelftest.Same(t, "the pack saved", host.Saved.Digest(), generated(1, "giant-spider").Files.Digest())
}

func TestAPatrolUnderWayIsNotReplaced(t *testing.T) {
	host, _ := open(t, "")
	host.Install(generated(9).Files)
	recordGame(t, host, "patrol-9-1")
	player := reopen(host, "/patrol")
	player.Tap("Take this patrol")
	player.Sees("still out on " + generated(9).Title)
	player.Press(fyne.KeyEscape)

	shelftest.Do(t, host.Ledger, aftermath.AbandonMission{})
	player = reopen(host, "/patrol")
	player.Fill(0, "2")
	player.Tap("Take this patrol")
	shelftest.Same(t, "the new patrol is in", host.View().Uses(generated(2).Files), true)
}

func TestManyPatrolsLeaveOnePackAndOneTab(t *testing.T) {
	host, _ := open(t, "")
	tabs := len(host.View().Missions())
	const many = 12
	for seed := range many {
		step := shelftest.Must(host.Ledger.Install(generated(seed).Files))
		shelftest.Same(t, "what was kept of the last patrol", step.Notice, "")
		for i := range generated(seed).Stops {
			recordGame(t, host, generated(seed).Mission+"-"+strconv.Itoa(i+1))
		}
	}
	shelftest.Same(t, "the packs", len(host.Campaign().State.Packs), 1)
	shelftest.Same(t, "the tabs", len(host.View().Missions()), tabs+1)
	player := reopen(host, "/patrol")
	player.Sees("PATROLS BEHIND YOU", generated(many-2).Title)
	shelftest.Same(t, "the patrols listed", strings.Count(player.Text(), "Finished with game"), 5)
	player.Shot("patrols-behind")
}

func TestAPatrolOpensInTheWorkshopWhileAnotherIsUnderWay(t *testing.T) {
	host, _ := open(t, "/patrol")
	seed := 1
	for len(generated(seed).Stops) < 2 {
		seed++
	}
	host.Install(generated(seed).Files)
	recordGame(t, host, generated(seed).Mission+"-1")
	revision, player := host.Ledger.Revision(), reopen(host, "/patrol")
	player.Fill(0, "4821")
	player.Tap("Open in the Workshop")
	copied := shelftest.Must(host.Workshop().List())[0]
	shelftest.Same(t, "the route", host.Route, screen.ToDraft(copied.ID))
	shelftest.Same(t, "the copy", copied.Title, generated(4821).Title+" (copy)")
	shelftest.Same(t, "the campaign's revision", host.Ledger.Revision(), revision)
}

func TestTheMissionInAPatrolsWayCanBeGivenUpFromThePatrol(t *testing.T) {
	host, _ := open(t, "")
	recordGame(t, host, "the-deserted-village")
	player := reopen(host, "/patrol")
	player.Fill(0, "9")
	player.Sees("The Missing is under way. The patrol will wait")
	player.Tap("Take this patrol")
	player = reopen(host, host.Route.Item)
	player.Tap("Go on with The Missing")
	shelftest.Same(t, "the route", host.Route.Item, "the-missing")
	player = reopen(host, "patrol-9")
	player.Tap("Abandon The Missing", "Abandon it", "Begin")
	shelftest.Same(t, "the scenario", host.Campaign().Runner().Game.Scenario, "patrol-9-1")
}
