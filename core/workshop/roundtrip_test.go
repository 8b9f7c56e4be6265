package workshop_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/workshop"
	"rangerbook/resources"
)

// journal is what the bot's play tells, up to the end of its first go at a mission, and the scenarios in it.
func journal(t *testing.T, content *pack.Content, mission string, seed uint32) (lines, played []string) {
	t.Helper()
	player := bot.New(seed, 2)
	player.Mission = mission
	_, err := player.PlayUntil(must(campaign.Bind(campaign.New(pack.Rangers, seed), content)), func(move bot.Move) bool {
		for _, line := range move.Step.Lines {
			lines = append(lines, line.Text)
		}
		for _, report := range move.Step.Reports {
			played = append(played, report.Scenario)
		}
		return len(move.Step.Missions) > 0
	})
	if err != nil {
		t.Fatal(err)
	}
	return lines, played
}

func sameJournal(t *testing.T, what string, before, after []string) {
	t.Helper()
	for i, line := range before {
		if i >= len(after) || after[i] != line {
			t.Fatalf("%s: line %d was %q, and is now %q", what, i, line, after[i:min(i+1, len(after))])
		}
	}
	if len(after) != len(before) {
		t.Fatalf("%s: the journal of %d lines now has %d", what, len(before), len(after))
	}
}

// adopt opens a pack as a draft under its own ids.
func adopt(t failer, files pack.Files) author {
	id := must(shop.New("")).ID()
	saved := store.saved[id]
	saved.Files = must(json.Marshal(files))
	store.saved[id] = saved
	return author{t, must(shop.Open(id))}
}

func TestEveryBuiltInScenarioPlaysTheSameAfterTheWorkshop(t *testing.T) {
	content := must(resources.Content())
	game := must(content.Game(pack.Rangers))
	a := adopt(t, game.BuiltIn())
	for _, a.Place = range a.places() {
		a.Page()
	}
	a.do(func() {}) // which writes every file afresh
	rewritten := fstest.MapFS{}
	for name, text := range a.Files() {
		if rewritten["rangers/"+name] = (&fstest.MapFile{Data: []byte(text)}); strings.Contains(text, "\n# ") {
			t.Fatalf("%s was not written by the Workshop", name)
		}
	}
	again, unplayed := must(pack.Open(rewritten)), maps.Clone(game.Library.Scenarios)
	for _, mission := range game.Library.Missions {
		for seed := uint32(1); slices.ContainsFunc(slices.Collect(maps.Keys(unplayed)), func(id string) bool { return unplayed[id].Mission == mission.ID }); seed++ {
			if seed > 40 {
				t.Fatalf("the bot never played %v", slices.Collect(maps.Keys(unplayed)))
			}
			before, played := journal(t, content, mission.ID, seed)
			if slices.ContainsFunc(played, func(id string) bool { return unplayed[id] != nil }) {
				after, _ := journal(t, again, mission.ID, seed)
				sameJournal(t, mission.Title, before, after)
			}
			maps.DeleteFunc(unplayed, func(id string, _ *script.Def) bool { return slices.Contains(played, id) })
		}
	}
}

func missionOf(d *workshop.Draft) string {
	parts := must(d.Files().Source()).Parts
	return parts[slices.IndexFunc(parts, func(p *pack.Part) bool { return p.Mission != nil })].Mission.ID
}

func TestEveryBuiltInScenarioOpensAsACopyThatCanBePlayed(t *testing.T) {
	content := must(resources.Content())
	for _, id := range slices.Sorted(maps.Keys(must(content.Game(pack.Rangers)).Library.Scenarios)) {
		a := author{t, must(shop.CopyScenario(id))}
		a.sound()
		if _, played := journal(t, must(content.With(a.Files())), missionOf(a.Draft), 3); len(played) == 0 || slices.Contains(played, id) {
			t.Errorf("the copy of %s led the bot through %v", id, played)
		}
	}
}

func TestOnlyWhatHasBeenPlayedIsOfferedAndItsCopySpoilsNothingElse(t *testing.T) {
	played := shop.Played([]sheet.Report{{Scenario: "the-ruined-chapel"}, {Title: "A game of our own"}, {Scenario: "the-ruined-chapel"}})
	if len(played) != 1 || played[0].Name != "The Ruined Chapel" {
		t.Fatalf("offered %v", played)
	}
	copied := must(must(shop.CopyScenario(played[0].ID)).Files().Source())
	whole := must(must(resources.Content()).Game(pack.Rangers)).Library.Mission("burning-light")
	if notes := len(copied.Parts[1].Notes); len(copied.Parts) != 2 || notes == 0 || notes > len(whole.Notes)/3 {
		t.Errorf("it has %d files, and %d of the mission's %d notes", len(copied.Parts), notes, len(whole.Notes))
	}
}

func TestACopyOfAPackPlaysTheSameAndSitsBesideIt(t *testing.T) {
	content, original := must(resources.Content()), examplePack()
	copied := must(shop.Copy(original))
	if _, err := content.Check(original, copied.Files()); err != nil {
		t.Fatal(err)
	}
	before, _ := journal(t, must(content.With(original)), "the-millers-bell", 5)
	after, _ := journal(t, must(content.With(copied.Files())), missionOf(copied), 5)
	for i := range after {
		after[i] = strings.ReplaceAll(after[i], " (copy)", "")
	}
	sameJournal(t, "the copy", before, after)
}

func TestNoTwoDraftsBeginWithOneTitle(t *testing.T) {
	own := newShop(&memory{saved: map[workshop.ID]workshop.Saved{}})
	var titles []string
	for range 2 {
		titles = append(titles, must(own.New("")).Title(), must(own.Copy(examplePack())).Title(), must(own.CopyScenario("the-courtyard")).Title())
	}
	want := []string{"My mission", "The Miller's Bell (copy)", "The Courtyard (copy)", "My mission 2", "The Miller's Bell (copy) 2", "The Courtyard (copy) 2"}
	if !slices.Equal(titles, want) {
		t.Errorf("the titles are %q", titles)
	}
}

func TestAPackForAnotherGameIsRefusedByName(t *testing.T) {
	_, err := shop.Copy(pack.Files{"pack.toml": "format = 1\nid = 'x'\ngame = 'lost-colossus'\ntitle = 'X'"})
	if err == nil || !strings.Contains(err.Error(), "lost-colossus") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkWorkshopEdit is one key typed in a briefing: the pack is written, checked and shown again.
func BenchmarkWorkshopEdit(b *testing.B) {
	for name, d := range map[string]*workshop.Draft{
		"example": must(shop.Copy(examplePack())), "largest": must(shop.CopyScenario("tor-varden-the-lower-level")),
	} {
		for _, end := range []string{"sound", "faulty"} {
			b.Run(name+"/"+end, func(b *testing.B) {
				page := d.Page()
				_ = d.Edit("", func() { page.Blocks[0].Fields[0].Set(map[string]string{"sound": "A title"}[end]) })
				for i := 0; b.Loop(); i++ {
					_ = d.Type("briefing", "", func() { page.Blocks[0].Fields[1].Set(strings.Repeat("a", i%200)) })
					page = d.Page()
					d.Outline()
				}
			})
		}
	}
}
