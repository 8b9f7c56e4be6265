package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"rangerbook/core/ledger"
	"rangerbook/persistence/safefile"
)

// Why the data folder could not be read or written, for errors.Is.
var (
	ErrTooNew   = errors.New("these campaigns were saved by a newer Rangerbook and have been left untouched; update Rangerbook to open them")
	ErrDamaged  = errors.New("the database is damaged")
	ErrInUse    = errors.New("the database is damaged, and cannot be rescued while another Rangerbook has it open; close every other Rangerbook window and command, then try again")
	ErrDiskFull = errors.New("the disk is full, so nothing was saved; free some space and try again")
	ErrReadOnly = errors.New("the folder is read-only, so nothing was saved")
	ErrBusy     = errors.New("another program is holding the database, so nothing was saved; close it and try again")
)

// explain puts a failure of SQLite or of the disk in a player's words.
func explain(err error) error {
	switch code := sqliteCode(err); {
	case isDamage(err):
		return ErrDamaged
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), safefile.IsWindowsError(err, safefile.DiskFull, safefile.HandleDiskFull):
		return ErrDiskFull
	case code == sqlite3.SQLITE_READONLY, errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS), safefile.IsWindowsError(err, safefile.WriteProtect):
		return ErrReadOnly
	case code == sqlite3.SQLITE_BUSY:
		return ErrBusy
	case code == sqlite3.SQLITE_IOERR:
		return fmt.Errorf("the disk failed or is full, so nothing was saved: %w", err)
	}
	return err
}

func isDamage(err error) bool {
	code := sqliteCode(err)
	return errors.Is(err, ErrDamaged) || code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB
}

// nameClash recognises a breach of the index of campaigns' names.
func nameClash(err error) error {
	if sqliteCode(err) == sqlite3.SQLITE_CONSTRAINT {
		return ledger.ErrNameTaken
	}
	return err
}

// sqliteCode is the primary result code, or 0 for any other error.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}
