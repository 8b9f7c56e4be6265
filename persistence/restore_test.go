package persistence_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func TestOnlyASessionThatChangesACampaignLeavesABackup(t *testing.T) {
	folder := Open(t, closedWith(t, "a"))
	OK(t, folder.Shelf.SetSetting("theme", "dark"))
	OK(t, folder.Close())
	Same(t, "backups", len(Must(folder.Backups())), 1)
}

func TestOldBackupsAreRemoved(t *testing.T) {
	dir := closedWith(t)
	for minute := range 8 {
		name := "2020-01-01T120" + string(rune('0'+minute)) + "00.000Z.db"
		OK(t, os.WriteFile(filepath.Join(dir, "backups", name), nil, 0o600))
	}
	folder := Open(t, dir)
	Noted(t, folder, "Other")
	OK(t, folder.Close())
	Same(t, "backups", len(Must(folder.Backups())), 5)
}

func TestRestoreAddsACopyBesideTheLiveCampaign(t *testing.T) {
	dir := closedWith(t, "a")
	Do(t, Reopen(t, dir, "Test"), campaign.Note{Text: "b"})
	folder := Open(t, dir)
	backup := Must(folder.Backups())[0]
	Refused(t, second(folder.Restore(backup, "Nobody")), "in that backup there is no campaign")
	restored := Must(folder.Restore(backup, "test"))[0]
	Same(t, "the restored", restored.Name()+": "+Notes(t, restored), "Test (2): a")
	Same(t, "the live one", Notes(t, Reopen(t, dir, "Test")), "a b")
}

func TestADamagedDatabaseIsSetAsideAndItsBackupOffered(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"header":    func(file []byte) []byte { return append([]byte("not a database at all"), file[21:]...) },
		"cut short": func(file []byte) []byte { return file[:len(file)/2] },
		"pages":     func(file []byte) []byte { return append(file[:4096], bytes.Repeat([]byte{0xff}, len(file)-4096)...) },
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
			Refused(t, errors.New(folder.Notice()), "set aside as "+aside)
			Refused(t, errors.New(folder.Notice()), "latest backup is from")
			Same(t, "the restored notes", Notes(t, Must(folder.Restore(Must(folder.Backups())[0]))[0]), "a b")
			Same(t, "the notice afterwards", folder.Notice(), "")
		})
	}
}

func TestAMissingDatabaseOffersItsBackup(t *testing.T) {
	dir := closedWith(t, "a")
	OK(t, os.Truncate(database(dir), 0))
	Refused(t, errors.New(Open(t, dir).Notice()), "latest backup is from")
}

func TestDamageFoundInPlayIsRescuedAtTheNextStart(t *testing.T) {
	folder := Folder(t)
	Noted(t, folder, "Sound", "a")
	filler := strings.Repeat("x", 500)
	Noted(t, folder, "Hurt", strings.Fields(strings.Repeat(filler+" ", 30)+"marker"+filler)...)
	OK(t, folder.Close())
	file := Must(os.ReadFile(database(folder.Dir())))
	clear(file[bytes.LastIndex(file, []byte("marker"))/4096*4096:][:4096])
	OK(t, os.WriteFile(database(folder.Dir()), file, 0o600))

	folder = Open(t, folder.Dir())
	_, _, err := Must(folder.Shelf.Open(Must(folder.Shelf.Find("Hurt")).ID)).Story()
	Same(t, "reading the hurt page", errors.Is(err, persistence.ErrDamaged), true)
	OK(t, folder.Close())

	folder = Open(t, folder.Dir())
	Refused(t, errors.New(folder.Notice()), "Some campaigns were rescued")
	Same(t, "the shelf", Names(t, folder.Shelf), "Sound")
	Same(t, "steps restored", Must(folder.Restore(Must(folder.Backups())[0], "Hurt"))[0].Position(), 31)
}

func TestOneDamagedRowHidesNoOtherAndHasItsBackup(t *testing.T) {
	dir := closedWith(t, "a")
	Tamper(t, dir, `UPDATE campaigns SET state = '{"vers'`)
	folder := Open(t, dir)
	Noted(t, folder, "Other", "b")
	OK(t, folder.Close()) // so the newest backup holds the damage too

	folder = Open(t, dir)
	id := Must(folder.Shelf.Find("Test")).ID
	Same(t, "damaged", errors.Is(second(folder.Shelf.Open(id)), ledger.ErrDamaged), true)
	Same(t, "the other", Notes(t, Reopen(t, dir, "Other")), "b")
	restored := Must(folder.RestoreLatest(id))
	Same(t, "the restored", restored.Name()+": "+Notes(t, restored), "Test: a")
	Same(t, "the deleted", Must(folder.Shelf.Deleted())[0].ID, id)
}

func TestADamagedBackupSaysSo(t *testing.T) {
	folder := Open(t, closedWith(t, "a"))
	backup := Must(folder.Backups())[0]
	OK(t, os.Truncate(backup.Path, 5000))
	Refused(t, second(folder.Restore(backup)), "backup is damaged")
	Same(t, "the shelf", Names(t, folder.Shelf), "Test")
}
