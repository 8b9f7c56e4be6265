package table_test

import (
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"rangerbook/core/campaign"
	"rangerbook/core/free"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	tablescreen "rangerbook/ui/rangers/table"
	"rangerbook/ui/screen/screentest"
)

// click goes through the toolkit's own search for what is under the pointer.
func click(player *screentest.Player, area image.Rectangle) {
	middle := area.Min.Add(area.Max).Div(2)
	test.TapCanvas(player.Window().Canvas(), fyne.NewPos(float32(middle.X), float32(middle.Y)))
}

func written(t *testing.T, player *screentest.Player, words string) image.Rectangle {
	t.Helper()
	for _, line := range player.Letterings() {
		if strings.HasPrefix(line.Name, words) {
			return line.Area
		}
	}
	t.Fatalf("%q is not in view", words)
	return image.Rectangle{}
}

func TestStoryThatIsScrolledAwayTakesNoClickFromTheFight(t *testing.T) {
	host, player := skirmish(t, table.ChangeHealth{Figure: "Tam", By: -8}, table.EndTurn{})
	for range 16 { // each line moves "Earlier turns" further up behind the panel
		shelftest.OK(t, host.Do(campaign.Note{Text: "Rain."}))
		player.Tap("Mira", "Gnoll Fighter 1")
		panel := written(t, player, "Mira fights")
		for y := panel.Max.Y + 110; y < written(t, player, "Support").Min.Y-8; y += 12 {
			click(player, image.Rect(panel.Min.X+40, y, panel.Min.X+40, y))
		}
		player.SeesNo("Tam takes 8")
		player.Tap("Close the fight")
	}
}

func TestAPlainStatIsPartOfItsTileAndSoIsAllOfAnAnswer(t *testing.T) {
	host, player := skirmish(t, table.ChangeHealth{Figure: "Mira", By: -8})
	click(player, written(t, player, "+4")) // her Will
	player.Sees("Now click whom Mira attacks")
	player.Tap("Heal", "Use it")
	click(player, areaOf(player, "Mira Armour"))
	shelftest.Same(t, "Mira's Health", health(host, "Mira"), 15)
	shelftest.Same(t, "the step", host.Ledger.UndoLabel(), "Heal Mira")
}

func TestAnAttackerIsLetGoWhenPlayMovesOn(t *testing.T) {
	_, player := skirmish(t, table.SetStatus{Status: "heavy-rain"})
	player.Tap("Tam")
	player.Sees("Now click whom Tam")
	player.Type("e")
	player.SeesNo("Now click whom")
	player.Tap("Tam")
	player.Tap("Tick Mira")
	player.Tap("Mira", "Gnoll Fighter 1")
	player.Sees("Mira fights Gnoll Fighter 1")
}

func TestTilesStayPutWhenATimerRunsOut(t *testing.T) {
	host, player := skirmish(t)
	for _, label := range []string{"The fire spreads to the briars by the stream", "The old mill wheel breaks loose from its axle"} {
		shelftest.OK(t, host.Do(free.SetTimer{Name: label, Turns: 1}))
	}
	before := areaOf(player, "Mira")
	player.Type("e")
	player.Tap("Continue", "Continue")
	player.Sees("Turn 2 of 2")
	shelftest.Same(t, "Mira's place", areaOf(player, "Mira"), before)
}

func TestTheFightNamesALabelAndPoisonAndAsksForAMissingDie(t *testing.T) {
	_, player := skirmish(t, table.AddEnemies{Profile: "giant-spider", Count: 2}, table.Mark{Figure: "Giant Spider 2", Colour: "red", Label: "hairy"})
	player.Sees("Place Giant Spiders 1 and 2.")
	player.Tap("Tam", "Giant Spider 2", "Fight")
	shelftest.Same(t, "labels on show", strings.Count(player.Text(), "Red, hairy"), 2)
	player.Shot("fight-label")
	player.Type("3")
	player.Tap("Use my dice")
	player.Sees("A die is missing")
	player.Press(fyne.KeyEscape)
	player.Type("15")
	player.Press(fyne.KeyReturn)
	player.Sees("Tam has 6 Health left", "Tam is poisoned.")
}

func TestAResumedGameOpensAtItsLatestLine(t *testing.T) {
	l := shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira", Items: []string{"hand-weapon"}}},
		play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	shelftest.Settle(t, l)
	for _, zombie := range []string{"Zombie 1", "Zombie 2", "Zombie 3"} {
		shelftest.Do(t, l, play.Attack{Attacker: "Mira", Target: zombie, Dice: []int{19, 1}})
	}
	host := screentest.NewHost(t, l)
	written(t, host.Show(tablescreen.New(host)), "Zombie 3 is killed")
}

func TestThoseWhoJoinLateFillBothLanes(t *testing.T) {
	l := shelftest.Rangers(t, camp.CreateRanger{Build: catalog.Build{Name: "Mira"}}, camp.Recruit{Type: "hound", Name: "Pip"},
		play.Begin{GameChoice: play.GameChoice{Scenario: "the-infected-trees", Anyway: true}})
	shelftest.Settle(t, l)
	for range 2 {
		shelftest.Do(t, l, table.Attempt{Action: "cocoon", Figure: "Mira"})
		shelftest.Do(t, l, table.Answer{Frame: l.View().Prompt().Frame, Dice: []int{10}})
	}
	host := screentest.NewHost(t, l)
	player := host.Show(tablescreen.New(host))
	shelftest.Same(t, "the first survivor's lane", areaOf(player, "Survivor Health").Max.X, areaOf(player, "Pip Health").Max.X)
	shelftest.Same(t, "the second's", areaOf(player, "Survivor 2 Health").Max.X, areaOf(player, "Mira Health").Max.X)
}
