// Package persistence keeps campaigns in a SQLite database in the data folder,
// with its backups, and moves them in and out as export files.
package persistence

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"rangerbook/core/ledger"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/workshop"
	"rangerbook/persistence/album"
	"rangerbook/persistence/backup"
	"rangerbook/resources"
)

// Folder is an open data folder.
type Folder struct {
	Shelf    *ledger.Shelf
	Backups  *backup.Keeper
	Workshop *workshop.Workshop

	dir   string
	store *store
	lock  lock
	// finish is what Close has to do before it lets go.
	finish func() error
}

// DefaultDir is the per-user data folder.
func DefaultDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "Rangerbook"), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "rangerbook"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "rangerbook"), err
}

// Open opens a data folder, making it on first use. A damaged database is
// rescued, now or whenever the damage turns up, and Notice then says so.
func Open(dir string) (*Folder, error) { return open(dir, migrations) }

func open(dir string, migrations []string) (*Folder, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	content, err := resources.Content()
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, lock: newLock(dir), finish: func() error { return nil }}
	if f.store, err = connect(filepath.Join(dir, databaseName), readWrite); err != nil {
		return nil, err
	}
	f.Shelf, f.Backups = ledger.NewShelf(f.store, album.In(dir), content, time.Now, rand.Uint32), backup.NewKeeper(dir, f.store, time.Now)
	f.Workshop = workshop.New(drafts{f.store, f.Backups}, content, time.Now, rand.Uint32)
	f.Workshop.OnMade = f.Shelf.Recollect
	f.Shelf.CollectFrom(f.Workshop.Made)
	f.Workshop.Spare = func() catalog.Section { return f.Shelf.Collection(0) }
	f.Shelf.KeptAt(location(dir))
	if err := f.open(migrations); err != nil {
		_ = f.Close() // nothing was written
		return nil, fmt.Errorf("the data folder %s cannot be used: %w", dir, err)
	}
	return f, nil
}

// Dir is the folder's absolute path.
func (f *Folder) Dir() string { return f.dir }

// Close makes a backup if any campaign has changed since the last one, in this
// run or an earlier. An error is only for telling: no step has been lost.
func (f *Folder) Close() error {
	defer f.lock.release()
	f.Workshop.Save()
	return errors.Join(f.finish(), f.store.db.Close())
}

// BackUp makes a backup now, if one is owed.
func (f *Folder) BackUp() error {
	err := f.store.refusal
	if err == nil {
		err = f.Backups.MakeIfOwed()
	}
	if err != nil {
		return fmt.Errorf("every step is saved, but no backup could be made: %w", explain(err))
	}
	return nil
}

// UpdateSecond gives the second backup folder every step so far, if it is at hand.
func (f *Folder) UpdateSecond() error {
	second := &f.Backups.Second
	if err := second.Absent(); err != nil || second.Path() == "" {
		return err
	}
	return errors.Join(f.BackUp(), f.Backups.CatchUp())
}

func (f *Folder) database() database { return database{f.dir, f.Backups} }

func (f *Folder) open(migrations []string) error {
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return explain(err)
	}
	version, err := f.admit()
	switch {
	case errors.Is(err, ErrInUse), errors.Is(err, errNotRescued):
		return err
	case err != nil:
		return f.openFrozen(explain(err))
	case version > len(migrations):
		return ErrTooNew
	}
	f.store.mend = f.mend
	switch err := explain(f.upgrade(version, migrations)); {
	case errors.Is(err, ErrReadOnly), errors.Is(err, ErrDiskFull):
		return f.openFrozen(err)
	case err != nil:
		return err
	}
	f.store.log = newWriteLog(f.store, f.database())
	stop := f.Backups.Watch(f.store.log.tidy)
	f.finish = sync.OnceValue(func() error {
		stop()
		err := errors.Join(f.BackUp(), f.Backups.CatchUp())
		if f.lock.seize() && f.store.halted == nil {
			f.store.log.dropOnClose()
		}
		return err
	})
	return nil
}

// admit joins any other processes in the folder, and gives the database's
// version. Only a process that finds itself alone may rescue.
func (f *Folder) admit() (version int, err error) {
	alone := f.lock.alone(func() { version, err = f.database().checkAlone() })
	if err := f.lock.share(); err != nil {
		return 0, err
	}
	if !alone {
		return f.database().checkShared()
	}
	return version, err
}

// mend deals with damage that has turned up in play. If it cannot, the mark has the next start do so.
func (f *Folder) mend() error {
	f.database().markSuspect()
	_, err := f.admit()
	if f.database().rescued() != "" {
		f.store.halted = err // a step saved now would be set aside with the damaged file
	}
	return err
}

func (f *Folder) upgrade(version int, migrations []string) error {
	if err := f.store.useLog(); err != nil || version == len(migrations) {
		return err
	}
	if version > 0 {
		// Otherwise each start on a read-only file would leave another backup for good.
		if err := f.store.writable(); err != nil {
			return err
		}
		if _, err := f.Backups.Make(backup.BeforeUpgrade); err != nil {
			return fmt.Errorf("no backup could be made before its upgrade: %w", explain(err))
		}
	}
	if version == 1 {
		f.database().salvageSetAside()
	}
	return f.store.migrate(migrations)
}

// openFrozen lets a player read, print and export from a folder where SQLite
// cannot make its lock files, or has no way to save an upgrade. Every write is refused with the cause.
func (f *Folder) openFrozen(cause error) error {
	if sqliteCode(cause) == sqlite3.SQLITE_CANTOPEN {
		cause = ErrReadOnly
	}
	f.store.db.Close()
	f.store.mend = nil
	s, err := f.frozenStore()
	switch {
	case errors.Is(err, ErrTooNew):
		return err
	case errors.Is(err, ErrDamaged):
		return notRescued(cause)
	case err != nil:
		return cause
	}
	f.store.db, f.store.refusal = s.db, fmt.Errorf("%w (once that is put right, start Rangerbook again)", cause)
	return nil
}

// frozenStore reads the database where it lies. If it has a log to take in or
// an upgrade to go through, that is done to a copy.
func (f *Folder) frozenStore() (*store, error) {
	d := f.database()
	if version, err := d.inspect(frozen, false); err == nil && version == len(migrations) && !d.logged() {
		return connect(d.path(), frozen)
	}
	s, discard, err := upgradedCopy(d.path())
	if err != nil {
		return nil, err
	}
	f.finish = func() error {
		discard()
		return nil
	}
	return s, s.check(false)
}
