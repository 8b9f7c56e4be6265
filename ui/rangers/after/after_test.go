package after_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/bot"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/rangers/after"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

func form(t *testing.T, item string) (*screentest.Host, *screentest.Player) {
	t.Helper()
	host := screentest.NewHost(t, shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}},
		camp.Recruit{Type: "archer", Name: "Tam", Option: "bow"}, camp.Recruit{Type: "knight", Name: "Odo"}, camp.Recruit{Type: "recruit", Name: "Nell"}))
	page := after.New(host)
	player := host.Show(page)
	page.(screen.Visitor).Visit(item)
	host.Refresh()
	return host, player
}

func TestAGameOnPaperIsWalkedThroughToItsSummary(t *testing.T) {
	host, player := form(t, screen.ItemRecord)
	player.Fill(0, "The Old Mill")
	player.Tap("Troll")
	player.Tap("Troll")
	player.Fill(2, " 14 ")
	player.TapNth("Downed", 0)
	player.TapNth("Downed", 1)
	player.TapNth("Treasure", 2)
	player.TapNth("Treasure", 3)
	player.Sees("30 XP")
	player.Shot("record")
	player.Tap("Record the game")

	roll := func(face string) {
		player.Type(face)
		player.Press(fyne.KeyReturn)
	}
	player.Sees("Does Mira survive?")
	roll("8")
	player.Tap("Add 1 for 9")
	roll("4")
	roll("6")
	roll("1")
	player.Tap("Mira: 10 XP")
	roll("17")
	roll("6")
	player.Tap("Mira")
	player.Sees("Game 1: The Old Mill", "Crushed Arm", "Greyleaf Cloak")
	player.Shot("summary")
	shelftest.Same(t, "XP", host.Campaign().Rangers().Company.Rangers()[0].XP, 16+14+10)
}

func TestASlipInTheFormIsNamedAndLosesNothing(t *testing.T) {
	host, player := form(t, screen.ItemRecord+"/the-deserted-village")
	player.Tap("Zombie")
	player.Fill(0, "ten")
	player.Tap("Record the game")
	player.Sees("whole number", "2 XP")
	player.Shot("record-scenario")
	shelftest.Same(t, "a game was begun", host.Campaign().Runner().Game != nil, false)
}

func TestTheFormShowsWhatTheNotesPayAsTheyAreTyped(t *testing.T) {
	host, player := form(t, screen.ItemRecord+"/the-ruined-chapel")
	player.Tap("Ghoul")
	player.Tap("Ghoul")
	player.Fill(0, "199, 567, 79")
	player.Sees("leads to note 79", "6 XP")
	player.Fill(0, "199, 567, 792, 818")
	player.Sees("26 XP", "The stars read +8")
	player.Shot("record-chapel")
	player.Tap("Record the game")
	for prompt := host.View().Prompt(); prompt != nil; prompt = host.View().Prompt() {
		if err := host.Do(bot.Plainest(prompt)); err != nil {
			t.Fatal(err)
		}
	}
	shelftest.Same(t, "XP", host.Campaign().Rangers().Company.Rangers()[0].XP, 26)
}

func TestInAMissionTheFormOpensAtItsNextScenarioAndTakesWhatWasSpent(t *testing.T) {
	host := screentest.NewHost(t, shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira", Spells: []string{"heal"}}},
		camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "potion-of-healing"}}, play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}}))
	page := after.New(host)
	player := host.Show(page)
	page.(screen.Visitor).Visit(screen.ItemRecord)
	host.Refresh()
	player.Sees("The Infected Trees, on paper", "A game of my own instead")
	player.Tap("Potion of Healing")
	player.Tap("Heal")
	player.Shot("record-spent")
	player.Tap("Record the game")
	shelftest.Same(t, "items left", len(host.Campaign().Rangers().Company.Rangers()[0].Items), 0)
}

func TestAScenarioOfYourOwnIsRecordedByTheLinesOfItsAid(t *testing.T) {
	host, player := form(t, screen.RouteToRecord(play.Begin{
		GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"zombie": 3}, Objectives: []play.Objective{{Label: "Free the miller", XP: 9}},
	}).Item)
	player.Tap("Zombie")
	player.Tap("Free the miller")
	player.Sees("11 XP")
	player.Tap("Record the game")
	shelftest.Same(t, "XP", host.Campaign().Rangers().Company.Rangers()[0].XP, 2+9)
}

func TestWhatCanBeSpentIsNamedInFullInANarrowWindow(t *testing.T) {
	host := screentest.NewHost(t, shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira", Spells: []string{"heal"}}},
		camp.AddItem{To: "Mira", PaperItem: company.PaperItem{Item: "hand-weapon-magic"}}))
	page := after.New(host)
	player := host.Show(page)
	page.(screen.Visitor).Visit(screen.ItemRecord)
	host.Refresh()
	player.Window().Resize(fyne.NewSize(1060, 600))
	shelftest.Same(t, "unspent", player.Reads("Hand Weapon, Magic"), true)
	player.Tap("Hand Weapon, Magic")
	shelftest.Same(t, "with a use spent", player.Reads("Hand Weapon, Magic"), true)
}
