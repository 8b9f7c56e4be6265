package sqlitefile

import (
	"slices"
	"unicode/utf8"
)

// Kind is a value's type, named as a STRICT table names it.
type Kind string

// The kinds of value.
const (
	Null    Kind = ""
	Integer Kind = "INTEGER"
	Real    Kind = "REAL"
	Text    Kind = "TEXT"
	Blob    Kind = "BLOB"
)

// Value is one column of a row.
type Value struct {
	Kind  Kind
	Int   int64  // of an Integer; a Real's bits
	Bytes []byte // of a Text or a Blob
	Lost  bool   // only its kind could be read
}

// Row is a record as it is stored. A table WITHOUT ROWID puts its key first,
// and a row that is older than a column lacks it.
type Row struct {
	ID     int64
	HasID  bool
	Values []Value
}

// At is a column's value, or Null if the row is too short.
func (r Row) At(column int) Value {
	if column >= len(r.Values) {
		return Value{}
	}
	return r.Values[column]
}

// Whole reports that no value is lost.
func (r Row) Whole() bool {
	return len(r.Values) > 0 && !slices.ContainsFunc(r.Values, func(v Value) bool { return v.Lost })
}

// decode reads a record of the given size, of which only the start may be there.
// It gives nothing for bytes that are not a record.
func decode(record []byte, size int) (values []Value) {
	header, n := varint(record)
	if header <= int64(n) || header > int64(len(record)) {
		return nil
	}
	at := int(header)
	for types := record[n:header]; len(types) > 0; types = types[n:] {
		var serial int64
		serial, n = varint(types)
		value, length := describe(serial)
		if n == 0 || length < 0 || length > size-at {
			return nil
		}
		if value.Lost = at+length > len(record); !value.Lost {
			value.fill(record[at : at+length])
		}
		values, at = append(values, value), at+length
	}
	if at != size {
		return nil
	}
	return values
}

// describe reads a serial type. The length of one that cannot be is negative.
func describe(serial int64) (value Value, length int) {
	switch {
	case serial < 0, serial == 10, serial == 11:
		return Value{}, -1
	case serial == 0:
		return Value{}, 0
	case serial <= 6:
		return Value{Kind: Integer}, []int{1, 2, 3, 4, 6, 8}[serial-1]
	case serial == 7:
		return Value{Kind: Real}, 8
	case serial <= 9:
		return Value{Kind: Integer, Int: serial - 8}, 0
	case serial%2 == 0:
		return Value{Kind: Blob}, int(serial-12) / 2
	}
	return Value{Kind: Text}, int(serial-13) / 2
}

func (v *Value) fill(data []byte) {
	switch {
	case v.Kind == Text && !utf8.Valid(data):
		v.Lost = true
	case v.Kind == Text, v.Kind == Blob:
		v.Bytes = data
	case len(data) > 0:
		v.Int = int64(int8(data[0]))
		for _, b := range data[1:] {
			v.Int = v.Int<<8 | int64(b)
		}
	}
}

// varint reads a number of one to nine bytes. Its length is 0 if the data end first.
func varint(data []byte) (value int64, length int) {
	for i, b := range data {
		if i == 8 {
			return value<<8 | int64(b), 9
		}
		if value = value<<7 | int64(b&0x7f); b < 0x80 {
			return value, i + 1
		}
	}
	return 0, 0
}
