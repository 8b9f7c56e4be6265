package persistence_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/persistence/backup"
	. "rangerbook/persistence/shelftest"
)

func lastPageWith(file []byte, text string) int {
	return bytes.LastIndex(file, []byte(text)) / page * page
}

func notices(t *testing.T, folder *persistence.Folder, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		Refused(t, errors.New(folder.Notice()), phrase)
	}
}

func (f files) withoutBackups() files {
	kept := maps.Clone(f)
	maps.DeleteFunc(kept, func(name string, _ []byte) bool { return strings.HasPrefix(name, "backups/") })
	return kept
}

func TestADamagedDatabaseIsSetAsideAsItWas(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"header":    func(file []byte) []byte { return append([]byte("not a database at all"), file[21:]...) },
		"cut short": func(file []byte) []byte { return file[:len(file)/2] },
		"pages":     func(file []byte) []byte { return append(file[:page], bytes.Repeat([]byte{0xff}, len(file)-page)...) },
		"foreign":   func(file []byte) []byte { return bytes.Replace(file, []byte("RNGB"), []byte("ELSE"), 1) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := closedWith(t, "a", "b")
			damaged := damage(Must(os.ReadFile(database(dir))))
			OK(t, os.WriteFile(database(dir), damaged, 0o600))
			OK(t, Open(t, dir).Close())

			folder := Open(t, dir)
			aside := Must(filepath.Glob(filepath.Join(dir, "damaged-*.db")))[0]
			Same(t, "the file set aside is as it was", contents(aside) == string(damaged), true)
			notices(t, folder, "set aside as "+aside, "“Test”")
			Same(t, "the notes", Notes(t, Reopen(t, dir, "Test")), "a b")
			Must(folder.Restore(best(folder, "Test")))
			Same(t, "the notice after a restore", folder.Notice(), "")
		})
	}
}

func TestAMissingDatabaseComesBackFromItsBackup(t *testing.T) {
	dir := closedWith(t, "a")
	OK(t, os.Remove(database(dir)))
	notices(t, Open(t, dir), "missing or empty", "“Test” is back at step 1 (Write a note, ", "begun since then")
	Same(t, "the notes", Notes(t, Reopen(t, dir, "Test")), "a")
	run(t, dir, func(folder *persistence.Folder) {
		OK(t, folder.BackUp())
		Same(t, "the copy on offer", best(folder, "Test").Backup.Kind, backup.BeforeDamage)
	})
}

func TestANoteOfZeroBytesIsNotTakenForDamage(t *testing.T) {
	folder := Open(t, closedWith(t, "a"+strings.Repeat("\x00", 9000)))
	Same(t, "the note's start", Notes(t, Must(folder.Shelf.Open(1)))[:1], "a")
	Same(t, "the notice", folder.Notice(), "")
}

func TestBackupsFromBeforeDamageAreNeverThinned(t *testing.T) {
	dir := closedWith(t, "a")
	for range 3 {
		run(t, dir, note(t, "b"))
	}
	OK(t, os.Truncate(database(dir), page))
	for range 10 {
		run(t, dir, note(t, "c"))
	}
	Same(t, "kept", len(Must(filepath.Glob(filepath.Join(dir, "backups", "*"+string(backup.BeforeDamage))))), 4)
}

// chatty is a data folder whose one campaign has a journal of several pages.
func chatty(t *testing.T) (sound files, notes string) {
	var texts []string
	for i := range 40 {
		texts = append(texts, fmt.Sprintf("note%d:%s", i, strings.Repeat("x", 500)))
	}
	return filesIn(closedWith(t, texts...)), strings.Join(texts, " ")
}

func TestDamageFoundInPlayIsRescuedOnTheSpot(t *testing.T) {
	sound, notes := chatty(t)
	folder := Open(t, sound.filled(db, lastPageWith(sound[db], "note39:"), 0).write(t))
	l := Must(folder.Shelf.Open(1))
	Same(t, "the notice before the page is touched", folder.Notice(), "")
	Do(t, l, campaign.Note{Text: "last"})
	notices(t, folder, "No play is lost", "Rescued whole: “Test”.")
	Same(t, "the notes", Notes(t, l), notes+" last")
	Same(t, "steps", l.Position(), 41)
}

func TestWithNoBackupTheRestIsSavedAndTheLossCounted(t *testing.T) {
	sound, _ := chatty(t)
	folder := Open(t, sound.withoutBackups().filled(db, lastPageWith(sound[db], "note39:"), 0).write(t))
	l := Must(folder.Shelf.Open(1))
	Do(t, l, campaign.Note{Text: "last"}, campaign.EditNote{Note: 41, Text: "edited"})
	kept := strings.Fields(Notes(t, l))
	notices(t, folder, "“Test” stands where you left it.", fmt.Sprintf("journal has lost %d line", 41-len(kept)))
	Same(t, "the first and last", kept[0][:6]+kept[len(kept)-1], "note0:edited")
	OK(t, l.GoTo(0))
}

func TestAVersionOneDatabaseIsRescuedWithOrWithoutItsBackup(t *testing.T) {
	old := Must(os.ReadFile(database("testdata/1.0.0")))
	sound := files{db: old, "backups/2020-01-01T120000.000Z.db": old}
	some := map[string]files{"no first page, and no backup": sound.withoutBackups().filled(db, 0, 0)}
	for at := 0; at < len(old); at += 5 * page {
		some[fmt.Sprint("zero ", at/page+1)] = sound.filled(db, at, 0)
		some[fmt.Sprint("garble ", at/page+2)] = sound.filled(db, at+page, 0xff)
	}
	sweep(t, "1.0.0", sound, some, nothingLost)
}

func TestVersionOneBackupsAreListedAndRestoredUntouched(t *testing.T) {
	const kept = "backups/2020-01-01T120000.000Z.db"
	old := Must(os.ReadFile(database("testdata/1.0.0")))
	folder := Open(t, files{db: old, kept: old}.write(t))
	copies := Must(folder.CopiesOf("Fixture"))
	Same(t, "copies, with the one from before the upgrade", len(copies), 2)
	Same(t, "the older", copies[1].Backup.Taken.Year(), 2020)
	playsOn(t, Must(folder.Restore(copies[1])))
	Same(t, "the backup is as it was", contents(filepath.Join(folder.Dir(), kept)) == string(old), true)
}

func TestWhatVersionOneSetAsideBecomesABackup(t *testing.T) {
	const aside = "damaged-2020-01-02T120000.000Z.db"
	old := files{db: Must(os.ReadFile(database("testdata/1.0.0")))}
	dir := old.with(aside, old.filled(db, 0, 0)[db]).with("backups/2020-01-01T120000.000Z.db", old[db][:page]).write(t)
	Tamper(t, dir, `DELETE FROM steps; DELETE FROM lines; DELETE FROM reports; DELETE FROM packs; DELETE FROM campaigns`)
	folder := Open(t, dir)
	playsOn(t, Must(folder.Restore(best(folder, "Fixture"))))
	Same(t, "kept for good", len(Must(filepath.Glob(filepath.Join(dir, "backups", "*"+string(backup.BeforeDamage))))), 2)
}

func TestACampaignWithNoRowAndNoBackupIsPlayedAgainFromItsSteps(t *testing.T) {
	folder := Folder(t)
	want := encoded(Played(t, folder, "Test", bot.New(3, 1), 40).Campaign().State.Rangers)
	OK(t, folder.Close())
	dir := filesIn(folder.Dir()).withoutBackups().filled(db, page, 0).write(t)
	Same(t, "the company", encoded(Reopen(t, dir, "Rescued campaign 1").Campaign().State.Rangers), want)
}

func TestALostPackTakesTheCampaignBackToBeforeIt(t *testing.T) {
	folder := Folder(t)
	l := Campaign(t, folder, "Test", pack.Rangers, veteran...)
	Must(l.Install(Pack(examplePack)))
	OK(t, folder.Close())
	sound := filesIn(folder.Dir()).withoutBackups()
	folder = Open(t, sound.filled(db, lastPageWith(sound[db], `[[`), 0).write(t))
	Same(t, "steps", Must(folder.Shelf.Open(1)).Position(), len(veteran))
	notices(t, folder, fmt.Sprintf("had reached step %d, and is back at step %d", len(veteran)+1, len(veteran)))
}

func TestAGapIsNeverFilledFromAnotherHistory(t *testing.T) {
	dir := closedWith(t, "a", "old b", "old c")
	backedUp := filesIn(dir)
	run(t, dir, func(folder *persistence.Folder) {
		OK(t, Must(folder.Shelf.Open(1)).GoTo(1))
		note(t, "new b", "new c", "d")(folder)
	})
	Tamper(t, dir, `DELETE FROM steps WHERE number IN (2, 3); DELETE FROM lines WHERE step IN (2, 3); DROP TABLE branch_steps; DROP TABLE branches; PRAGMA user_version = 1`)
	folder := Open(t, backedUp.with(db, filesIn(dir)[db]).filled(db, 0, 0).write(t))
	l := Must(folder.Shelf.Open(1))
	Same(t, "the notes", Notes(t, l), "a d")
	notices(t, folder, "history has lost 2 steps")
	Same(t, "the backup's steps, set aside", Must(l.Archive()).SetAside[0].Steps[1].Lines[0].Text, "old c")
}

func TestStepsAfterAHoleInTheLogAreKept(t *testing.T) {
	closed, killed, _ := evenings(t)
	some := damages(killed, wal, false)
	// The last two commits cannot be told from ones that a crash cut off.
	maps.DeleteFunc(some, func(name string, _ files) bool {
		var number int
		_, _ = fmt.Sscanf(name, "zero %d", &number)
		return number%max(1, 210 / *sweepMoves) != 1%max(1, 210 / *sweepMoves) || number > len(killed[wal])/page-12
	})
	tally := map[string]int{}
	sweep(t, "log", killed, some, lossIsTold(playOn(t, closed), tally))
	t.Log(tally)
	Same(t, "campaigns set back", tally["zero: a campaign set back or lost"], 0)
}

func TestNoRescueRunsUnderAnotherProcess(t *testing.T) {
	sound, notes := chatty(t)
	window := Open(t, sound.filled(db, lastPageWith(sound[db], "note9:"), 0).write(t))
	other := Open(t, window.Dir())
	_, _, err := Must(other.Shelf.Open(1)).Story()
	Refused(t, err, "close every other Rangerbook")
	Refused(t, second(persistence.Open(window.Dir())), "close every other Rangerbook")
	note(t, "meanwhile")(window)
	Refused(t, other.Close(), "close every other Rangerbook")
	Same(t, "files set aside", len(Must(filepath.Glob(filepath.Join(window.Dir(), "damaged-*")))), 0)
	Same(t, "backups of the damage", len(Must(window.Backups.List())), 1)

	OK(t, window.Close())
	Same(t, "the notes", Notes(t, Reopen(t, window.Dir(), "Test")), notes+" meanwhile")
}

func TestARescueThatIsCutOffAtAnyPointIsTakenUpAgain(t *testing.T) {
	folder := Open(t, closedWith(t, "a"))
	note(t, "only in the log")(folder)
	killed := filesIn(folder.Dir())
	before := killed.with(db, killed[db][:2*page])
	folder = Open(t, before.write(t))
	OK(t, folder.Close())
	aside := filepath.Base(Must(filepath.Glob(filepath.Join(folder.Dir(), "damaged-*.db")))[0])
	rescued, whole := strings.Replace(aside, "damaged", "rescued", 1), filesIn(folder.Dir())[db]

	moment := before.with("check-database", nil).with(".unfinished-1", whole[:page])
	for _, move := range [][2]string{{}, {".unfinished-1", rescued}, {wal, aside + "-wal"}, {db + "-shm", aside + "-shm"}, {db, aside}, {rescued, db}} {
		if move[0] != "" {
			moment = moment.with(move[1], moment[move[0]])
			delete(moment, move[0])
		}
		if move[1] == rescued {
			moment[rescued] = whole
		}
		dir := moment.write(t)
		Same(t, "the notes, after the move to "+move[1], Notes(t, Reopen(t, dir, "Test")), "a only in the log")
		Same(t, "files set aside", len(Must(filepath.Glob(filepath.Join(dir, "damaged-*.db")))), 1)
	}
}
