package missions_test

import (
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/rangers/missions"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

func open(t *testing.T, item string, more ...campaign.Command) (*screentest.Host, *screentest.Player) {
	t.Helper()
	l := shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, camp.Recruit{Type: "archer", Name: "Tam", Option: "bow", Skill: "swim"})
	shelftest.Do(t, l, more...)
	host := screentest.NewHost(t, l)
	page := missions.New(host)
	player := host.Show(page)
	page.(screen.Visitor).Visit(item)
	host.Refresh()
	return host, player
}

func TestTheNextScenarioIsOnShowWithItsArithmetic(t *testing.T) {
	host, player := open(t, "", play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}, Diseased: []string{"Tam"}})
	player.Sees("The Infected Trees", "Sickening -3", "Page 95")
	player.Fits(screentest.ScreenSize)
	player.Shot("missions")
	player.Tap("Begin")
	shelftest.Same(t, "the page", host.Route.Page, screen.Table)
	shelftest.Same(t, "Tam's Health", shelftest.Must(host.Campaign().Runner().Game.Figure("Tam")).Health, 7)
}

func TestAScenarioOutOfOrderIsQueriedAndNotBarred(t *testing.T) {
	host, player := open(t, "swampland")
	player.Tap("Begin")
	player.Sees("The Broken Stairs comes first")
	player.Tap("Play it anyway")
	shelftest.Same(t, "the scenario", host.Campaign().Runner().Game.Scenario, "swampland")
}

func TestAScenarioOfOnesOwnGoesToTheTable(t *testing.T) {
	host, player := open(t, "/own")
	player.Fill(0, "The Old Mill")
	player.Fill(1, "Free the miller")
	player.Tap("Ogre")
	player.Shot("own-scenario")
	player.Tap("Begin")
	run := host.Campaign().Runner()
	shelftest.Same(t, "the enemy", run.Game.FigureByID("ogre-1").Name, "Ogre 1")
	shelftest.Same(t, "the objective", run.Tally().Unclaimed()[0].Label, "Free the miller")
}

func TestAnOpenChoiceIsSettledFromTheChecklist(t *testing.T) {
	host, player := open(t, "", camp.Recruit{Type: "knight", Name: "Corin"})
	player.Tap("Choose Corin's")
	player.Tap("Track")
	shelftest.Same(t, "choices still open", len(host.Campaign().Rangers().Camp.OpenChoices.All()), 0)
	player.Sees("The Deserted Village")
}

func onPaper(scenario string, notes ...int) play.Record {
	return play.Record{GameChoice: play.GameChoice{Scenario: scenario}, Notes: notes}
}

// follow is the window's part: it opens the route that the screen last asked for.
func follow(host *screentest.Host, page screen.Screen) {
	page.(screen.Visitor).Visit(host.Route.Item)
	host.Refresh()
}

// after shows the screen once the commands have been played, and their prompts resolved by hand.
func after(t *testing.T, commands ...campaign.Command) (*screentest.Host, *screentest.Player, screen.Screen) {
	l := shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}})
	for _, command := range commands {
		shelftest.Do(t, l, command)
		shelftest.SettleByHand(t, l)
	}
	host := screentest.NewHost(t, l)
	page := missions.New(host)
	return host, host.Show(page), page
}

func TestAFinishedMissionOpensAtItsRouteAndItsCluesCanBeWrittenOn(t *testing.T) {
	host, player, page := after(t, onPaper("the-courtyard", 649), table.Annotate{Note: 649, Remark: "Moved where?"},
		onPaper("the-herb-store"), play.Search{Room: "the-herb-store"}, onPaper("the-final-showdown", 851))
	player.Tap("Burning Light (done)")
	follow(host, page)
	player.Sees("Finished with game 3", "The final search: The Herb Store.", "Note 649", "Moved where?", "Never entered")
	player.Fits(screentest.ScreenSize)
	player.Shot("mission-log")
	player.Type("c")
	player.Sees("Room 1 of your route.")
	player.SeesNo("Make the final search")
	player.Tap("Pin note 649")
	shelftest.Same(t, "pinned", shelftest.Must(host.Ledger.MissionLogs())[0].Clues[0].Pinned, true)

	player.Tap("Play it again")
	follow(host, page)
	player.Sees("Choose your way in")
	player.SeesNo("Note 649")
}

func TestAnotherTabNamesTheMissionItWouldAbandonAndItsGamesStay(t *testing.T) {
	host, player, page := after(t, onPaper("the-deserted-village"))
	player.Tap("Burning Light")
	follow(host, page)
	player.Sees("Go on with The Missing")
	shelftest.Same(t, "ways to abandon", strings.Count(player.Text(), "Abandon"), strings.Count(player.Text(), "Abandon The Missing"))
	player.Tap("The Missing (under way)")
	follow(host, page)
	player.Tap("Abandon")
	player.Sees("Abandon The Missing?")
	player.Tap("Abandon it")
	follow(host, page)
	player.Sees("Cut short after game 1", "Game 1: The Deserted Village")
	player.Shot("mission-log-games")

	shelftest.Must(host.Ledger.Undo())
	host.Refresh()
	player.Sees("The Infected Trees (next)")
	player.SeesNo("Cut short")
}

func TestTheTabIsRememberedUntilPlayMovesOn(t *testing.T) {
	host, player, page := after(t)
	player.Tap("Burning Light")
	follow(host, page)
	host.Route.Item = ""
	follow(host, page)
	player.Sees("Choose your way in")
	shelftest.Do(t, host.Ledger, onPaper("the-deserted-village"))
	follow(host, page)
	player.Sees("The Infected Trees (next)")
}

func TestAskingForTheMapPutsTheWideJournalAway(t *testing.T) {
	host, player, page := after(t, onPaper("the-courtyard", 649))
	player.Tap("Library")
	player.Tap("Open wide")
	player.Tap("The map")
	follow(host, page)
	player.Sees("Where next?")
	player.SeesNo("Print the journal")
}

func TestTheGameOnTheTableIsNotCalledNext(t *testing.T) {
	_, player, _ := after(t, play.Begin{GameChoice: play.GameChoice{Scenario: "the-courtyard"}})
	player.Sees("The Courtyard (in play)")
}

func TestAFinishedMissionHasNoNextScenario(t *testing.T) {
	host, player, page := after(t, onPaper("the-deserted-village"), onPaper("the-infected-trees"))
	player.Tap("The Missing (done)")
	follow(host, page)
	player.Sees("The Deserted Village (play again)")
	player.SeesNo("(next)")
}

func TestTheOrdersGiveEachGroupOfMiniaturesALine(t *testing.T) {
	_, player := open(t, "burning-light")
	player.Tap("The orders")
	shelftest.Same(t, "the gnolls' own line", player.Reads("Gnolls: 2 fighters, 2 archers, 1 sergeant"), true)
}
