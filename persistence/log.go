package persistence

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"sync/atomic"

	"modernc.org/sqlite"

	"rangerbook/persistence/backup"
)

// writeLog decides when SQLite's write-ahead log may be emptied, which SQLite
// is never left to do. Until a backup holds a step the log does, so no page of
// the database is its only copy.
type writeLog struct {
	store   *store
	backups *backup.Keeper
	path    string
	// Past long pages it is emptied in the background, and past full a write waits for that.
	long, full int64
	// tried is its length when a write last waited, so that not every write does if that fails.
	tried atomic.Int64
}

func newWriteLog(s *store, d database) *writeLog {
	const megabyte = 1 << 20 / pageSize
	return &writeLog{store: s, backups: d.backups, path: d.path() + logEnding, long: 8 * megabyte, full: 32 * megabyte}
}

// over gives the log's length in pages if that is past a limit, and otherwise 0.
func (l *writeLog) over(limit int64) (pages int64) {
	if sizeOf(l.path) < limit*pageSize { // the file never shrinks, as SQLite writes over it
		return 0
	}
	var busy, moved int64
	err := l.store.use(func() error { return l.store.db.QueryRow(`PRAGMA wal_checkpoint(NOOP)`).Scan(&busy, &pages, &moved) })
	if err != nil || pages < limit || pages == moved {
		return 0
	}
	return pages
}

// tidy empties a long log.
func (l *writeLog) tidy() (err error) {
	if l.over(l.long) > 0 {
		_, err = l.empty()
	}
	return err
}

// makeRoom is for steps that come too fast for tidy. It never stops one being saved.
func (l *writeLog) makeRoom() {
	pages := l.over(l.full)
	if tried := l.tried.Load(); pages > 0 && tried > 0 && pages < tried+l.long {
		return
	}
	if l.tried.Store(pages); pages == 0 {
		return
	}
	for range 3 { // another process may save a step meanwhile, before it too has to wait
		done, err := l.empty()
		if err != nil && !errors.Is(err, ErrInUse) {
			_ = l.store.use(l.checkpoint) // no backup can be made, and the log must not fill the disk
		}
		if done || err != nil {
			return
		}
	}
}

// empty makes a backup, and lets go of the log unless a step has been saved since.
func (l *writeLog) empty() (done bool, err error) {
	if err := l.backups.MakeIfOwed(); err != nil {
		return false, err
	}
	// The transaction writes nothing, and keeps every process from doing so.
	err = l.store.transact(&sql.TxOptions{}, func(tx *sql.Tx) error {
		if done = l.backedUp(tx.QueryRow(selectChanges)); !done {
			return nil
		}
		return l.checkpoint()
	})
	return done, err
}

func (l *writeLog) backedUp(row *sql.Row) bool {
	var changes int64
	return row.Scan(&changes) == nil && l.backups.Holds(changes)
}

// checkpoint copies the log into the database, so that the next write starts it afresh.
func (l *writeLog) checkpoint() error {
	_, err := l.store.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)
	return err
}

// dropOnClose has the log removed with the last connection, if a backup holds
// all that is in it. No other process may have the folder open.
func (l *writeLog) dropOnClose() {
	db := l.store.db
	if db.SetMaxIdleConns(1); !l.backedUp(db.QueryRow(selectChanges)) {
		return
	}
	if last, err := db.Conn(context.Background()); err == nil {
		defer last.Close()
		_ = last.Raw(func(conn any) error { return keepLog(conn, 0) }) // a log that stays does no harm
	}
}

// logKeeper makes connections that leave the log in place when they close.
type logKeeper struct{ driver.Connector }

func (k logKeeper) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := k.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	if err := keepLog(conn, 1); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

func keepLog(conn any, on int) error {
	control, ok := conn.(sqlite.FileControl)
	if !ok {
		return errors.ErrUnsupported
	}
	_, err := control.FileControlPersistWAL("main", on)
	return err
}
