package persistence

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"strings"
	"sync"

	"modernc.org/sqlite"
)

// store is the ledger.Store on one SQLite file.
type store struct {
	db *sql.DB
	// inUse is held for reading by all work on db, and for writing while mend replaces the file.
	inUse sync.RWMutex
	// mend, if set, rescues the file when it turns out to be damaged. No connection is open meanwhile.
	mend func() error
	// log, if set, is kept from growing without end.
	log *writeLog
	// refusal, if set, is why nothing can be written.
	refusal error
	// halted, if set by mend, is why nothing can be read either.
	halted error
}

// The ways to open a database. Without _txlock, two processes that both begin
// to write fail at once instead of taking turns. Without fullfsync, a commit on
// macOS gets no further than the drive's cache.
const (
	waiting   = "_pragma=busy_timeout(10000)"
	readWrite = waiting + "&_pragma=synchronous(FULL)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)&_pragma=wal_autocheckpoint(0)&_txlock=immediate"
	readOnly  = waiting + "&mode=ro"
	// frozen needs no lock files, and so no writable folder.
	frozen = "mode=ro&immutable=1"
	// unshared is for a file that nothing depends on until it is finished.
	unshared = "_pragma=synchronous(OFF)&_pragma=journal_mode(MEMORY)"
)

func connect(path, mode string) (*store, error) {
	connector, err := sqlite.NewConnector(dsn(filepath.ToSlash(path), mode))
	if err != nil {
		return nil, err
	}
	if mode == readWrite {
		connector = logKeeper{connector}
	}
	return &store{db: sql.OpenDB(connector)}, nil
}

// dsn takes an absolute path with forward slashes. It is escaped as a URL, or
// a "?", "#" or "%" in it would open some other file.
func dsn(path, mode string) string {
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a drive letter
	}
	return (&url.URL{Scheme: "file", Path: path, RawQuery: mode}).String()
}

func (s *store) write(work func(*sql.Tx) error) error {
	if s.refusal != nil {
		return s.refusal
	}
	if s.log != nil {
		s.log.makeRoom()
	}
	return s.transact(&sql.TxOptions{}, work)
}

// read gives work one consistent view while other processes write.
func (s *store) read(work func(*sql.Tx) error) error {
	return s.transact(&sql.TxOptions{ReadOnly: true}, work)
}

func (s *store) transact(options *sql.TxOptions, work func(*sql.Tx) error) error {
	return s.use(func() error {
		tx, err := s.db.BeginTx(context.Background(), options)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // does nothing after Commit
		if err := work(tx); err != nil {
			return err
		}
		return tx.Commit()
	})
}

// value reads one value, without the cost of a transaction.
func value[T any](s *store, query string, args ...any) (v T, err error) {
	err = s.use(func() error { return s.db.QueryRow(query, args...).Scan(&v) })
	return v, err
}

// use does some work on the database. If that runs into damage, the file is mended and the work is done again.
func (s *store) use(work func() error) error {
	try := func() error {
		s.inUse.RLock()
		defer s.inUse.RUnlock()
		if s.halted != nil {
			return s.halted
		}
		return explain(work())
	}
	if err := try(); s.mend == nil || !errors.Is(err, ErrDamaged) {
		return err
	}
	if err := s.disconnected(s.mend); err != nil {
		return err
	}
	return try()
}

func (s *store) disconnected(work func() error) error {
	const idle = 2 // database/sql's own choice
	s.inUse.Lock()
	defer s.inUse.Unlock()
	s.db.SetMaxIdleConns(0)
	defer s.db.SetMaxIdleConns(idle)
	return work()
}

// long scans a value that may run over several pages. SQLite does not notice when the last is blank.
type long []byte

var blankEnd = make([]byte, 400) // less than any last page holds

func (l *long) Scan(value any) error {
	switch value := value.(type) {
	case string:
		*l = long(value)
	case []byte:
		*l = bytes.Clone(value)
	}
	if bytes.HasSuffix(*l, blankEnd) {
		return ErrDamaged
	}
	return nil
}

// each runs a query and visits every row.
func each(tx *sql.Tx, visit func(*sql.Rows) error, query string, args ...any) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect runs a query and scans every row.
func collect[T any](tx *sql.Tx, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	err = each(tx, func(rows *sql.Rows) error {
		one, err := scan(rows)
		if err == nil {
			all = append(all, one)
		}
		return err
	}, query, args...)
	return all, err
}

// list is collect in a transaction of its own.
func list[T any](s *store, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	err = s.read(func(tx *sql.Tx) error {
		all, err = collect(tx, scan, query, args...)
		return err
	})
	return all, err
}

func scanValue[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}
