package persistence_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/photo"
	"rangerbook/core/rangers/edition"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
	"rangerbook/resources"
)

// A kept folder is a whole data folder, with a backup, photos, a draft and a zipped pack. It has a
// campaign of every game, each exported beside it, with a set-aside line, an undone step and an edited note.
const (
	keptFolder = "folder.zip"
	keptPack   = "pack.zip"
)

func TestEveryKeptFolderOpensWhole(t *testing.T) {
	if *keepFixtures {
		writeFolder(t, filepath.Join("testdata", resources.Version, keptFolder))
	}
	kept := Must(filepath.Glob(filepath.Join("testdata", "*", keptFolder)))
	Same(t, "folders are kept", len(kept) > 0, true)
	for _, path := range kept {
		dir := unzipped(t, path)
		folder := Open(t, dir)
		Same(t, "the notice", folder.Notice(), "")
		Same(t, "the draft", briefings(folder), "Rain.|")
		Same(t, "its edit to undo", Must(folder.Workshop.Open(1)).UndoLabel(), "Briefing")
		Must(Rangers(t).Install(Must(persistence.ReadPack(filepath.Join(dir, keptPack)))))
		Same(t, "past missions", logsOf(Reopen(t, dir, "Convent")), conventLogs)

		exports := Must(filepath.Glob(filepath.Join(dir, "*"+persistence.Extension)))
		Same(t, "exports", len(exports), len(Must(folder.Shelf.Campaigns())))
		for _, export := range exports {
			written := contents(export)
			name := gjson.Get(written, "campaign.name").String()
			for source, l := range map[string]*ledger.Ledger{
				"database": Reopen(t, dir, name),
				"export":   Must(importText(Folder(t), written)),
				"backup":   Must(folder.Restore(Must(folder.CopiesOf(name))[0])),
			} {
				t.Run(filepath.Base(filepath.Dir(path))+"/"+name+"/"+source, func(t *testing.T) { isWhole(t, l, written) })
			}
		}
	}
}

func isWhole(t *testing.T, l *ledger.Ledger, export string) {
	was, now := gjson.Get(export, "campaign"), gjson.Get(exported(t, l), "campaign")
	for _, part := range []string{"story", "steps", "undone", "set_aside", "packs"} {
		Same(t, "what is lost of its "+part, lost(was.Get(part), now.Get(part)), "")
	}
	state := gjson.ParseBytes(Must(campaign.Encode(l.Campaign().State)))
	for key, part := range was.Get("state").Map() {
		if key != "version" {
			Same(t, "what is lost of the state's "+key, lost(part, state.Get(key)), "")
		}
	}
	for _, name := range photo.NamedIn([]byte(was.Raw)) {
		Must(l.Photo(name))
	}
	Same(t, "the note", strings.HasSuffix(Notes(t, l), fixtureNote), true)
	Same(t, "a question is waiting", l.View().Prompt() != nil, true)

	whole, position := Snapshot(t, l), l.Position()
	OK(t, errors.Join(l.GoTo(0), l.GoTo(l.Steps()), l.BringBack(l.LatestBranch())))
	Same(t, "the set-aside note", strings.HasSuffix(Notes(t, l), "Set aside."), true)
	OK(t, errors.Join(l.BringBack(l.LatestBranch()), l.GoTo(position)))
	Same(t, "there and back", Snapshot(t, l), whole)
	Do(t, l, bot.Plainest(l.View().Prompt()))
}

// lost gives the path of the first value in was that now lacks or has changed. It may have gained keys.
func lost(was, now gjson.Result) (path string) {
	if was.Type != gjson.JSON || len(was.Array()) != len(now.Array()) {
		if was.Exists() && (was.Type != now.Type || was.String() != now.String()) {
			return fmt.Sprintf(": %.80s is now %.80s", was.Raw, now.Raw)
		}
		return ""
	}
	if was.Raw == now.Raw {
		return ""
	}
	was.ForEach(func(key, value gjson.Result) bool {
		if below := lost(value, now.Get(gjson.Escape(key.String()))); below != "" {
			path = "/" + key.String() + below
		}
		return path == ""
	})
	return path
}

func TestALostValueIsFoundAtAnyDepth(t *testing.T) {
	const was = `{"a":[1,{"b.c":"x"}],"d":true}`
	for now, want := range map[string]string{
		`{"new":0,"d":true,"a":[1,{"b.c":"x","new":0}]}`: "",
		`{"a":[1,{"b.c":"y"}],"d":true}`:                 `/a/1/b.c: "x" is now "y"`,
		`{"a":[1],"d":true}`:                             `/a: [1,{"b.c":"x"}] is now [1]`,
		`{"a":[1,{"b.c":"x"}]}`:                          "/d: true is now ",
	} {
		Same(t, now, lost(gjson.Parse(was), gjson.Parse(now)), want)
	}
}

func unzipped(t *testing.T, path string) (dir string) {
	dir = t.TempDir()
	packed := Must(zip.OpenReader(path))
	defer packed.Close()
	OK(t, os.CopyFS(dir, packed))
	return dir
}

func writeFolder(t *testing.T, path string) {
	folder := Folder(t)
	sample, _ := photographed(t, folder)
	later := Campaign(t, folder, "Later", pack.Rangers, edition.Change{To: "later"})
	Must(later.Install(Pack(examplePack)))
	all := []*ledger.Ledger{sample, later, playConvent(t, folder)}
	for _, game := range folder.Shelf.Games() {
		if game.ID != pack.Rangers {
			all = append(all, AtTheTable(t, folder, game.ID, game.ID, 2))
		}
	}
	for _, l := range all {
		Do(t, l, campaign.Note{Text: "Set aside."})
		Must(l.Undo())
		Do(t, l, campaign.Note{Text: "To edit."})
		Do(t, l, campaign.EditNote{Note: len(Must(l.Notes())), Text: fixtureNote})
		player, least := bot.New(3, 2), map[*ledger.Ledger]int{later: 150}[l]
		player.FreeOneIn = 10
		for moves := 0; moves < least || l.View().Prompt() == nil; moves++ {
			Do(t, l, Must(player.Next(l.Campaign())).Command)
		}
		Do(t, l, campaign.Note{Text: "Undone."})
		Must(l.Undo())
		OK(t, persistence.ExportCampaign(filepath.Join(folder.Dir(), l.Name()+persistence.Extension), l, true))
	}
	brief(t, Must(folder.Workshop.New("The Ford")), "Rain.")
	OK(t, persistence.WritePack(filepath.Join(folder.Dir(), keptPack), Must(later.Packs())[0]))
	OK(t, errors.Join(folder.Close(), os.MkdirAll(filepath.Dir(path), 0o755)))
	OK(t, persistence.WriteFile(path, func(file io.Writer) error {
		packed := zip.NewWriter(file)
		return errors.Join(packed.AddFS(os.DirFS(folder.Dir())), packed.Close())
	}))
}
