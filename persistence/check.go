package persistence

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"rangerbook/persistence/backup"
	"rangerbook/persistence/sqlitefile"
)

const (
	databaseName = "rangerbook.db"
	logEnding    = "-wal"
	pageSize     = 4096
)

// database is a data folder's database as a file, to be checked and rescued
// while this process has no connection to it.
type database struct {
	dir     string
	backups *backup.Keeper
}

func (d database) path() string { return filepath.Join(d.dir, databaseName) }

// checkAlone gives the version of a database that is fit for use, rescuing it first if need be.
func (d database) checkAlone() (version int, err error) {
	if err := d.finishRescue(); err != nil {
		return 0, notRescued(err)
	}
	// A log that outlives every process was left by a crash, and may be torn.
	suspect := d.suspect()
	if suspect || d.logged() || sizeOf(d.path())%pageSize != 0 {
		err = checkPages(d.path())
	}
	if err == nil {
		version, err = d.inspect(readOnly, suspect)
	}
	switch {
	case errors.Is(err, ErrDamaged), err == nil && version == 0 && d.backedUp():
		return len(migrations), notRescued(d.rescue())
	case err == nil && suspect:
		d.clearSuspicion()
	}
	return version, err
}

// checkShared gives the version of a database that another process has open.
func (d database) checkShared() (version int, err error) {
	// These are looked at in the order that no first start beside this one can upset.
	backedUp, logged := d.backedUp(), d.logged()
	if d.suspect() || d.rescued() != "" || logged && sizeOf(d.path()) == 0 {
		return 0, ErrInUse
	}
	version, err = d.inspect(readOnly, false)
	if errors.Is(err, ErrDamaged) || err == nil && version == 0 && backedUp {
		d.markSuspect()
		return 0, ErrInUse
	}
	return version, err
}

func (d database) logged() bool { return sizeOf(d.path()+logEnding) > 0 }

func (d database) backedUp() bool {
	backups, _ := d.backups.List()
	return slices.ContainsFunc(backups, func(b backup.Backup) bool { return b.Place != backup.FromElsewhere })
}

// inspect reads a database's version without writing to it. The thorough check
// is too slow for an ordinary start.
func (d database) inspect(mode string, thorough bool) (version int, err error) {
	if sizeOf(d.path()) == 0 {
		return 0, nil
	}
	s, err := connect(d.path(), mode)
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

// checkPages finds the damage that SQLite would pass over.
func checkPages(path string) error {
	file, err := sqlitefile.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	switch {
	case file.Version() > len(migrations):
		return nil // for inspect to refuse
	case !file.Sound(), sizeOf(path) == 0:
		return ErrDamaged
	}
	return nil
}

// Damage is marked with a file, since the database cannot be trusted to hold
// the mark. The next process to be alone checks every page.
func (d database) suspicion() string { return filepath.Join(d.dir, "check-database") }

func (d database) markSuspect() { _ = os.WriteFile(d.suspicion(), nil, 0o600) }

func (d database) clearSuspicion() { _ = os.Remove(d.suspicion()) }

func (d database) suspect() bool {
	_, err := os.Stat(d.suspicion())
	return err == nil
}

// sizeOf is 0 for a file that is not there.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
