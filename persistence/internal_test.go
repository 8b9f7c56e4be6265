package persistence

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// LimitGrowth makes the database fail as a full disk does past so many pages.
func (f *Folder) LimitGrowth(pages int) error {
	f.store.db.SetMaxOpenConns(1)
	_, err := f.store.db.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages))
	return err
}

// Upgrade opens a data folder as a later version with one more migration would.
func Upgrade(dir, migration string) error {
	f := &Folder{dir: dir}
	defer func() { _ = f.Close() }()
	return f.open(append(slices.Clone(migrations), migration))
}

// DecodeExport lets the fuzzer do without files.
var DecodeExport = decodeExport

func TestAPathIsEscapedInTheDSN(t *testing.T) {
	for path, want := range map[string]string{
		"/a b/é?#%/x.db":       "file:///a%20b/%C3%A9%3F%23%25/x.db?mode=ro",
		"C:/Users/Zo/x.db":     "file:///C:/Users/Zo/x.db?mode=ro",
		"//server/share/x.db":  "file:////server/share/x.db?mode=ro",
		`/with\backslash/x.db`: "file:///with%5Cbackslash/x.db?mode=ro",
	} {
		if got := dsn(path, "mode=ro"); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestRotationKeepsTheLatestAndOneForEachDayOfPlay(t *testing.T) {
	var backups []Backup
	for day := 30; day >= 1; day -= 2 {
		for hour := 22; hour >= 20; hour-- {
			taken := time.Date(2030, 1, day, hour, 0, 0, 0, time.UTC)
			backups = append(backups, Backup{Taken: taken, BeforeUpgrade: day == 2 && hour == 20})
		}
	}
	old := expired(backups)
	var kept []string
	for _, backup := range backups {
		if !slices.Contains(old, backup) {
			kept = append(kept, backup.Taken.Format("2@15"))
		}
	}
	want := "[30@22 30@21 30@20 28@22 28@21 26@22 24@22 22@22 20@22 18@22 16@22 14@22 12@22 2@20]"
	if got := fmt.Sprint(kept); got != want {
		t.Errorf("kept %s, want %s", got, want)
	}
}

func TestALongSessionIsBackedUpOnceForManyChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var made atomic.Int32
		pending := pendingBackup{backUp: func() error { made.Add(1); return nil }}
		for range 10 {
			pending.schedule()
			time.Sleep(time.Minute)
		}
		time.Sleep(24 * time.Hour)
		if err := pending.finish(); err != nil || made.Load() != 1 {
			t.Errorf("made %d backups (%v), want 1", made.Load(), err)
		}
		pending.schedule()
		time.Sleep(backupDelay + time.Second)
		if made.Load() != 2 {
			t.Errorf("made %d backups without closing, want 2", made.Load())
		}
	})
}
