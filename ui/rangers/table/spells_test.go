package table_test

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence/shelftest"
	tablescreen "rangerbook/ui/rangers/table"
	"rangerbook/ui/screen/screentest"
)

func casting(t *testing.T) *screentest.Player {
	t.Helper()
	l := shelftest.Rangers(t, edition.Change{To: "later"})
	shelftest.Must(l.Install(shelftest.Pack(os.DirFS("../../../docs/example-pack"))))
	mira := catalog.Build{Name: "Mira", Archetype: "bell-keeper", Spells: []string{"glow", "fireball"}, Items: []string{"wand"}}
	shelftest.Do(t, l, camp.CreateRanger{Build: mira},
		play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"zombie": 3}})
	host := screentest.NewHost(t, l)
	return host.Show(tablescreen.New(host))
}

func TestAClickOnATileChoosesASpellsTarget(t *testing.T) {
	player := casting(t)
	player.Tap("Glow", "Use it")
	player.Sees("Click a figure to choose it.")
	player.TapNth("Zombie 2", 0)
	player.Sees("Zombie 2: Glow.", "Click two figures")
}

func TestTilesAreGatheredUnderAFireballThatThePanelNames(t *testing.T) {
	player := casting(t)
	player.Tap("Fireball", "Use it")
	player.TapNth("Zombie 3", 0)
	player.TapNth("Zombie 1", 0)
	player.Tap("Confirm 2 of 4")
	player.Sees("Fireball at Zombie 3", "+4")
}

func TestATileLeavesOutWhatItsHeroMayNotLearn(t *testing.T) {
	player := casting(t)
	player.Sees("Wand")
	player.SeesNo("Limits")
}

func TestAnEnhancedFireballShowsItsDiceAndNamesItsStep(t *testing.T) {
	mira := catalog.Build{Name: "Mira", Abilities: []string{"enhanced-power"}, Spells: []string{"fireball"}}
	host := screentest.NewHost(t, shelftest.Rangers(t, edition.Change{To: "later"}, camp.CreateRanger{Build: mira},
		play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"zombie": 3}}))
	player := host.Show(tablescreen.New(host))
	player.Tap("Fireball", "Use it")
	player.Type("2")
	player.TapNth("Zombie 3", 0)
	player.TapNth("Zombie 1", 0)
	player.Tap("Confirm 2 of 4")
	player.Sees("Roll all 2")
	player.Type("3 ")
	player.SeesNo("Roll all 2")
	for _, dice := range []string{"4 5 6", "3 16 4 5"} {
		player.Type(dice)
		player.Press(fyne.KeyReturn)
	}
	player.Sees("The best of 3, 16 and 4.", "A hit: 7 damage")
	shelftest.Same(t, "the step", host.Ledger.UndoLabel(), "Fireball at Zombie 1")
}
