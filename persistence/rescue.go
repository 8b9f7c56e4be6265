package persistence

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rangerbook/core/text"
	"rangerbook/persistence/backup"
	"rangerbook/persistence/rescue"
	"rangerbook/persistence/safefile"
)

const (
	noticeKey = "notice"

	// These begin the names of a rescue's two files, which end alike.
	rescuedPrefix = "rescued-"
	damagedPrefix = "damaged-"

	// revisionLeap takes a rescued campaign past any revision that an open ledger may hold.
	revisionLeap = 1_000_000
)

// Notice says that the database was found damaged or missing, and how each
// campaign fared. It lasts until a Restore or DismissNotice, and is otherwise empty.
func (f *Folder) Notice() string { return f.Shelf.Setting(noticeKey) }

// DismissNotice records that the player has read the Notice.
func (f *Folder) DismissNotice() error { return f.Shelf.SetSetting(noticeKey, "") }

var errNotRescued = errors.New("its database is damaged, and has been left as it is because the rescue failed")

func notRescued(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", errNotRescued, explain(cause))
}

// rescue writes a whole new database beside the damaged one before it moves
// anything, so that it can be cut off at any moment and taken up again.
func (d database) rescue() error {
	d.markSuspect()
	backups, _ := d.backups.List() // the damaged file is worth reading without them
	result, err := rescue.From(d.path(), backups)
	if err != nil {
		return err
	}
	name := backup.Stamp(time.Now()) + ".db"
	finding := "The database was damaged, and has been set aside as " + filepath.Join(d.dir, damagedPrefix+name) + "."
	if sizeOf(d.path()) == 0 && !d.logged() {
		finding = "The database was missing or empty."
	}
	if result.Whole() {
		finding = "No play is lost, and you can carry on. " + finding
	}
	result.Settings[noticeKey] = strings.Join(append([]string{finding}, result.Report()...), "\n")
	if err := d.backups.KeepAllForGood(); err != nil {
		return err
	}
	safefile.Sweep(d.dir)
	err = safefile.Replace(filepath.Join(d.dir, rescuedPrefix+name), func(file *os.File) error { return writeRescued(file.Name(), result) })
	if err != nil {
		return err
	}
	d.backUpRescued(result)
	return d.finishRescue()
}

// backUpRescued is for the steps that were in the damaged file's log, since the new file starts without one.
func (d database) backUpRescued(result rescue.Result) {
	var changes int64
	for _, c := range result.Campaigns {
		changes += c.Revision + revisionLeap
	}
	for _, d := range result.Drafts {
		changes += d.Revision
	}
	if changes > 0 {
		_, _ = d.backups.AddLatest(changes, func(path string) error { return writeRescued(path, result) }) // or else it stays owed
	}
}

// salvageSetAside turns each database that 1.0.0 set aside into a backup from
// before that damage, since its rescue dropped any campaign with one bad page.
// A failure loses nothing: the damaged file stays where it is.
func (d database) salvageSetAside() {
	for _, name := range d.stamped(damagedPrefix) {
		at, _ := backup.Stamped(name)
		earlier, _ := d.backups.Local()
		earlier = slices.DeleteFunc(earlier, func(b backup.Backup) bool { return !b.Taken.Before(at) })
		if result, err := rescue.From(filepath.Join(d.dir, damagedPrefix+name), earlier); err == nil && len(result.Campaigns) > 0 {
			_, _ = d.backups.Add(backup.BeforeDamage, at, func(path string) error { return writeRescued(path, result) })
		}
		for _, b := range earlier {
			_ = b.KeepForGood()
		}
	}
}

// stamped gives the ends of the names of the databases that begin with a prefix.
func (d database) stamped(prefix string) (names []string) {
	files, _ := os.ReadDir(d.dir)
	for _, file := range files {
		name, prefixed := strings.CutPrefix(file.Name(), prefix)
		if _, ok := backup.Stamped(name); ok && prefixed {
			names = append(names, name)
		}
	}
	return names
}

// rescued is the end of the name of a new database that has yet to take the damaged one's place.
func (d database) rescued() string {
	if names := d.stamped(rescuedPrefix); len(names) > 0 {
		return names[0]
	}
	return ""
}

func (d database) finishRescue() error {
	name := d.rescued()
	if name == "" {
		return nil
	}
	for _, ending := range []string{logEnding, "-shm", "-journal", ""} {
		err := os.Rename(d.path()+ending, filepath.Join(d.dir, damagedPrefix+name+ending))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.Rename(filepath.Join(d.dir, rescuedPrefix+name), d.path()); err != nil {
		return err
	}
	d.clearSuspicion()
	return nil
}

// writeRescued keeps each campaign's id, by which settings and backups know it.
func writeRescued(path string, result rescue.Result) error {
	s, err := connect(path, unshared)
	if err != nil {
		return err
	}
	defer s.db.Close()
	if err := s.migrate(migrations); err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		rows := newBatch(tx)
		for key, value := range result.Settings {
			rows.add("settings", key, value)
		}
		for _, d := range result.Drafts {
			rows.add("drafts", draftRow(d)...)
		}
		for _, c := range result.Campaigns {
			rows.add("campaigns", c.ID, c.Name, text.Key(c.Name), c.Game, c.Deleted, c.Played.UnixMilli(), c.Revision+revisionLeap, c.Position(), string(c.State))
			if err := insertHistory(tx, c.ID, c.Archive); err != nil {
				return err
			}
		}
		return rows.finish()
	})
}
