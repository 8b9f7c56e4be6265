package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

const noticeKey = "notice"

// Notice says that the database was found damaged or missing, and what was done
// about it. It lasts until a Restore or DismissNotice, and is otherwise empty.
func (f *Folder) Notice() string { return f.Shelf.Setting(noticeKey) }

// DismissNotice records that the player has read the Notice.
func (f *Folder) DismissNotice() error { return f.Shelf.SetSetting(noticeKey, "") }

// rescue sets the damaged database aside and starts another with whatever
// campaigns can still be read whole.
func (f *Folder) rescue() error {
	aside := filepath.Join(f.dir, "damaged-"+stamp()+".db")
	for _, ending := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(f.database()+ending, aside+ending); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("its database is damaged and could not be set aside: %w", explain(err))
		}
	}
	f.clearSuspicion()
	if err := f.openWritable(0, migrations); err != nil {
		return err
	}
	offer := f.offer()
	outcome := "No campaign could be read from it."
	if rescued, err := f.Restore(Backup{Path: aside}); err == nil && len(rescued) > 0 {
		outcome = "Every campaign was rescued from it."
	} else if len(rescued) > 0 {
		outcome = "Some campaigns were rescued from it, but not all."
	}
	return f.Shelf.SetSetting(noticeKey, fmt.Sprintf("The database was damaged and has been set aside as %s. %s %s", aside, outcome, offer))
}

// noticeLoss speaks up when a new database stands beside old backups. One made
// since this start began comes from another process that started with it.
func (f *Folder) noticeLoss(began time.Time) error {
	if backups, err := f.Backups(); err != nil || len(backups) == 0 || backups[len(backups)-1].Taken.After(began) {
		return nil
	}
	return f.Shelf.SetSetting(noticeKey, "The database was missing or empty, so a new one has been started. "+f.offer())
}

func (f *Folder) offer() string {
	backups, _ := f.Backups()
	if len(backups) == 0 {
		return "There is no backup."
	}
	return "The latest backup is from " + backups[0].Taken.Format("2 January 2006 at 15:04") + "."
}

// Damage that turns up in play is marked with a file, since the database cannot
// be trusted to hold the mark. The next start then checks every page.
func (f *Folder) suspicion() string { return filepath.Join(f.dir, "check-database") }

func (f *Folder) markSuspect() { _ = os.WriteFile(f.suspicion(), nil, 0o600) }

func (f *Folder) clearSuspicion() { _ = os.Remove(f.suspicion()) }

func (f *Folder) suspect() bool {
	_, err := os.Stat(f.suspicion())
	return err == nil
}
