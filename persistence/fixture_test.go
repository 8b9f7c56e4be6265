package persistence_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
	"rangerbook/resources"
)

var keepFixtures = flag.Bool("keep-fixtures", false, "write testdata/VERSION for this version")

// The fixtures hold the veteran, a pack, a note, two games and part of a third.
const (
	fixtureNote  = "Bring the gnolls next week, Zoë."
	fixtureGames = 2
)

func TestEveryKeptFixtureOpens(t *testing.T) {
	if *keepFixtures {
		writeFixtures(t, filepath.Join("testdata", resources.Version))
	}
	databases := Must(filepath.Glob(database("testdata/*")))
	Same(t, "fixtures are kept", len(databases) > 0, true)
	for _, path := range databases {
		kept := filepath.Dir(path)
		t.Run(filepath.Base(kept), func(t *testing.T) {
			dir := t.TempDir()
			OK(t, os.CopyFS(dir, os.DirFS(kept)))
			folder := Open(t, dir)
			Same(t, "the notice", folder.Notice(), "")
			playsOn(t, Reopen(t, dir, "Fixture"))
			playsOn(t, Must(importText(folder, contents(filepath.Join(dir, "campaign.rangerbook")))))
			Same(t, "the lamp", lastItem(Must(importText(folder, contents(filepath.Join(dir, "ranger.rangerbook"))))), `["Moon Lamp",4,2]`)
			Must(Rangers(t).Install(Pack(os.DirFS(filepath.Join(dir, "pack")))))
		})
	}
}

func playsOn(t *testing.T, l *ledger.Ledger) {
	Same(t, "the note", Notes(t, l), fixtureNote)
	Same(t, "games", len(Must(l.Reports())), fixtureGames)
	Same(t, "packs", len(Must(l.Packs())), 1)
	Same(t, "a question is waiting", l.Campaign().Runner().Prompt() != nil, true)
	OK(t, l.GoTo(len(veteran)))
	Same(t, "the lamp", lastItem(l), `["Moon Lamp",4,2]`)
	OK(t, l.GoTo(l.Steps()))
	whole, steps := Snapshot(t, l), l.Steps()
	playUntil(t, l, func() bool { return len(Must(l.Reports())) > fixtureGames })
	Do(t, l, campaign.EditNote{Note: 1, Text: "Bring the troll."})
	Same(t, "the note, edited", Notes(t, l), "Bring the troll.")

	for l.Position() > 0 {
		Must(l.Undo())
	}
	Same(t, "heroes and lines at the start", len(l.View().Bands())+l.JournalLength(), 0)
	Do(t, l, campaign.Note{Text: "Another way"})
	OK(t, errors.Join(l.BringBack(l.LatestBranch()), l.GoTo(steps)))
	Same(t, "brought back", Snapshot(t, l), whole)
}

func playUntil(t *testing.T, l *ledger.Ledger, done func() bool) {
	for player := bot.New(3, 1); !done(); {
		Do(t, l, Must(player.Next(l.Campaign())).Command)
	}
}

func writeFixtures(t *testing.T, dir string) {
	OK(t, errors.Join(os.RemoveAll(filepath.Join(dir, "pack")), os.CopyFS(filepath.Join(dir, "pack"), examplePack)))
	folder := Folder(t)
	l := Campaign(t, folder, "Fixture", pack.Rangers, veteran...)
	OK(t, persistence.ExportRanger(filepath.Join(dir, "ranger.rangerbook"), l, "Mira"))
	Must(l.Install(Pack(examplePack)))
	Do(t, l, campaign.Note{Text: fixtureNote})
	playUntil(t, l, func() bool {
		r := l.Campaign().Runner()
		return len(Must(l.Reports())) == fixtureGames && r.Game != nil && r.Game.Turn > 0 && !r.Game.Over && r.Prompt() != nil
	})
	OK(t, persistence.ExportCampaign(filepath.Join(dir, "campaign.rangerbook"), l, true))
	OK(t, folder.Close())
	OK(t, os.WriteFile(database(dir), Must(os.ReadFile(database(folder.Dir()))), 0o644))
}
