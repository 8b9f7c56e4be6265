// Package persistence keeps campaigns in a SQLite database in the data folder,
// with its backups, and moves them in and out as export files.
package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"rangerbook/core/ledger"
	"rangerbook/resources"
)

const databaseName = "rangerbook.db"

// Folder is an open data folder.
type Folder struct {
	Shelf *ledger.Shelf

	dir     string
	store   *store
	pending pendingBackup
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

// Open opens a data folder, making it on first use. A damaged database is set
// aside, and Notice then says so.
func Open(dir string) (*Folder, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir}
	if err := f.open(migrations); err != nil {
		if f.store != nil {
			f.store.db.Close()
		}
		return nil, fmt.Errorf("the data folder %s cannot be used: %w", dir, explain(err))
	}
	return f, nil
}

// Dir is the folder's absolute path.
func (f *Folder) Dir() string { return f.dir }

// Close makes a backup if any campaign has changed since the last one.
// An error never means that a step was lost.
func (f *Folder) Close() error {
	return errors.Join(f.pending.finish(), f.store.db.Close())
}

func (f *Folder) database() string { return filepath.Join(f.dir, databaseName) }

func (f *Folder) open(migrations []string) error {
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return err
	}
	began := time.Now()
	version, err := inspect(f.database(), readOnly, f.suspect())
	switch {
	case errors.Is(err, ErrDamaged):
		return f.rescue()
	case err != nil:
		return f.openFrozen(err)
	case version > len(migrations):
		return ErrTooNew
	}
	f.clearSuspicion()
	if err := f.openWritable(version, migrations); err != nil || version > 0 {
		return err
	}
	return f.noticeLoss(began)
}

func (f *Folder) openWritable(version int, migrations []string) error {
	if err := f.attach(readWrite); err != nil {
		return err
	}
	if err := f.store.useLog(); err != nil || version == len(migrations) {
		return err
	}
	if version > 0 {
		if err := f.backUp(beforeUpgrade); err != nil {
			return err
		}
	}
	return f.store.migrate(migrations)
}

// openFrozen lets a player read, print and export from a folder where SQLite
// cannot make its lock files. Every write is refused with the cause.
func (f *Folder) openFrozen(cause error) error {
	if sqliteCode(cause) == sqlite3.SQLITE_CANTOPEN {
		cause = ErrReadOnly
	}
	if log, err := os.Stat(f.database() + "-wal"); err == nil && log.Size() > 0 {
		return cause // the latest steps are in the log, which cannot be read this way
	}
	version, err := inspect(f.database(), frozen, false)
	if version > len(migrations) {
		return ErrTooNew
	} else if err != nil || version < len(migrations) {
		return cause
	}
	if err := f.attach(frozen); err != nil {
		return err
	}
	f.store.refusal = fmt.Errorf("%w (once that is put right, start Rangerbook again)", cause)
	return nil
}

func (f *Folder) attach(mode string) (err error) {
	if f.store, err = connect(f.database(), mode); err != nil {
		return err
	}
	f.pending.backUp = func() error { return f.backUp(routine) }
	f.store.changed, f.store.damaged = f.pending.schedule, f.markSuspect
	content, err := resources.Content()
	f.Shelf = ledger.NewShelf(f.store, content, time.Now, rand.Uint32)
	return err
}

// inspect reads a database's version without writing to it. The thorough check
// reads every page, which is too slow for an ordinary start.
func inspect(path, mode string, thorough bool) (version int, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	s, err := connect(path, mode)
	if err != nil {
		return 0, err
	}
	defer s.db.Close()
	version, err = s.version()
	if err != nil || version == 0 || version > len(migrations) {
		return version, err
	}
	return version, s.check(thorough)
}
