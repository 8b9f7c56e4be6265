package catalog_test

import (
	"strings"
	"testing"

	"rangerbook/core/script"
	"rangerbook/core/warband/catalog"
)

func TestTheCatalogNamesEveryDanglingReference(t *testing.T) {
	toy, err := catalog.New(catalog.Section{
		Ruleset:  &catalog.Ruleset{Name: "Toy", Points: catalog.Points{Usual: 300}},
		Campaign: &catalog.Campaign{ID: "lost", Sides: []catalog.Side{{Lists: []string{"elves"}}}},
		Lists:    []catalog.List{{Profiles: []catalog.Profile{{ID: "imp", Traits: []string{"sly"}}}}},
		Stages:   []catalog.Stage{{ID: "field", Musters: []catalog.Muster{{Orders: []string{"dig"}, Sizings: []string{"huge"}}}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	library, _ := script.NewLibrary()
	faults := toy.Check(library)
	for _, want := range []string{`mission "lost"`, `list "elves"`, `trait "sly"`, `scenario "field"`, `order "dig"`, `sizing "huge"`} {
		if faults == nil || !strings.Contains(faults.Error(), want) {
			t.Errorf("no fault names the %s: %v", want, faults)
		}
	}
}
