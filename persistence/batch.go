package persistence

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"slices"
	"strings"
)

// batchRows is how many rows go into one statement.
const batchRows = 32

// batch inserts rows many at a time, which is several times quicker than one by one.
type batch struct {
	tx       *sql.Tx
	waiting  map[string][][]any   // rows, by table
	prepared map[string]*sql.Stmt // by text; the transaction closes them
	err      error
}

func newBatch(tx *sql.Tx) *batch {
	return &batch{tx: tx, waiting: map[string][][]any{}, prepared: map[string]*sql.Stmt{}}
}

func (b *batch) add(table string, row ...any) {
	if b.waiting[table] = append(b.waiting[table], row); len(b.waiting[table]) == batchRows {
		b.flush(table)
	}
}

func (b *batch) flush(table string) {
	rows := b.waiting[table]
	delete(b.waiting, table)
	row := ",(?" + strings.Repeat(",?", len(rows[0])-1) + ")"
	insert := "INSERT OR REPLACE INTO " + table + " VALUES " + strings.Repeat(row, len(rows))[1:]
	if b.err == nil && b.prepared[insert] == nil {
		b.prepared[insert], b.err = b.tx.Prepare(insert)
	}
	if b.err == nil {
		_, b.err = b.prepared[insert].Exec(slices.Concat(rows...)...)
	}
}

// finish inserts what is left, and gives the first failure.
func (b *batch) finish() error {
	for table := range b.waiting {
		b.flush(table)
	}
	return b.err
}

// jsonText stores a value as JSON.
type jsonText struct{ value any }

func (j jsonText) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}
