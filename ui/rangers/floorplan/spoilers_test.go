package floorplan_test

import (
	"slices"
	"strings"
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/journal"
	"rangerbook/ui/rangers/after"
	"rangerbook/ui/rangers/camp"
	"rangerbook/ui/rangers/company"
	"rangerbook/ui/rangers/missions"
	"rangerbook/ui/rangers/table"
	"rangerbook/ui/reference"
	"rangerbook/ui/screen"
)

// wantOnly fails if the opening of any other note is on show.
func (v *visit) wantOnly(read ...int) {
	v.t.Helper()
	shown := v.Text()
	for _, note := range v.host.Campaign().Runner().Missions().Current().Notes {
		if opening := strings.Join(strings.Fields(note.Text)[:4], " "); !slices.Contains(read, note.Number) && strings.Contains(shown, opening) {
			v.t.Errorf("note %d is unread, yet on show", note.Number)
		}
	}
}

func TestNoScreenShowsAnUnreadNote(t *testing.T) {
	v := newVisit(t)
	v.explore("the-courtyard", 649)
	shelftest.Do(t, v.host.Ledger, play.Begin{GameChoice: play.GameChoice{Scenario: "the-library"}})
	for _, s := range []screen.Screen{
		camp.New(v.host), company.New(v.host), missions.New(v.host), table.New(v.host), after.New(v.host),
		journal.New(v.host, func(int, int) {}), reference.New(v.host, func() {}),
	} {
		v.host.Show(s)
		v.wantOnly(649)
	}
	for _, query := range []string{"decante", "doneer", "spellboo", "initiat"} {
		v.Fill(0, query)
		v.SeesNo("Decanter", "Doneera", "Red Spellbook", "last of her order")
	}
}
