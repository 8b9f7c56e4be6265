package warband_test

import (
	"strings"
	"testing"

	"rangerbook/core/script"
	"rangerbook/core/warband"
)

func TestTheCatalogNamesEveryDanglingReference(t *testing.T) {
	catalog, err := warband.NewCatalog(warband.Section{
		Ruleset:  &warband.Ruleset{Name: "Toy", Points: &warband.Points{}},
		Campaign: &warband.Campaign{ID: "lost", Sides: []warband.Side{{Lists: []string{"elves"}}}},
		Lists:    []warband.List{{Profiles: []warband.Profile{{ID: "imp", Traits: []string{"sly"}}}}},
		Stages:   []warband.Stage{{ID: "field", Musters: []warband.Muster{{Orders: []string{"dig"}, Sizings: []string{"huge"}}}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	library, _ := script.NewLibrary()
	faults := catalog.Check(library)
	for _, want := range []string{`mission "lost"`, `list "elves"`, `trait "sly"`, `scenario "field"`, `order "dig"`, `sizing "huge"`} {
		if faults == nil || !strings.Contains(faults.Error(), want) {
			t.Errorf("no fault names the %s: %v", want, faults)
		}
	}
}

func TestTheReferenceHoldsEveryProfile(t *testing.T) {
	// 107 in the rosters; the Six and Redtail; 8 of the Faithful; 5 of the frontier.
	for game, want := range map[string]int{"splintered-lands": 107 + 7 + 8 + 5, "terrors-in-the-mists": 11} {
		equal(t, game, strings.Count(jsonOf(t, start(t, game).View().Articles()), `"id":"profile/`), want)
	}
}
