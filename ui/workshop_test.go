package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/persistence/shelftest"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

// enters types into the last field on show, and presses Enter.
func (s *sitting) enters(lines ...string) {
	for _, line := range lines {
		s.Fill(len(s.Fields())-1, line)
		s.Press(fyne.KeyReturn)
	}
}

func atTheBench(t *testing.T) *sitting {
	s := sit(t, inCamp.folder(t))
	s.Tap("Workshop")
	s.Shot("workshop-empty")
	s.enters("The Tithe Barn")
	return s
}

func TestAMissionIsEnteredInTheWorkshopAndPlayed(t *testing.T) {
	s := atTheBench(t)
	s.Fill(1, "The harvest is in, and something has come in with it.")
	s.Fill(len(s.Fields())-2, "The Loft")
	s.Press(fyne.KeyReturn)
	s.Sees("2 The Loft")
	s.clicks("everybody heals fully|each hero regains")
	s.Shot("workshop-mission")

	s.Tap("Scenario 1")
	s.Fill(0, "The Yard")
	s.Tap("A turn limit -")
	s.Sees("Undo: Change “It lasts 8 turns”")
	s.enters("Mud: the whole yard is rough ground.")
	s.Shot("workshop-story")

	s.clicks("Set-up|An enemy|Giant Rat|How many +|How many +")
	s.Sees("Place 3 Giant Rats")
	s.Shot("workshop-set-up")

	s.Tap("Deck")
	fyne.CurrentApp().Clipboard().SetContent("Red Ace\tThe thatch moves\tRats pour off the roof, 3\" from the door, and more are coming.\r\nRed 2\tDust fills the air.\r\n")
	s.clicks("Paste rows|What happens|Giant Rat|the place described|a random edge")
	s.TapNth("What happens", 1)
	s.clicks("A stat or skill roll")
	s.TapNth("add", 1)
	s.Tap("A condition")
	s.Sees("1 to mend", "Deck (!)", "Fill in the blank.", "Undo: Add “A condition”")
	s.Shot("workshop-deck")
	s.clicks("choose…|Stunned")
	s.Sees("Ready to play", "Every hero rolls Will", "Undo: Choose “Stunned”")

	s.clicks("Clues|Add a clue table")
	for _, row := range []string{"A dropped lantern.", "A nest: three rats.", "The reeve's purse."} {
		s.Fill(0, row)
		s.Press(fyne.KeyReturn)
	}
	s.Sees("15–20")
	s.Shot("workshop-clues")
	s.Tap("XP")
	s.enters("+4 for each sack saved")
	s.Shot("workshop-xp")
	s.Tap("Timed")
	s.enters("Turn 3: the door gives way")
	s.Shot("workshop-timed")
	s.clicks("Creature, item…|New creature")
	s.Type("Rat King")
	s.Tap("Fight +")
	s.Sees("Undo: Change Fight")
	s.Shot("workshop-creature")
	s.Fits(screentest.ScreenSize)

	s.clicks("Use in this campaign|Begin")
	s.Sees("The Yard", "Giant Rats 1, 2 and 3")
}

func TestALineOfXPThatNothingEarnsIsAButtonAtTheTable(t *testing.T) {
	s := atTheBench(t)
	s.clicks("Scenario 1|XP")
	s.enters("+15 if the bell is silenced", "+8 if the hut is opened")
	s.Tap("To try")
	s.enters("Force the door")
	s.clicks("What happens|If the hut is opened|What happens")
	s.Type("2 zombies")
	s.Press(fyne.KeyReturn)
	s.Sees("Place 2 Zombies")
	s.clicks("Use in this campaign|Begin")
	s.SeesNo("If the hut is opened")
	s.Tap("If the bell is silenced")
	s.Sees("15 XP so far")
}

func TestTheCardsToPullAreInOrder(t *testing.T) {
	s := atTheBench(t)
	s.clicks("Scenario 1|Deck")
	s.enters("Black 2: Rain.", "Red King: Wind.", "Red 10: Hail.", "Red Ace: Snow.", "Red 2: Sleet.")
	s.Tap("Use in this campaign")
	s.Sees("Red Ace, Red 2, Red 10, Red King,", "Black 2")
}

func TestACreatureThatIsOneOfAKindHasNoNumber(t *testing.T) {
	s := atTheBench(t)
	s.clicks("Creature, item…|New creature")
	s.Type("Old Smoke")
	s.Sees("Undo: Type in “Name”")
	s.clicks("One of a kind|Scenario 1|Set-up|An enemy|Old Smoke|Use in this campaign|Begin")
	s.Sees("Place Old Smoke.")
}

func TestACreaturesOwnRuleIsOnItsCard(t *testing.T) {
	s := atTheBench(t)
	s.clicks("Creature, item…|New creature")
	s.Type("Brine Wight")
	s.Fill(1, "It cannot leave the water.")
	s.clicks("Scenario 1|Set-up|An enemy|Brine Wight|Use in this campaign|Begin")
	s.Sees("It cannot leave the water.")
}

func TestUndoInTheWorkshopLeavesTheCampaignAloneAndOutlivesARestart(t *testing.T) {
	s := atTheBench(t)
	steps := s.ledger.Position()
	s.clicks("Scenario 1|Deck")
	s.enters("Rain.", "Wind.")
	s.Tap("Wind.")
	s.Type(" And hail.")
	s.escape()
	s.Fill(0, "Half a th")
	s.Wait()

	s = s.killed()
	s.clicks("Workshop|The Tithe Barn|Undo: Type in “Text”")
	s.Sees("Red 2", "Wind.")
	s.SeesNo("hail")
	shelftest.Same(t, "the row in hand", s.Fields()[0].Text, "Half a th")
	s.menu("Undo")
	s.SeesNo("Red 2")
	s.menu("Redo")
	s.menu("Redo")
	s.Sees("Wind. And hail.")
	shelftest.Same(t, "the campaign's steps", s.ledger.Position(), steps)

	s.clicks("Delete this mission")
	s.Sees("Nothing on the bench yet")
	s.clicks("The Tithe Barn|The Tithe Barn|Scenario 1|Deck")
	s.Sees("Wind. And hail.")
}

func TestAGameInProgressKeepsTheVersionThatItBeganWith(t *testing.T) {
	s := atTheBench(t)
	s.clicks("Use in this campaign|Begin|Workshop|Scenario 1")
	s.Fill(0, "The Yard")
	s.Tap("Use in this campaign")
	s.Sees("It keeps the version that it began with")
	s.escape()
	s.Tap("Table")
	s.Sees("Scenario 1")
	s.SeesNo("The Yard")
}

func TestAnInstalledPackAndAPlayedScenarioOpenAsCopies(t *testing.T) {
	s := atWithyFord(t)
	s.clicks("Workshop|The Miller's Bell|Withy Ford|To try")
	s.Sees("The Miller's Bell (copy)", "Ready to play", "Close the sluice", "Carry out Drain the pit")
	s.Shot("workshop-to-try")
	s.Tap("Mire Eel")
	s.Sees("A kill is worth 2 XP")
	s.SeesNo("cannot") // a campaign's own could not be a quest item, as the Eel Gaff is
	s.Tap("All missions")
	s.SeesNo("The Deserted Village")

	s = sit(t, played(t, oneGame))
	s.clicks("Workshop|The Deserted Village|Deck")
	s.Sees("Ready to play", "Place 4 Zombies")
	s.Go(screen.Route{Page: screen.Workshop, Item: screen.ItemPack + "gone"})
	if !strings.Contains(s.Text(), "no such pack") {
		t.Error("a pack that is not installed is not refused")
	}
}

// BenchmarkWorkshopKey is one letter typed in a card of a full deck, with the whole page laid out again.
func BenchmarkWorkshopKey(b *testing.B) {
	s := sit(b, inCamp.folder(b))
	s.Go(screen.Route{Page: screen.Workshop, Item: screen.ItemScenario + "the-deserted-village"})
	s.clicks("Deck|Text…")
	field := s.Fields()[0]
	for i := 0; b.Loop(); i++ {
		field.OnChanged(strings.Repeat("a ", i%40) + "b")
	}
}

func TestARowThatWasLeftHalfTypedIsThereOnComingBack(t *testing.T) {
	s := atTheBench(t)
	s.clicks("Scenario 1|XP")
	s.Fill(0, "+8 for the bell")
	s.clicks("Deck|XP")
	s.Sees("Your draft is as you left it.")
	s.clicks("Deck|XP|Add")
	s.Sees("The bell", "Undo: Add “+8 for the bell”")
}

func TestANewTableTakesTypingAtOnce(t *testing.T) {
	s := atTheBench(t)
	s.clicks("Scenario 1|Clues|Add a clue table")
	s.Type("A dropped lantern.")
	s.Press(fyne.KeyReturn)
	s.Sees("Undo: Add “A dropped lantern”", "Ready to play")
}

func TestAMissionWithNoOrdersOffersNone(t *testing.T) {
	s := atTheBench(t)
	s.Tap("Use in this campaign")
	s.Sees("Before you begin")
	s.SeesNo("The orders")
}
