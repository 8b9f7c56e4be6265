package table_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/paint"
	"rangerbook/ui/play/tile"
	tablescreen "rangerbook/ui/rangers/table"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/theme"
)

// What windows of 1366x768 and 1920x1080 leave for a screen.
var laptop, desktop = fyne.NewSize(1270, 678), fyne.NewSize(1824, 990)

func give(hero, item string) campaign.Command {
	return camp.AddItem{To: hero, PaperItem: company.PaperItem{Item: item}}
}

// twoBands begins a game with two rangers and four companions each, and skips its set-up.
func twoBands(t testing.TB, begin play.Begin) *ledger.Ledger {
	t.Helper()
	l := shelftest.Rangers(t)
	shelftest.Must(l.Install(pack.Files{
		"pack.toml": "format = 1\nid = 'big'\ngame = 'rangers'\ntitle = 'Big bands'\n", "rules.toml": "[ruleset.recruitment.two]\ncompanions = 4\n",
	}))
	commands := []campaign.Command{
		camp.CreateRanger{Build: catalog.Build{
			Name: "Mira", Abilities: []string{"dash", "frenzied-attack", "steady-aim", "parry"}, Spells: []string{"heal"},
			Items: []string{"hand-weapon", "bow", "quiver", "light-armour"},
		}},
		camp.CreateRanger{Build: catalog.Build{
			Name: "Aldous Thorn", Abilities: []string{"powerful-blow", "halt-undead"}, Spells: []string{"burning-mark", "enchanted-steel", "shield-of-light"},
			Items: []string{"two-handed-weapon", "heavy-armour"},
		}},
		camp.Correct{Hero: "Mira", To: catalog.Recruitment, By: 200},
		camp.Correct{Hero: "Aldous Thorn", To: catalog.Recruitment, By: 200},
	}
	for _, r := range []camp.Recruit{
		{Ranger: "Mira", Type: "knight", Name: "Osric"},
		{Ranger: "Mira", Type: "archer", Name: "Tam", Option: "crossbow"},
		{Ranger: "Mira", Type: "rogue", Name: "Wren"},
		{Ranger: "Mira", Type: "hound", Name: "Biscuit"},
		{Ranger: "Aldous Thorn", Type: "savage", Name: "Hedda"},
		{Ranger: "Aldous Thorn", Type: "tracker", Name: "Old Fenn"},
		{Ranger: "Aldous Thorn", Type: "man-at-arms", Name: "Brannoc"},
		{Ranger: "Aldous Thorn", Type: "arcanist", Name: "Sister Ysolde"},
	} {
		commands = append(commands, r)
	}
	shelftest.Do(t, l, append(commands, give("Mira", "gloves-of-climbing"), give("Tam", "eagle-eye-brooch"), give("Hedda", "fury-leaves"), give("Wren", "potion-of-healing"), begin)...)
	shelftest.SettleByHand(t, l)
	return l
}

// fullTable is ten heroes and twelve enemies, in the thick of it.
func fullTable(t testing.TB, size fyne.Size) (*screentest.Host, *screentest.Player) {
	t.Helper()
	l := twoBands(t, play.Begin{
		GameChoice: play.GameChoice{Title: "The Old Mill"}, Turns: 8, Objectives: []play.Objective{{Label: "Free the miller", XP: 10}},
		Enemies: map[string]int{"gnoll-fighter": 3, "gnoll-archer": 2, "skeletal-knight": 2, "giant-spider": 2, "zombie": 2, "troll": 1},
	})
	shelftest.Do(t, l, table.SetStatus{Status: "heavy-rain"}, table.SetStatus{Figure: "Osric", Status: "diseased"},
		table.SetStatus{Figure: "Hedda", Status: "red-mist"}, table.SetStatus{Figure: "Zombie 2", Status: "stunned"},
		table.Mark{Figure: "Gnoll Fighter 2", Colour: "red"}, table.Mark{Figure: "Giant Spider 1", Colour: "white", Label: "big"},
		table.Contact{Figure: "Troll 1", With: "Osric"}, table.Contact{Figure: "Troll 1", With: "Mira"}, table.Contact{Figure: "Skeletal Knight 2", With: "Hedda"},
		table.ChangeHealthOfEach{Figures: []string{"Mira", "Troll 1", "Tam"}, By: -7})
	shelftest.SettleByHand(t, l)
	host := screentest.NewHost(t, l)
	player := host.Show(tablescreen.New(host))
	player.Window().Resize(size)
	host.Refresh()
	return host, player
}

func areaOf(player *screentest.Player, name string) image.Rectangle {
	return player.Places()[player.Find(name, 0)].Area
}

// tilesUnder counts the tiles on show, and reports whether any is in a list that has to be scrolled.
func tilesUnder(o fyne.CanvasObject, list *container.Scroll) (count int, scrolls bool) {
	switch o := o.(type) {
	case *tile.Tile:
		return 1, list.Content.MinSize().Height > list.Size().Height
	case *container.Scroll:
		list = o
	}
	for _, child := range paint.Visible(paint.Children(o)) {
		more, long := tilesUnder(child, list)
		count, scrolls = count+more, scrolls || long
	}
	return count, scrolls
}

func TestTenHeroesAndTwelveEnemiesFitWithoutScrolling(t *testing.T) {
	for name, size := range map[string]fyne.Size{"laptop": laptop, "desktop": desktop} {
		t.Run(name, func(t *testing.T) {
			host, player := fullTable(t, size)
			player.Shot("table-full-" + name)
			game := host.View().Table()
			shelftest.Same(t, "figures", len(game.Heroes)*100+len(game.Enemies), 1012)
			if tiles, scrolls := tilesUnder(player.Window().Content(), nil); tiles != 22 || scrolls {
				t.Errorf("%d tiles are on show, and scrolling is %t", tiles, scrolls)
			}
			shelftest.Same(t, "the first thing to try", areaOf(player, "Free the miller").Dy() > 30, true)
			player.Fits(size)
		})
	}
}

func TestTilesStayPutAsOthersFallAndArrive(t *testing.T) {
	host, player := fullTable(t, laptop)
	stayers := []string{"Osric", "Biscuit", "Aldous Thorn", "Sister Ysolde", "Gnoll Fighter 3", "Zombie 1", "Zombie 2"}
	places := func() (all []image.Rectangle) {
		for _, name := range stayers {
			all = append(all, areaOf(player, name+" Health"))
		}
		return all
	}
	before, spider := places(), areaOf(player, "Giant Spider 1 Health").Max
	for _, command := range []campaign.Command{
		table.MoveFigure{Figure: "Mira", To: sheet.Down},
		table.MoveFigure{Figure: "Giant Spider 1", To: sheet.Down},
		table.MoveFigure{Figure: "Troll 1", To: sheet.Down},
		table.AddEnemies{Profile: "wolf"},
	} {
		shelftest.OK(t, host.Do(command))
		if !slices.Equal(places(), before) {
			t.Errorf("%+v moved a tile", command)
		}
	}
	shelftest.Same(t, "the wolf's place", areaOf(player, "Wolf 1 Health").Max, spider)
	player.Shot("table-fallen")
}

func inkOf(t *testing.T, player *screentest.Player, words string) theme.Tone {
	t.Helper()
	for _, line := range player.Letterings() {
		for tone := theme.Plain; line.Name == words && tone <= theme.Cool; tone++ {
			if line.Ink == tone.Color() {
				return tone
			}
		}
	}
	t.Fatalf("%q is not in view", words)
	return 0
}

func TestATileIsEnoughToRollFrom(t *testing.T) {
	_, player := fullTable(t, laptop)
	player.Sees("Knight", "Crossbow", `24" +2 dmg`, "Gloves of", "Eagle-eye Brooch", "White, big", "Troll 1")
	shelftest.Same(t, "an ailment", inkOf(t, player, "Diseased"), theme.Bad)
	shelftest.Same(t, "a boon", inkOf(t, player, "Red Mist"), theme.Cool)
	player.Tap("Osric Fight")
	player.Sees("Fight +3", "base +4", "Diseased -1")
}

// inView is the words that are drawn where they can be seen.
func inView(player *screentest.Player) string {
	var seen []string
	for _, line := range player.Letterings() {
		seen = append(seen, line.Name)
	}
	return strings.Join(seen, " ")
}

func TestALabelledArcherKeepsItsBow(t *testing.T) {
	_, player := skirmish(t, table.AddEnemies{Profile: "gnoll-archer"}, table.Mark{Figure: "Gnoll Archer 1", Colour: "red", Label: "Red hood"})
	player.Window().Resize(laptop)
	player.Shot("labelled-archer")
	player.SeesNo("Red, Red hood")
	player.Tap("Gnoll Archer 1 Bow")
	player.Sees("Range 24")
}

func TestAnEnemyNamesItsOpponentInFullWhereThereIsRoom(t *testing.T) {
	_, player := skirmish(t, camp.Rename{Hero: "Tam", Name: "Barbarian"}, table.Contact{Figure: "Barbarian", With: "Gnoll Fighter 1"})
	player.Window().Resize(laptop)
	shelftest.Same(t, "on its own tile and its foe's", strings.Count(inView(player), "Barbarian") >= 2, true)
	player.SeesNo("Barbar…")
}

func TestAHomeMadeRuleIsOnTheTileAndTheCard(t *testing.T) {
	const rule = "Explodes when killed."
	_, player := skirmish(t, camp.Define{Creature: &catalog.Profile{
		About: catalog.About{Name: "Bloater", Summary: rule}, Stats: map[string]float64{"move": 4, "fight": 1, "armour": 10, "will": 0, "health": 8},
	}}, table.AddEnemies{Profile: "custom-bloater"})
	player.Sees(rule)
	player.Tap("Bloater 1 Health")
	player.Sees("Special rule", rule)
}

func TestAnEnemyIsLabelledByKeyboardAndItsStatsAreChanged(t *testing.T) {
	host, player := skirmish(t)
	player.Type("ffl")
	player.Type("spear")
	player.Tap("Blue")
	player.Shot("label")
	player.Tap("Keep")
	player.Sees("Blue, spear")
	player.Tap("Gnoll Fighter 2 Health")
	player.Tap("Change its stats")
	player.Tap("Health +")
	player.Tap("Fight +")
	player.Shot("adjust")
	before := host.Ledger.Position()
	player.Tap("Change it")
	shelftest.Same(t, "steps", host.Ledger.Position(), before+1)
	shelftest.Same(t, "its Health", health(host, "Gnoll Fighter 2"), 11)
	player.Tap("Gnoll Fighter 2 Fight")
	player.Sees("Fight +3", "correction +1")
}

func TestSeveralAreWoundedInOneStep(t *testing.T) {
	host, player := fullTable(t, laptop)
	before := host.Ledger.Position()
	player.Type("d")
	player.Tap("-3")
	player.Sees("Choose the figures first")
	player.Tap("All the enemies")
	player.Tap("Zombie 2")
	player.Tap("Osric")
	player.Shot("wound-several")
	player.Tap("-3")
	shelftest.Same(t, "Health", [3]int{health(host, "Zombie 1"), health(host, "Zombie 2"), health(host, "Osric")}, [3]int{3, 6, 9})
	shelftest.Same(t, "steps", host.Ledger.Position(), before+1)
}

func TestATickIsOneClick(t *testing.T) {
	host, player := skirmish(t)
	player.Tap("Tick Tam")
	shelftest.Same(t, "ticked", host.View().Table().Heroes[1].Acted, true)
}

func TestEarlierTurnsScrollBack(t *testing.T) {
	host, player := skirmish(t, table.ChangeHealth{Figure: "Tam", By: -8}, campaign.Note{Text: "Tam was rash."})
	player.SeesNo("Earlier turns")
	player.Type("e")
	player.SeesNo("Tam takes 8")
	player.Press(fyne.KeyPageUp)
	player.Sees("Turn 1 Tam takes 8", "Tam was rash. Turn 2")
	player.SeesNo("Earlier turns", "Turn 2 Turn 2")
	shelftest.OK(t, host.Do(table.ChangeHealth{Figure: "Tam", By: 1}))
	player.Sees("Earlier turns")
	player.SeesNo("Tam takes 8")
}

func TestTheWheelOpensEarlierTurns(t *testing.T) {
	_, player := skirmish(t, table.ChangeHealth{Figure: "Tam", By: -8}, table.EndTurn{})
	over := areaOf(player, "Earlier turns").Max
	turn := func(by float32) {
		test.Scroll(player.Window().Canvas(), fyne.NewPos(float32(over.X), float32(over.Y)), 0, by)
	}
	turn(-25)
	player.SeesNo("Tam takes 8")
	turn(25)
	player.Sees("Turn 1 Tam takes 8")
}

func TestTheLastOfSeveralThingsIsCounted(t *testing.T) {
	host := screentest.NewHost(t, twoBands(t, play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}}))
	player := host.Show(tablescreen.New(host))
	shelftest.OK(t, host.Do(table.Attempt{Action: host.View().Table().Things[1].ID, Figure: "Wren"}))
	shelftest.OK(t, host.Do(table.Answer{Frame: host.View().Prompt().Frame, Dice: []int{20}}))
	player.Sees("1 left")
}

func TestANoteStaysInSightWhileItsFindIsHandedOut(t *testing.T) {
	host := screentest.NewHost(t, twoBands(t, play.Begin{GameChoice: play.GameChoice{Scenario: "the-ruined-chapel", Anyway: true}}))
	player := host.Show(tablescreen.New(host))
	shelftest.OK(t, host.Do(table.Attempt{Action: "rubbish-heap", Figure: "Osric"}))
	shelftest.OK(t, host.Do(table.Answer{Frame: host.View().Prompt().Frame, Dice: []int{20}}))
	for _, when := range []string{"at first", "after a correction"} {
		for _, words := range []string{"Who carries", "Note 818", "certainly want it."} {
			if !strings.Contains(inView(player), words) {
				t.Errorf("%q is out of sight %s", words, when)
			}
		}
		shelftest.OK(t, host.Do(table.ChangeHealthOfEach{Figures: []string{"Tam", "Wren", "Hedda"}, By: -1}))
	}
	player.Shot("who-carries")
}

// BenchmarkFullTable times a saved step and the refresh after it. Painting is left out.
func BenchmarkFullTable(b *testing.B) {
	host, _ := fullTable(b, laptop)
	for by := 1; b.Loop(); by = -by {
		shelftest.OK(b, host.Do(table.ChangeHealth{Figure: "Mira", By: by}))
	}
}

func TestASmallPartysTilesNameEachWeaponInFull(t *testing.T) {
	mira := catalog.Build{Name: "Mira", Items: []string{"two-handed-weapon", "throwing-knife"}}
	commands := []campaign.Command{camp.CreateRanger{Build: mira}}
	for _, name := range []string{"Ann", "Bo", "Cy", "Di"} {
		commands = append(commands, camp.Recruit{Type: "recruit", Name: name})
	}
	commands = append(commands, play.Begin{GameChoice: play.GameChoice{Title: "The Old Mill"}, Enemies: map[string]int{"zombie": 2}})
	host := screentest.NewHost(t, shelftest.Rangers(t, commands...))
	player := host.Show(tablescreen.New(host))
	player.Fits(laptop)
	player.Sees("Two-Handed Weapon +2 dmg Throwing Knife")
}
