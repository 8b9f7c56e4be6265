package table_test

import (
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/camp"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/theme"
)

func TestABoonAndABurdenOfHonourAreNoAilments(t *testing.T) {
	host, player := fullTable(t, desktop)
	for figure, status := range map[string]string{"Aldous Thorn": "enchanted-steel", "Mira": "decanter-bearer"} {
		shelftest.OK(t, host.Do(table.SetStatus{Figure: figure, Status: status}))
	}
	for _, name := range []string{"Enchanted Steel", "Bearing the Decanter"} {
		shelftest.Same(t, name, inkOf(t, player, name), theme.Cool)
	}
}

func TestADownedRangerStillHeadsHisCompanions(t *testing.T) {
	const bands = "Mira, Osric, Tam, Wren, Biscuit, Aldous Thorn, Hedda, Old Fenn, Brannoc, Sister Ysolde"
	host, _ := fullTable(t, laptop)
	shelftest.OK(t, host.Do(table.MoveFigure{Figure: "Aldous Thorn", To: sheet.Down}))
	var names []string
	for _, hero := range host.View().Table().Heroes {
		names = append(names, hero.Name)
	}
	shelftest.Same(t, "the heroes", strings.Join(names, ", "), bands)
}

func TestALongNameIsShortenedByWholeWords(t *testing.T) {
	_, player := skirmish(t, camp.Rename{Hero: "Tam", Name: "Isolde Thornwood"})
	player.Window().Resize(laptop)
	player.TapNth("Isolde Thornwood", 0)
	player.TapNth("Gnoll Fighter 1", 0)
	shelftest.Same(t, "the title is whole", strings.Contains(inView(player), "Isolde attacks"), true)
}

func TestConditionsLeaveAHeroHisNotes(t *testing.T) {
	host, player := fullTable(t, laptop)
	for _, status := range []string{"poisoned", "stunned"} {
		shelftest.OK(t, host.Do(table.SetStatus{Figure: "Tam", Status: status}))
	}
	shelftest.Same(t, "his brooch, on his tile", inkOf(t, player, "Eagle-eye\u00a0Brooch"), theme.Cool)
}

func TestTheHintAndTheTilesShowNoStubAtAnyWidth(t *testing.T) {
	host, player := fullTable(t, laptop)
	shelftest.OK(t, host.Do(table.Contact{Figure: "Zombie 1", With: "Tam"}))
	stub := regexp.MustCompile(`^Click.*…$|(^|·\pZ)\pL{1,2}…$`)
	for width := laptop.Width - 200; width < laptop.Width+100; width += 20 {
		player.Window().Resize(fyne.NewSize(width, laptop.Height))
		for _, line := range player.Letterings() {
			if stub.MatchString(line.Name) {
				t.Errorf("%q is on show at a width of %g", line.Name, width)
			}
		}
	}
}
