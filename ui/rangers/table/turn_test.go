package table_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	tablescreen "rangerbook/ui/rangers/table"
	"rangerbook/ui/screen/screentest"
)

func TestTheCreaturePhaseIsWalkedByMouse(t *testing.T) {
	host, player := skirmish(t, table.Contact{Figure: "Tam", With: "Gnoll Fighter 1"})
	player.Sees("2 companions within 3\" may act with Mira")
	player.Tap("Next phase")
	player.Sees("1 of 2", "It fights Tam.", "Roll them all")
	player.Tap("Fight Tam")
	player.Tap("Tam rolls 12")
	player.Tap("Gnoll Fighter 1 rolls 2")
	player.Sees("Tam has beaten Gnoll Fighter 1", "2 of 2", "Hero in sight?")
	player.Shot("turn-walk")
	player.Tap("Push back")
	shelftest.Same(t, "combats", len(host.Campaign().Runner().Game.Combats), 0)
	player.Tap("Tam")
	player.Tap("Tam rolls 2")
	player.Tap("Gnoll Fighter 2 rolls 12")
	shelftest.Same(t, "Tam's Health", health(host, "Tam"), 7)
	player.Sees("No creature is left to act", "Free the miller")
}

func TestTheCreaturePhaseIsWalkedByKeyboardAndUndone(t *testing.T) {
	host, player := skirmish(t, table.Contact{Figure: "Tam", With: "Gnoll Fighter 2"})
	player.Type("nw")
	player.Sees("2 of 2", "It fights Tam.")
	player.Type("q")
	player.Sees("No creature is left to act")
	shelftest.Must(host.Ledger.Undo())
	host.Refresh()
	player.Sees("2 of 2", "It fights Tam.")
	shelftest.Same(t, "Health in all", health(host, "Tam")+health(host, "Gnoll Fighter 2"), 20)
}

func TestCombatsAreMadeAndBrokenInAFiguresMenu(t *testing.T) {
	host, player := skirmish(t)
	for _, want := range []int{1, 0} {
		player.Tap("Gnoll Fighter 1 Health")
		player.Sees("IN COMBAT WITH")
		player.Tap("Tam")
		shelftest.Same(t, "combats", len(host.Campaign().Runner().Game.Combats), want)
	}
}

func TestTheActingCreaturesCardStaysWholeOnAFullTable(t *testing.T) {
	_, player := fullTable(t, laptop)
	player.Tap("Next phase")
	for range 11 {
		done := player.Find("Done", 0)
		if shown := player.Places()[done].Area.Dy(); shown < int(player.Spots()[done].Box.H)-1 {
			t.Fatalf("Done is cut to %d pixels", shown)
		}
		if _, scrolls := tilesUnder(player.Window().Content(), nil); scrolls {
			t.Fatal("the card makes the tiles scroll")
		}
		player.Tap("Done")
	}
	player.Sees("12 of 12")
	player.Shot("turn-full")
	player.Tap("Mira Health")
	player.Shot("turn-menu")
	player.Fits(laptop)
}

func TestAResultAPushBackAndTheNextCreatureShareTheColumn(t *testing.T) {
	host, player := fullTable(t, laptop)
	player.Tap("Next phase", "Done", "Done", "Brannoc")
	player.SeesNo("3 of 12")
	player.Type("12 2")
	player.Press(fyne.KeyReturn)
	player.Shot("turn-crowded")
	below := 0
	for _, name := range []string{"Again", "Push back", "Done"} {
		area := areaOf(player, name)
		if area.Min.Y < below || area.Dy() < int(player.Spots()[player.Find(name, 0)].Box.H)-1 {
			t.Errorf("%s is cut or covered: %v", name, area)
		}
		below = area.Max.Y
	}
	for host.View().Table().Walk.Figure != "gnoll-fighter-2" {
		player.Tap("Done")
	}
	player.Sees("of 12 · Red")
}

func TestAResultAQuestionAndTheNextCreatureShareTheColumn(t *testing.T) {
	l := twoBands(t, play.Begin{GameChoice: play.GameChoice{Scenario: "tor-varden-the-upper-level", Anyway: true}})
	shelftest.Do(t, l, table.EndTurn{})
	host := screentest.NewHost(t, l)
	player := host.Show(tablescreen.New(host))
	player.Window().Resize(laptop)
	player.Tap("Next phase", "Done", "Mira", "Mira rolls 2", "Gnoll Fighter 1 rolls 15")
	player.Shot("turn-asked")
	for _, words := range []string{"Gnoll Fighter 1 wins: 6 damage", "Mira has 12 Health left.", "Acrobatics 5+, or fall.", "Done"} {
		if !strings.Contains(inView(player), words) {
			t.Errorf("%q is out of sight", words)
		}
	}
}

func TestTheActingCreatureIsBroughtIntoView(t *testing.T) {
	host, player := skirmish(t, table.AddEnemies{Profile: "zombie", Count: 24}, table.AddEnemies{Profile: "ogre"})
	player.Window().Resize(laptop)
	player.Tap("Next phase")
	for range 2 {
		name := host.View().Table().Piece(host.View().Table().Walk.Figure).Name
		shelftest.Same(t, name+" is in view", areaOf(player, name+" Health").Dy() > 15, true)
		player.Tap("Done")
	}
}

func TestAResultIsPutAwayOnceTheStoryMovesOn(t *testing.T) {
	host, player := brawl(t, nil)
	player.Tap("Mira", "Zombie 1", "Mira rolls 2", "Zombie 1 rolls 7", "Tick Tam")
	player.Sees("7 Score -10 Armour 0 Damage", "Zombie 1 wins: no damage")
	shelftest.OK(t, host.Do(table.ChangeHealth{Figure: "Mira", By: -1}))
	player.SeesNo("Zombie 1 wins: no damage")
}
