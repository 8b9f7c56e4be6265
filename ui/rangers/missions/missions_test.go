package missions_test

import (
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
