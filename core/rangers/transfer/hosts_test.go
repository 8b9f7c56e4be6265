package transfer

import (
	"slices"
	"testing"

	"rangerbook/core/sheet"
)

func TestAGameAwayTellsOnlyOfTheVisitorsBand(t *testing.T) {
	report := sheet.Report{
		Cast:   []sheet.Part{{ID: "own", Name: "Mira"}, {ID: "own", Name: "Archer 2"}, {ID: "host", Name: "Oren"}, {ID: "host", Name: "Archer"}},
		Growth: []sheet.Growth{{ID: "own", Name: "Mira"}, {ID: "host", Name: "Oren"}},
		Events: []string{
			"Oren reaches level 1: +1 Fight.", "Archer 2's survival roll, 12: Full Recovery.", "Lost with Archer: Rope.",
			"Progression: Archer to 2, Archer 2 to 1.", "Found, then used or given up: Haikwheat.",
		},
	}
	want := []string{"Archer 2's survival roll, 12: Full Recovery.", "Progression: Archer 2 to 1.", "Found, then used or given up: Haikwheat.", "Played beside Oren."}
	if got := bandsEvents(report, func(id string) bool { return id == "own" }); !slices.Equal(got, want) {
		t.Errorf("the events are %q", got)
	}
}
