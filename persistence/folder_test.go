package persistence_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/persistence/backup"
	. "rangerbook/persistence/shelftest"
)

func second[T any](_ T, err error) error { return err }

func database(dir string) string { return filepath.Join(dir, "rangerbook.db") }

func contents(path string) string { return string(Must(os.ReadFile(path))) }

// closedWith is a data folder after one session that wrote a campaign called Test.
func closedWith(t *testing.T, notes ...string) string {
	folder := Folder(t)
	Noted(t, folder, "Test", notes...)
	OK(t, folder.Close())
	return folder.Dir()
}

func TestAnOddlyNamedFolderHoldsItsOwnDatabaseAndBackups(t *testing.T) {
	for _, name := range []string{"two words", "Zoë Δ", "what?mode=ro", "#1", "100%41", "it's [x]"} {
		if runtime.GOOS == "windows" && strings.Contains(name, "?") {
			continue
		}
		parent := t.TempDir()
		folder := Open(t, filepath.Join(parent, name))
		Noted(t, folder, "Test", name)
		OK(t, folder.Close())
		Same(t, "files in the parent", len(Must(os.ReadDir(parent))), 1)
		Same(t, "the note", Notes(t, Reopen(t, folder.Dir(), "Test")), name)
		Same(t, "campaigns in the backup", len(Must(Must(folder.Backups.List())[0].Copies())), 1)
	}
}

func TestSeveralFirstStartsAtOnceShareOneDatabase(t *testing.T) {
	dir := t.TempDir()
	var starts sync.WaitGroup
	for _, name := range []string{"A", "B", "C", "D"} {
		starts.Go(func() {
			folder, err := persistence.Open(dir)
			if err == nil {
				err = errors.Join(second(folder.Shelf.Create(name, pack.Rangers)), folder.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starts.Wait()
	folder := Open(t, dir)
	Same(t, "the shelf", Names(t, folder.Shelf), "A, B, C, D")
	Same(t, "the notice", folder.Notice(), "")
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := closedWith(t, "a")
	Tamper(t, dir, `ALTER TABLE campaigns RENAME TO sagas; PRAGMA user_version = 99`)
	before := contents(database(dir))
	Same(t, "too new", errors.Is(second(persistence.Open(dir)), persistence.ErrTooNew), true)
	Same(t, "the file is as it was", contents(database(dir)) == before, true)
}

func TestAMigrationIsPrecededByABackup(t *testing.T) {
	dir := closedWith(t, "a")
	OK(t, persistence.Upgrade(dir, `DELETE FROM lines`))
	path := Must(filepath.Glob(filepath.Join(dir, "backups", "*-before-upgrade.db")))[0]
	Same(t, "the backup's notes", Notes(t, Must(Folder(t).Restore(Must(backup.Backup{Path: path}.Copies())[0]))), "a")
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	dir := closedWith(t, "a")
	Refused(t, persistence.Upgrade(dir, `DELETE FROM lines; DROP TABLE nowhere`), "nowhere")
	Same(t, "the notes", Notes(t, Reopen(t, dir, "Test")), "a")
}

func TestAFullDiskSaysSoAndShowsNoUnsavedStep(t *testing.T) {
	folder := Folder(t)
	l := Noted(t, folder, "Test", "a")
	before, long := Snapshot(t, l), campaign.Note{Text: strings.Repeat("b", 9000)}
	OK(t, folder.LimitGrowth(1))
	Refused(t, second(l.Do(long)), "disk is full")
	Same(t, "the campaign shown", Snapshot(t, l), before)
	Same(t, "the campaign saved", Snapshot(t, Reopen(t, folder.Dir(), "Test")), before)

	OK(t, folder.LimitGrowth(1000))
	Do(t, l, long)
	Same(t, "the position once there is room", l.Position(), 2)
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "sheet.pdf")
	OK(t, os.WriteFile(path, []byte("old"), 0o600))
	Refused(t, persistence.WriteFile(path, func(w io.Writer) error {
		return errors.Join(second(w.Write(make([]byte, 1<<16))), syscall.ENOSPC)
	}), "disk is full")
	Same(t, "the file", contents(path), "old")
	Same(t, "files in the folder", len(Must(os.ReadDir(dir))), 1)
}

func TestNoFileIsWrittenOverTheDatabase(t *testing.T) {
	folder := Folder(t)
	l := Noted(t, folder, "Test")
	for _, ending := range []string{"", "-wal", "-shm", "-journal"} {
		Refused(t, persistence.ExportCampaign(database(folder.Dir())+ending, l, true), "holds your campaigns")
	}
	Refused(t, persistence.ExportCampaign(folder.Dir(), l, true), "is a folder")
	Refused(t, persistence.ExportCampaign(filepath.Join(folder.Dir(), "no", "such"), l, true), "does not exist")
}

func TestNoFileIsWrittenOverABackup(t *testing.T) {
	folder := Open(t, closedWith(t))
	kept := Must(folder.Backups.List())[0]
	Refused(t, persistence.ExportCampaign(kept.Path, Noted(t, folder, "Other"), true), "holds your campaigns")
	Same(t, "campaigns in the backup", len(Must(kept.Copies())), 1)
}

func TestACrashIsToldOnceAtTheNextStart(t *testing.T) {
	dir := closedWith(t)
	persistence.WatchForCrashes(dir)()
	Same(t, "before any crash", Open(t, dir).LastCrash(), "")
	Refused(t, persistence.LogPanic(dir, "out of gnolls"), "crash.log")
	Same(t, "told", strings.Contains(Open(t, dir).LastCrash(), "crash.log"), true)
	Same(t, "told again", Open(t, dir).LastCrash(), "")
}
