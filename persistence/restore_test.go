package persistence_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/persistence"
	"rangerbook/persistence/backup"
	"rangerbook/persistence/rescue"
	. "rangerbook/persistence/shelftest"
)

// run opens a data folder for one piece of work.
func run(t *testing.T, dir string, work func(*persistence.Folder)) {
	t.Helper()
	folder := Open(t, dir)
	work(folder)
	OK(t, folder.Close())
}

// note writes notes in the first campaign.
func note(t *testing.T, texts ...string) func(*persistence.Folder) {
	return func(folder *persistence.Folder) {
		for _, text := range texts {
			Do(t, Must(folder.Shelf.Open(1)), campaign.Note{Text: text})
		}
	}
}

func best(folder *persistence.Folder, name string) backup.Copy {
	return Must(rescue.Best(Must(folder.CopiesOf(name))))
}

func TestOnlyARunThatChangesACampaignLeavesABackup(t *testing.T) {
	folder := Open(t, closedWith(t, "a"))
	OK(t, folder.Shelf.SetSetting("theme", "dark"))
	OK(t, folder.Close())
	Same(t, "backups", len(Must(folder.Backups.List())), 1)
}

func TestAKilledEveningIsBackedUpByTheNextRun(t *testing.T) {
	folder := Open(t, closedWith(t, "a"))
	note(t, "b")(folder)
	dir := filesIn(folder.Dir()).write(t)
	run(t, dir, func(*persistence.Folder) {})
	Same(t, "steps backed up", best(Open(t, dir), "Test").Position, 2)
}

func TestABurstOfSavesLeavesTheFurthestCopy(t *testing.T) {
	dir := closedWith(t, "a")
	run(t, dir, note(t, strings.Fields(strings.Repeat("far ", 20))...))
	run(t, dir, func(folder *persistence.Folder) { OK(t, Must(folder.Shelf.Open(1)).GoTo(2)) })
	for range 12 {
		run(t, dir, note(t, "near"))
	}
	copies := Must(Open(t, dir).CopiesOf("Test"))
	Same(t, "thinned", len(copies) < 12, true)
	Same(t, "the furthest is kept", slices.ContainsFunc(copies, func(c backup.Copy) bool { return c.Position == 21 }), true)
}

func TestTheLastSoundCopyOutlastsAnyNumberOfBackups(t *testing.T) {
	for _, damaged := range []string{`'{"vers'`, `replace(state, '"version"', '"versiom"')`} {
		dir := closedWith(t)
		run(t, dir, func(folder *persistence.Folder) { Noted(t, folder, "Frail", "a") })
		Tamper(t, dir, `UPDATE campaigns SET state = `+damaged+` WHERE name = 'Frail'`)
		for range 10 {
			run(t, dir, note(t, "more"))
		}
		folder := Open(t, dir)
		Same(t, "its notes", Notes(t, Must(folder.Restore(best(folder, "Frail")))), "a")
	}
}

func TestRestoreAddsACopyBesideTheLiveCampaign(t *testing.T) {
	folder := Open(t, closedWith(t, "a"))
	note(t, "b")(folder)
	Refused(t, second(folder.CopiesOf("Nobody")), "no backup holds")
	restored := Must(folder.Restore(best(folder, "test")))
	Same(t, "the restored", restored.Name()+": "+Notes(t, restored), "Test (2): a")
	Same(t, "the live one", Notes(t, Reopen(t, folder.Dir(), "Test")), "a b")
}

func TestACampaignsCopiesAreFoundUnderAnyOfItsNames(t *testing.T) {
	dir := closedWith(t, "a")
	run(t, dir, func(folder *persistence.Folder) {
		OK(t, folder.Shelf.Rename(1, "Second name"))
		note(t, "b")(folder)
	})
	run(t, dir, func(folder *persistence.Folder) {
		OK(t, folder.Shelf.Rename(1, "Third name"))
		for _, name := range []string{"Test", "Second name", "Third name"} {
			Same(t, name, best(folder, name).Position, 2)
		}
		Do(t, Must(folder.Shelf.Duplicate(1)), campaign.Note{Text: "c"})
		OK(t, errors.Join(folder.Shelf.Delete(1), folder.Shelf.Rename(2, "Test")))
	})
	folder := Open(t, dir)
	Same(t, "the deleted one", Notes(t, Must(folder.Restore(best(folder, "Third name")))), "a b")
	Same(t, "the heir to its first name", Notes(t, Must(folder.Restore(best(folder, "Test")))), "a b c")
	Same(t, "the heir's copies", len(Must(folder.CopiesOf("Test"))), 1)
}

func TestADamagedBackupSaysSoAndIsNotTheBest(t *testing.T) {
	dir := closedWith(t, "a")
	run(t, dir, note(t, strings.Repeat(longest, 400)))
	folder := Open(t, dir)
	newest := best(folder, "Test")
	file := filesIn(filepath.Dir(newest.Backup.Path))
	name := filepath.Base(newest.Backup.Path)
	OK(t, os.WriteFile(newest.Backup.Path, file.filled(name, lastPageWith(file[name], longest), 0)[name], 0o600))
	Same(t, "the best copy's steps", best(folder, "Test").Position, 1)
	Refused(t, second(folder.Restore(newest)), "backup is damaged")
	OK(t, os.Truncate(newest.Backup.Path, 5000))
	Refused(t, second(folder.Restore(newest)), "backup is damaged")
	Same(t, "the shelf", Names(t, folder.Shelf), "Test")
}

func TestOneDamagedRowHidesNoOtherAndIsRebuiltToItsLastStep(t *testing.T) {
	folder := Open(t, closedWith(t, "a"))
	Do(t, Must(folder.Shelf.Open(1)), veteran...)
	want := Snapshot(t, Must(folder.Shelf.Open(1)))
	Tamper(t, folder.Dir(), `UPDATE campaigns SET state = '{"vers'`)
	Noted(t, folder, "Other", "b")
	OK(t, folder.Close()) // so the newest backup holds the damage too

	folder = Open(t, folder.Dir())
	Same(t, "damaged", errors.Is(second(folder.Shelf.Open(1)), ledger.ErrDamaged), true)
	Same(t, "the other", Notes(t, Reopen(t, folder.Dir(), "Other")), "b")
	rebuilt := Must(folder.Rebuild(1))
	Same(t, "the rebuilt", rebuilt.Name()+Snapshot(t, rebuilt), "Test"+want)
	Same(t, "the deleted", Must(folder.Shelf.Deleted())[0].ID, 1)
}

func TestTheSecondFolderServesANewComputer(t *testing.T) {
	stick, dir := t.TempDir(), closedWith(t, "a")
	run(t, dir, func(folder *persistence.Folder) { OK(t, folder.Backups.Second.Choose(stick)) })
	run(t, dir, note(t, "b"))
	before := filesIn(stick)

	fresh := t.TempDir()
	run(t, fresh, func(folder *persistence.Folder) {
		OK(t, folder.Backups.Second.Choose(filepath.Join(stick, "Rangerbook backups")))
		Same(t, "the notes", Notes(t, Must(folder.Restore(best(folder, "Test")))), "a b")
	})
	for range 8 {
		run(t, fresh, note(t, "c"))
	}
	after := filesIn(stick)
	for name, data := range before {
		Same(t, name+" is as it was", string(after[name]) == string(data), true)
	}
	Same(t, "the old computer's best copy", best(Open(t, dir), "Test").Position, 2)
}

func TestTheSecondFolderMakesUpForALostDatabaseAndLostBackups(t *testing.T) {
	dir := closedWith(t, "a")
	run(t, dir, func(folder *persistence.Folder) { OK(t, folder.Backups.Second.Choose(t.TempDir())) })
	OK(t, errors.Join(os.Remove(database(dir)), os.RemoveAll(filepath.Join(dir, "backups"))))
	Same(t, "the notes", Notes(t, Reopen(t, dir, "Test")), "a")
}

func TestACopyFromBeforeTheDamageIsBestWhileItIsFuller(t *testing.T) {
	stick, dir := filepath.Join(t.TempDir(), "stick"), closedWith(t, "a")
	OK(t, os.Mkdir(stick, 0o700))
	run(t, dir, func(folder *persistence.Folder) { OK(t, folder.Backups.Second.Choose(stick)) })
	run(t, dir, note(t, "b", "c", "d"))
	newest := best(Open(t, filesIn(dir).write(t)), "Test").Backup.Path
	OK(t, errors.Join(os.Rename(stick, stick+"-away"), os.Remove(database(dir)), os.Remove(filepath.Join(dir, "backups", filepath.Base(newest)))))
	folder := Open(t, dir)
	note(t, "e")(folder)
	Refused(t, folder.Close(), "is not there")

	OK(t, os.Rename(stick+"-away", stick))
	run(t, dir, func(*persistence.Folder) {})
	run(t, dir, func(folder *persistence.Folder) {
		Same(t, "the best copy's steps", best(folder, "Test").Position, 4)
		note(t, "f", "g", "h")(folder)
	})
	Same(t, "once play has passed it", best(Open(t, dir), "Test").Position, 5)
}
