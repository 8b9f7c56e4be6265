package persistence

import (
	"context"
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"
)

// store is the ledger.Store on one SQLite file.
type store struct {
	db *sql.DB
	// changed is called after each write to a campaign.
	changed func()
	// damaged is called when SQLite finds the file unsound.
	damaged func()
	// refusal, if set, is why nothing can be written.
	refusal error
}

// The ways to open a database. Without _txlock, two processes that both begin
// to write fail at once instead of taking turns.
const (
	waiting   = "_pragma=busy_timeout(10000)"
	readWrite = waiting + "&_pragma=synchronous(FULL)&_pragma=foreign_keys(on)&_txlock=immediate"
	readOnly  = waiting + "&mode=ro"
	// frozen needs no lock files, and so no writable folder.
	frozen = "mode=ro&immutable=1"
)

func connect(path, mode string) (*store, error) {
	db, err := sql.Open("sqlite", dsn(filepath.ToSlash(path), mode))
	return &store{db: db, changed: func() {}, damaged: func() {}}, err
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
	return s.transact(&sql.TxOptions{}, work)
}

// read gives work one consistent view while other processes write.
func (s *store) read(work func(*sql.Tx) error) error {
	return s.transact(&sql.TxOptions{ReadOnly: true}, work)
}

// change is a write that the next backup should hold.
func (s *store) change(work func(*sql.Tx) error) error {
	err := s.write(work)
	if err == nil {
		s.changed()
	}
	return err
}

func (s *store) transact(options *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(context.Background(), options)
	if err != nil {
		return s.explain(err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	if err := work(tx); err != nil {
		return s.explain(err)
	}
	return s.explain(tx.Commit())
}

func (s *store) explain(err error) error {
	if isDamage(err) {
		s.damaged()
	}
	return explain(err)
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
