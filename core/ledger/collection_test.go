package ledger_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func send(l *ledger.Ledger, lines ...string) (err error) {
	for _, line := range lines {
		if _, err = l.Do(Must(campaign.DecodeCommand([]byte(line)))); err != nil {
			break
		}
	}
	return err
}

var homeMade = []string{
	`{"do":"define","item":{"name":"Fen Spear","kind":"basic"}}`,
	`{"do":"define","item":{"name":"Moon Lamp","uses":4}}`,
	`{"do":"define","spell":{"name":"Glow"}}`,
	`{"do":"define","creature":{"name":"Bog Lurker","xp":7,"stats":{"health":9},"gear":["custom-fen-spear"]}}`,
	`{"do":"define","companion":{"name":"Eel Catcher","cost":10,"stats":{"health":8},"gear":["custom-fen-spear"]}}`,
	`{"do":"define","archetype":{"name":"Fenwalker","spells":["custom-glow"]}}`,
}

// twoCampaigns has things made in the first, and a ranger in the second.
func twoCampaigns(t *testing.T) (folder *persistence.Folder, first, second *ledger.Ledger) {
	folder = Folder(t)
	first, second = Must(folder.Shelf.Create("First", "rangers")), Must(folder.Shelf.Create("Second", "rangers"))
	OK(t, send(first, homeMade...))
	OK(t, send(second, `{"do":"create-ranger","name":"Ada"}`))
	return folder, first, second
}

func owned(l *ledger.Ledger) string {
	var names []string
	l.Campaign().State.Rangers.Custom.Each(func(_ string, about catalog.About) { names = append(names, about.Name) })
	return strings.Join(names, ", ")
}

func offers(l *ledger.Ledger, creature string) bool {
	_, err := l.View().Company().Content.Catalog().Creatures.Find(creature)
	return err == nil
}

var uses = map[string]string{
	`{"do":"begin","title":"Fen","enemies":{"Bog Lurker":2}}`:                     "Fen Spear, Bog Lurker",
	`{"do":"recruit","ranger":"Ada","type":"custom-eel-catcher"}`:                 "Fen Spear, Eel Catcher",
	`{"do":"create-ranger","name":"Bo","archetype":"custom-fenwalker"}`:           "Glow, Fenwalker",
	`{"do":"enter-veteran","name":"Cy","level":3,"spells":["custom-glow"]}`:       "Glow",
	`{"do":"define","item":{"id":"custom-moon-lamp","name":"Sun Lamp","uses":1}}`: "Sun Lamp",
	`{"do":"define","item":{"name":"Moon Lamp"}}`:                                 "Moon Lamp",
	`{"do":"define","trait":{"name":"Lit","spells":["custom-glow"]}}`:             "Glow, Lit",
	`{"do":"note","text":"Nothing yet"}`:                                          "",
}

func TestAThingMadeOnceEntersAnotherCampaignInTheStepThatUsesIt(t *testing.T) {
	_, first, l := twoCampaigns(t)
	before, made := string(Must(campaign.Encode(l.Campaign().State))), first.Revision()
	for line, want := range uses {
		OK(t, send(l, line))
		Same(t, line, owned(l), want)
		Must(l.Undo())
		Same(t, "after undo", string(Must(campaign.Encode(l.Campaign().State))), before)
	}
	Must(first.Refresh())
	Same(t, "the first campaign's revision", first.Revision(), made)
}

func TestAnExportHasWhatIsUsedAndNoMore(t *testing.T) {
	folder, first, l := twoCampaigns(t)
	OK(t, send(l, `{"do":"recruit","ranger":"Ada","type":"Eel Catcher"}`))
	OK(t, folder.Shelf.Delete(first.ID()))
	Same(t, "on offer once its campaign is deleted", offers(l, "Bog Lurker"), false)
	OK(t, folder.Shelf.Restore(first.ID()))
	Same(t, "on offer once it is restored", offers(l, "Bog Lurker"), true)
	path := filepath.Join(t.TempDir(), "out.rangerbook")
	for _, export := range []func() error{
		func() error { return persistence.ExportCampaign(path, l, true) },
		func() error { return persistence.ExportRanger(path, l, l.View().Travellers()[0].ID) },
	} {
		OK(t, export())
		away := Must(Folder(t).Import(Must(persistence.ReadExport(path)), nil))
		Same(t, "what travelled", owned(away), "Fen Spear, Eel Catcher")
	}
}

func TestWhatNeedsItsOwnCampaignsPackStaysThere(t *testing.T) {
	_, first, l := twoCampaigns(t)
	Must(first.Install(Pack(os.DirFS("../../docs/example-pack"))))
	items := first.Campaign().Game.Rangers.Items.All()
	OK(t, send(first, `{"do":"define","creature":{"name":"Thief","stats":{"health":9},"gear":["`+items[len(items)-1].ID+`"]}}`))
	Same(t, "without the pack", offers(l, "Thief") || !offers(l, "Bog Lurker"), false)
	Must(l.Install(Pack(os.DirFS("../../docs/example-pack"))))
	Same(t, "with it", offers(l, "Thief"), true)
}

func TestAThingIsDeletedWhereItIsKept(t *testing.T) {
	_, _, l := twoCampaigns(t)
	Refused(t, l.View().Company().Content.CanDelete(camp.Undefine{Kind: "item", ID: "custom-moon-lamp"}), "“First”")
	Refused(t, send(l, `{"do":"undefine","kind":"item","id":"custom-moon-lamp"}`), "no custom item")
}

func TestACampaignNeverNamesWhatItLacks(t *testing.T) {
	_, _, l := twoCampaigns(t)
	lines := []string{`{"do":"end-game"}`, `{"do":"add-enemy","type":"custom-bog-lurker"}`, `{"do":"undefine","kind":"spell","id":"custom-glow"}`, "undo"}
	for line := range uses {
		lines = append(lines, line)
	}
	slices.Sort(lines)
	rapid.Check(t, func(t *rapid.T) {
		_ = l.GoTo(1)
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(lines), 1, 5).Draw(t, "lines") {
			if line == "undo" {
				_, _ = l.Undo()
			} else {
				_ = send(l, line) // many are out of turn
			}
			known := l.Campaign().Rangers().Catalog
			if faults := known.Check(); len(faults) > 0 {
				t.Fatal(faults)
			}
			for _, h := range l.Campaign().State.Rangers.Heroes {
				for kind, id := range h.References {
					if !known.Has(kind, *id) {
						t.Fatalf("%s has the %s %q", h.Name, kind, *id)
					}
				}
			}
		}
	})
}

// BenchmarkLedgerWithThingsOnOffer times a step and its view, with so many creatures made in another campaign.
func BenchmarkLedgerWithThingsOnOffer(b *testing.B) {
	for _, count := range []int{0, 200} {
		folder := Folder(b)
		first, l := Must(folder.Shelf.Create("First", "rangers")), Must(folder.Shelf.Create("Second", "rangers"))
		for i := range count {
			OK(b, send(first, fmt.Sprintf(`{"do":"define","creature":{"name":"Beast %d","stats":{"health":9}}}`, i)))
		}
		b.Run(fmt.Sprint("step/", count), func(b *testing.B) {
			for b.Loop() {
				OK(b, send(l, `{"do":"note","text":"Rain"}`))
				l.View()
			}
		})
		b.Run(fmt.Sprint("open/", count), func(b *testing.B) {
			for b.Loop() {
				Must(folder.Shelf.Open(l.ID())).View()
			}
		})
	}
}
