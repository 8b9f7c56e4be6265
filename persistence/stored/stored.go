// Package stored gives names and types to the rows of a Rangerbook database of
// any version, read without SQLite. It serves backups, which are only looked
// into, and damaged files, of which it gives whatever is left.
package stored

import (
	"slices"
	"sync"

	"rangerbook/persistence/sqlitefile"
)

// Database is a file that is open for reading.
type Database struct {
	*sqlitefile.File
	strays func() []sqlitefile.Row
}

// Open reads a missing file as one of which nothing is left.
func Open(path string) (Database, error) {
	file, err := sqlitefile.Open(path)
	return Database{file, sync.OnceValue(file.Strays)}, err
}

// Rows is what could be read of a table. If two rows share a key, believe the first.
type Rows[T any] struct {
	All   []T
	Whole bool
}

// shape is how a table's rows are known when nothing says whose they are.
type shape struct {
	hasID bool
	kinds []sqlitefile.Kind
}

func withID(kinds ...sqlitefile.Kind) shape    { return shape{true, kinds} }
func withoutID(kinds ...sqlitefile.Kind) shape { return shape{false, kinds} }

func (s shape) fits(row sqlitefile.Row) bool {
	return row.HasID == s.hasID &&
		slices.EqualFunc(row.Values, s.kinds, func(v sqlitefile.Value, kind sqlitefile.Kind) bool { return v.Kind == kind })
}

// read turns a table's rows into values, leaving out those that parse declines.
func read[T any](d Database, name string, s shape, parse func(row) (T, bool)) Rows[T] {
	table := d.Table(name)
	rows := Rows[T]{Whole: table.Whole}
	take := func(r sqlitefile.Row) bool {
		if !s.fits(r) {
			return false
		}
		value, ok := parse(row{r})
		if ok {
			rows.All = append(rows.All, value)
		}
		return ok
	}
	for _, r := range table.Rows {
		rows.Whole = take(r) && rows.Whole
	}
	if !table.Whole {
		for _, r := range d.strays() {
			take(r)
		}
	}
	return rows
}
