package persistence_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/play"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

var examplePack = os.DirFS("../docs/example-pack")

func exported(t testing.TB, l *ledger.Ledger) string {
	path := filepath.Join(t.TempDir(), "out.rangerbook")
	OK(t, persistence.ExportCampaign(path, l, true))
	return contents(path)
}

func importText(folder *persistence.Folder, text string) (*ledger.Ledger, error) {
	export, err := persistence.DecodeExport(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return folder.Import(export, nil)
}

func TestARandomCampaignImportsWithItsStateStoryAndHistory(t *testing.T) {
	for seed := range 4 {
		player := bot.New(uint32(seed), seed+1)
		player.PaperOneIn = 2
		original := Played(t, Folder(t), "Test", player, 100+40*seed)
		OK(t, original.GoTo(original.Steps()-10*seed))
		twin := Must(importText(Folder(t), exported(t, original)))
		for _, position := range []int{original.Position(), 0, 50, original.Steps()} {
			OK(t, errors.Join(original.GoTo(position), twin.GoTo(position)))
			Same(t, "the campaign", Snapshot(t, twin), Snapshot(t, original))
			Same(t, "the label", twin.UndoLabel(), original.UndoLabel())
		}
	}
}

func TestAnExportCarriesThePlayersPack(t *testing.T) {
	l := Rangers(t)
	Must(l.Install(Pack(examplePack)))
	twin := Must(importText(Folder(t), exported(t, l)))
	Same(t, "the pack's scenario is known", twin.Campaign().Game.Library.Scenarios["withy-ford"] != nil, true)
}

func TestAnImportNeverOverwrites(t *testing.T) {
	folder := Folder(t)
	Noted(t, folder, "Test", "mine")
	theirs := Must(importText(folder, exported(t, Noted(t, Folder(t), "TEST", "theirs"))))
	Same(t, "theirs", theirs.Name()+": "+Notes(t, theirs), "TEST (2): theirs")
	Same(t, "mine", Notes(t, Reopen(t, folder.Dir(), "Test")), "mine")
}

func TestAnExportResavedByAnEditorImportsTheSame(t *testing.T) {
	original := Noted(t, Folder(t), "Test", "Zoë\nand <Δ>")
	clean := exported(t, original)
	var indented bytes.Buffer
	OK(t, json.Indent(&indented, []byte(clean), "", "\t"))
	for name, text := range map[string]string{
		"BOM":    "\ufeff" + clean,
		"CRLF":   "\r\n" + strings.ReplaceAll(indented.String(), "\n", "\r\n"),
		"UTF-16": Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
	} {
		Same(t, name, Snapshot(t, Must(importText(Folder(t), text))), Snapshot(t, original))
	}
}

func TestEachKindOfBadFileHasItsOwnMessage(t *testing.T) {
	l := Noted(t, Folder(t), "Test", "Zoë")
	Must(l.Install(Pack(examplePack)))
	good, folder := exported(t, l), Folder(t)
	edit := func(old, new string) string { return strings.Replace(good, old, new, 1) }
	for text, words := range map[string]string{
		"%PDF-1.4":                         "not a Rangerbook export",
		`{"name":"a character sheet"}`:     "not a Rangerbook export",
		`[1,2]`:                            "not a Rangerbook export",
		edit(`"version":2`, `"version":3`): "newer Rangerbook",
		edit(`"state":{"version":2`, `"state":{"version":99`): "newer version",
		`{"format":"rangerbook","version":1}`:                 "either a campaign or a ranger",
		good + good:                                           "more text after its end",
		edit("Zoë", "Zo\xeb"):                                 "other than UTF-8",
		edit(`"state":`, `"undone":9,"state":`):               "9 steps undone out of 2",
		edit(`"state":`, `"undone":"x","state":`):             `"campaign.undone" must be a whole number`,
		edit(`"rangers":{`, `"rangers":{"heroes":[null]`):     "damaged",
		edit(`format = 1`, `format = 1 `):                     "lacks a pack",
		edit(`"name":"Test"`, `"name":""`):                    "needs a name",
	} {
		Refused(t, second(importText(folder, text)), words)
	}
	Same(t, "the shelf", Names(t, folder.Shelf), "")
}

func TestAStateThatWouldCrashTheScreensIsRefused(t *testing.T) {
	l := Rangers(t, veteran...)
	Do(t, l, play.Begin{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}})
	for old, edited := range map[string]string{`"turn":0`: `"turn":1,"phase":-1`, `"name":"Tam"`: `"name":"Tam","rewards":-1`} {
		Refused(t, second(importText(Folder(t), strings.ReplaceAll(exported(t, l), old, edited))), "damaged")
	}
}

func TestAnExportCutAnywhereIsCalledCutShort(t *testing.T) {
	whole := strings.TrimSpace(exported(t, Noted(t, Folder(t), "Test", "Zoë")))
	for length := range len(whole) {
		_, err := persistence.DecodeExport(strings.NewReader(whole[:length]))
		Same(t, whole[:length], err, persistence.ErrTruncated)
	}
}

func TestAnOversizedFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge")
	OK(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, persistence.MaxExport+1)))
	Refused(t, second(persistence.ReadExport(path)), "huge is too large")
}

func FuzzImport(f *testing.F) {
	l := Played(f, Folder(f), "Test", bot.New(1, 1), 12)
	f.Add(exported(f, l))
	f.Add(contents(exportedRanger(f, Campaign(f, Folder(f), "Home", pack.Rangers, veteran...))))
	folder := Folder(f)
	f.Fuzz(func(t *testing.T, text string) {
		l, err := importText(folder, text)
		if err != nil {
			return
		}
		// What gets in must be fit to show, step through, play on and export.
		Snapshot(t, l)
		_, _ = bot.New(1, 1).Next(l.Campaign())
		Must(importText(Folder(t), exported(t, l)))
		_ = l.GoTo(0)
		OK(t, folder.Shelf.Delete(l.ID()))
	})
}

func withoutHistory(t testing.TB, l *ledger.Ledger) string {
	path := filepath.Join(t.TempDir(), "out.rangerbook")
	OK(t, persistence.ExportCampaign(path, l, false))
	return contents(path)
}

func TestAnImportWithoutHistoryHasItsWholeStoryAndPlaysOn(t *testing.T) {
	folder := Folder(t)
	original := Must(folder.AddSample())
	Do(t, original, campaign.DeleteNote{Note: 1})
	twin := Must(importText(folder, withoutHistory(t, original)))
	start := Snapshot(t, original)
	Same(t, "the campaign", Snapshot(t, twin), start)
	Refused(t, second(twin.Undo()), "nothing to undo")

	for _, l := range []*ledger.Ledger{original, twin} {
		playUntil(t, l, func() bool { return len(Must(l.Reports())) > 3 })
		Do(t, l, campaign.EditNote{Note: Must(l.Notes())[0].Number, Text: "new words"})
	}
	Same(t, "after another game", Snapshot(t, twin), Snapshot(t, original))
	OK(t, twin.GoTo(0))
	Do(t, twin, campaign.Note{Text: "another way"})
	again := Must(importText(folder, exported(t, twin)))
	OK(t, again.BringBack(1))
	Same(t, "brought back", Snapshot(t, again), Snapshot(t, original))
	OK(t, again.GoTo(0))
	Same(t, "at its start", Snapshot(t, again), start)
}

func TestAnExportKeepsOnlyThoseRecentLinesThatTheJournalHas(t *testing.T) {
	folder := Folder(t)
	archive := Must(Noted(t, folder, "Test", "kept", "erased").Archive())
	archive.State = bytes.Replace(archive.State, []byte(`"play":{`),
		[]byte(`"play":{"recent":[{"kind":"note","text":"kept"},{"kind":"note","text":"erased"}],`), 1)
	l := Must(folder.Shelf.Add(archive))
	Do(t, l, campaign.DeleteNote{Note: 2})
	sent := withoutHistory(t, l)
	Same(t, "kept and erased", [2]int{strings.Count(sent, "kept"), strings.Count(sent, "erased")}, [2]int{2, 0})
}

func BenchmarkExport(b *testing.B) {
	folder := Folder(b)
	large, path := Large(b, folder), filepath.Join(b.TempDir(), "large.rangerbook")
	for _, history := range []bool{false, true} {
		b.Run(fmt.Sprint("export/history=", history), func(b *testing.B) {
			for b.Loop() {
				OK(b, persistence.ExportWithoutPhotos(path, large, history))
			}
		})
		b.Run(fmt.Sprint("import/history=", history), func(b *testing.B) {
			for b.Loop() {
				Must(folder.Import(Must(persistence.ReadExport(path)), nil))
			}
		})
	}
	b.Run("export/photos", func(b *testing.B) {
		for b.Loop() {
			OK(b, persistence.ExportCampaign(path, large, true))
		}
	})
	b.Run("import/photos", func(b *testing.B) {
		for b.Loop() {
			Must(Folder(b).Import(Must(persistence.ReadExport(path)), nil))
		}
	})
}
