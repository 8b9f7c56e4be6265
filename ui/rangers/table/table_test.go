package table_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	tablescreen "rangerbook/ui/rangers/table"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

func skirmish(t *testing.T, more ...campaign.Command) (*screentest.Host, *screentest.Player) {
	t.Helper()
	mira := catalog.Build{Name: "Mira", Abilities: []string{"parry"}, Spells: []string{"heal"}, Items: []string{"hand-weapon", "light-armour"}}
	l := shelftest.Rangers(t, camp.CreateRanger{Build: mira}, camp.Recruit{Type: "archer", Name: "Tam", Option: "bow"},
		play.Begin{
			GameChoice: play.GameChoice{Title: "The Old Mill"}, Turns: 2, Enemies: map[string]int{"gnoll-fighter": 2},
			Objectives: []play.Objective{{Label: "Free the miller", XP: 10}},
		})
	shelftest.Do(t, l, more...)
	host := screentest.NewHost(t, l)
	return host, host.Show(tablescreen.New(host))
}

func health(host *screentest.Host, name string) int {
	f, _ := host.Campaign().Runner().Game.Figure(name)
	return f.Health
}

func TestDamageTakesTwoClicksAndAKillBooksItsXP(t *testing.T) {
	host, player := skirmish(t)
	player.Tap("Mira Health")
	player.Tap("-7")
	shelftest.Same(t, "Mira's Health", health(host, "Mira"), 11)
	player.Tap("Gnoll Fighter 2 Health")
	player.Tap("-10")
	player.Sees("3 XP", "1 off the table")
}

func TestUndoTakesBackOnlyTheLastChangeAndASpellWithIt(t *testing.T) {
	host, player := skirmish(t, table.ChangeHealth{Figure: "Tam", By: -8})
	player.Tap("Heal")
	player.Type("12")
	shelftest.Same(t, "healed", health(host, "Tam"), 7)
	shelftest.Must(host.Ledger.Undo())
	shelftest.Must(host.Ledger.Undo())
	host.Refresh()
	shelftest.Same(t, "after undo", health(host, "Tam"), 2)
	player.Tap("Heal")
	player.Tap("Use it")
	player.Sees("Heal whom")
}

func TestAQuietTurnIsOneKeyAndTheEndLeadsOn(t *testing.T) {
	host, player := skirmish(t)
	player.Tap("Free the miller")
	player.Type("e")
	player.Sees("Turn 2 of 2", "10 XP")
	player.Type("e1")
	shelftest.Same(t, "the page", host.Route.Page, screen.After)
}

func TestACrowdWithLongNamesFitsTheSmallestWindow(t *testing.T) {
	_, player := skirmish(t, table.AddEnemies{Profile: "skeletal-knight", Count: 23},
		camp.Rename{Hero: "Tam", Name: strings.Repeat("Tamsin ", 28)})
	player.Sees("23 Skel", "Tamsin")
	player.Fits(screentest.ScreenSize)
	player.Shot("table-crowd")
}

func TestAnAbilityIsReadWithoutBeingSpent(t *testing.T) {
	host, player := skirmish(t)
	before := host.Ledger.Position()
	player.Tap("Parry")
	player.Sees("+10", "1 left")
	player.Press(fyne.KeyEscape)
	shelftest.Same(t, "steps taken", host.Ledger.Position(), before)
}

func TestDamageAndHealingAreTyped(t *testing.T) {
	host, player := skirmish(t)
	for _, step := range []struct {
		typed string
		left  int
	}{{"7", 3}, {"+2", 5}, {"-1", 4}, {"x", 4}} {
		player.Window().Canvas().Unfocus()
		player.Type("hh")
		player.Press(fyne.KeyReturn)
		player.Type(step.typed)
		player.Press(fyne.KeyReturn)
		shelftest.Same(t, "Tam's Health after "+step.typed, health(host, "Tam"), step.left)
	}
	player.Sees("whole number")
}

func TestAJumpAsksHowFarAndABarredDeedSaysWhy(t *testing.T) {
	_, player := skirmish(t)
	player.Tap("Mira Health")
	player.Shot("figure-menu")
	player.Tap("Jump")
	player.Tap("Go on")
	player.Tap("Tam Health")
	player.Tap("Swim")
	player.Sees("First settle")
}

func TestLooseTreasureIsAThingToTry(t *testing.T) {
	host, player := skirmish(t, play.CarryToken{Figure: "Mira"}, play.CarryToken{Figure: "Mira", Drop: true})
	player.Tap("Pick up treasure")
	player.Tap("Tam")
	tam, _ := host.Campaign().Runner().Game.Figure("Tam")
	shelftest.Same(t, "Tam carries it", tam.Token, true)
	player.SeesNo("on the table")
}

func TestARollsChanceFollowsWhatIsTickedAndAdded(t *testing.T) {
	mira := catalog.Build{Name: "Mira", Abilities: []string{"focus"}, Items: []string{"heavy-armour"}}
	host := screentest.NewHost(t, shelftest.Rangers(t, camp.CreateRanger{Build: mira},
		play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}}, play.Feat{Figure: "Mira", Kind: play.FeatSwim}))
	player := host.Show(tablescreen.New(host))
	player.Sees("Swim 5+", "Adds -5", "Chance 55%")
	player.Tap("Your own bonus -")
	player.Sees("Adds -6. Chance 50%")
	player.Tap("Focus +8")
	host.Refresh()
	player.Sees("Adds +2. Chance 90%")
}
