package trying_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/pack"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
	"rangerbook/ui/workshop/trying"
)

func TestTheReportNamesWhatWasMissedAndLeadsToATestGame(t *testing.T) {
	host := screentest.NewHost(t, shelftest.Rangers(t))
	player := host.Show(blank{})
	trying.Open(host, pack.Files{
		"pack.toml":    "format = 1\nid = 'river'\ngame = 'rangers'\ntitle = 'The River'",
		"mission.toml": "[mission]\nid = 'river'\ntitle = 'The River'\nscenarios = ['ford', 'weir']",
		"ford.toml":    "part_of = 'river'\n[scenario]\nid = 'ford'\ntitle = 'The Ford'\nturns = 2\ncard_turns = [1, 2]\n[[card]]\nid = 'red-2'\ntitle = 'Rain'",
		"weir.toml":    "part_of = 'river'\n[scenario]\nid = 'weir'\ntitle = 'The Weir'\n[[card]]\nid = 'red-2'\ntitle = 'Rain'",
	}, screen.Route{})
	player.Sees("does not always come to an end", "1 of 1 card drawn", "It has no turn limit", "The deck runs out", "no turn draws a card")
	player.Shot("try-it")
	if player.Tap("Play it yourself"); host.Tested == nil {
		t.Error("no test game was asked for")
	}
}

type blank struct{}

func (blank) Content() fyne.CanvasObject { return paint.Column() }

func (blank) Refresh() {}
