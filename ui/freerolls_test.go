package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
)

func withMira(t *testing.T, playing bool) *sitting {
	s := sit(t, empty(t))
	commands := []campaign.Command{
		camp.CreateRanger{Build: catalog.Build{Name: "Mira", Items: []string{"hand-weapon"}}},
		camp.Recruit{Ranger: "Mira", Type: "archer", Name: "Tam"},
	}
	if playing {
		commands = append(commands, play.Begin{GameChoice: play.GameChoice{Title: "From the book"}, Enemies: map[string]int{"zombie": 2}})
	}
	for _, command := range commands {
		if err := s.Do(command); err != nil {
			t.Fatal(err)
		}
	}
	if playing {
		s.Go(screen.Route{Page: screen.Table})
	}
	return s
}

func TestWill12IsRolledFromTheKeyAndShowsItsOdds(t *testing.T) {
	s := withMira(t, true)
	s.Type("r")
	s.Tap("Target 12")
	s.Sees("+4 · 65%")
	s.Shot("free-stat")
	s.Tap("Mira")
	s.Tap("8")
	s.Sees("= 12", "passes")
}

func TestDiceAreTypedAsSoonAsFreeRollsOpen(t *testing.T) {
	s := withMira(t, false)
	s.Type("r1000000d1000000")
	s.Press(fyne.KeyReturn)
	s.Sees("A roll takes from 1 to 20 dice.")
	s.Press(fyne.KeyEscape)
	s.Type("r2d6+1")
	s.Sees("2d6+1 gives 3 to 13.")
	s.Shot("free-dice")
	s.Press(fyne.KeyReturn)
	s.Type("43")
	s.Press(fyne.KeyReturn)
	s.Sees("4 + 3 + 1 = 8")
}

func TestAConditionIsDraftedThroughOtherRollsAndShowsOnItsTile(t *testing.T) {
	s := withMira(t, true)
	s.Tap("Free rolls")
	s.Tap("Condition")
	s.Type("Cursed")
	for _, spot := range []string{"Will -", "Will -", "Mira", "Turns +", "At random", "Edge"} {
		s.Tap(spot)
	}
	s.Press(fyne.KeyReturn)
	s.Sees("Random edge,")
	s.Type("r")
	s.Tap("Condition")
	s.Sees("-2 Will", "Your draft")
	s.Shot("free-condition")
	s.Tap("Lay it on")
	s.Sees("Cursed")
	s.Type("r12")
	s.Sees("+2 · 55%")
	s.Tap("Condition")
	s.Tap("Lift")
	s.SeesNo("In force")
}

func TestADeckStaysShuffledThroughUndoAndARestart(t *testing.T) {
	s := withMira(t, true)
	s.Type("r")
	for _, spot := range []string{"Cards", "Red", "Black King", "Shuffle 14 cards", "Draw from Events", "Draw for me"} {
		s.Tap(spot)
	}
	first := s.View().Free().Decks[0].Drawn[0]
	s.undo()
	s.undo()
	s = sit(t, s.folder)
	s.Type("rd6")
	s.Press(fyne.KeyReturn, fyne.KeyReturn)
	s.Type("r")
	for _, spot := range []string{"Cards", "Draw from Events", "Draw for me"} {
		s.Tap(spot)
	}
	s.Sees("Events: " + first.Name())
}

func TestAnAttackATimerAndTreasureByMouse(t *testing.T) {
	s := withMira(t, true)
	s.Type("r")
	s.Tap("Timer")
	s.Type("The roof falls")
	for _, spot := range []string{"Turns 1", "Start the timer", "End turn"} {
		s.Tap(spot)
	}
	s.Sees("Time is up", "The roof falls")
	for _, spot := range []string{"Continue", "Free rolls", "Treasure", "Herbs and Potions", "Roll for me", "Leave it", "Free rolls", "Attack", "Bonus 4", "Zombie 2"} {
		s.Tap(spot)
	}
	s.Sees("A +4 attack on Zombie 2")
}

func TestOtherGamesRollFreelyToo(t *testing.T) {
	folder := shelftest.Folder(t)
	shelftest.Campaign(t, folder, "Fog", "lost-in-the-fog")
	s := sit(t, folder)
	s.Type("r")
	s.SeesNo("Stat or skill", "Treasure")
	s.Tap("d10")
	s.Tap("7")
	s.Sees("Rolled d10: 7.")
}
