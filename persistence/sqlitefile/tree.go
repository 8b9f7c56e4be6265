package sqlitefile

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The first byte of a tree's page.
const (
	indexInterior = 2
	tableInterior = 5
	indexLeaf     = 10
	tableLeaf     = 13
)

// Table is what can be reached of one table.
type Table struct {
	Rows []Row
	// Whole means that no row is missing, and no value is lost.
	Whole bool
}

// Table reads a table by name. One that the schema is known to lack is whole and empty.
func (f *File) Table(name string) Table {
	w := f.newWalk(true)
	roots, whole := w.schema()
	if root, ok := roots[name]; ok {
		return w.table(root)
	}
	return Table{Whole: whole}
}

// Strays lists the rows, of whatever tables and indexes, that damage has cut off
// from their trees. It gives none if they cannot be told from rows that were deleted.
func (f *File) Strays() []Row {
	free, whole := f.free()
	if !whole {
		return nil
	}
	w := f.newWalk(false)
	w.everything()
	for _, page := range free {
		w.seen[page] = true
	}
	w.keep = true
	for page := uint32(2); page <= f.pages; page++ {
		w.descend(page, 0)
	}
	return w.rows
}

// Sound reports that every page of every table and index is in place.
func (f *File) Sound() bool { return f.newWalk(false).everything() }

// walk goes through trees, and visits no page twice.
type walk struct {
	file    *File
	seen    map[uint32]bool
	buffers [][]byte // a page for each depth
	keep    bool     // rows are wanted, and not only the verdict
	rows    []Row
	hurt    bool
}

func (f *File) newWalk(keep bool) *walk { return &walk{file: f, seen: map[uint32]bool{}, keep: keep} }

func (w *walk) table(root uint32) Table {
	w.rows, w.hurt = nil, w.file.log.broken
	w.descend(root, 0)
	return Table{w.rows, !w.hurt}
}

func (w *walk) schema() (roots map[string]uint32, whole bool) {
	const name, root = 1, 3
	defer func(keep bool) { w.keep = keep }(w.keep)
	w.keep = true
	schema := w.table(1)
	roots = map[string]uint32{}
	for _, row := range schema.Rows {
		if page := row.At(root).Int; page > 0 {
			roots[string(row.At(name).Bytes)] = uint32(page)
		}
	}
	return roots, schema.Whole && w.file.header != nil
}

func (w *walk) everything() (whole bool) {
	roots, whole := w.schema()
	for _, root := range roots {
		whole = w.table(root).Whole && whole
	}
	return whole
}

func (w *walk) descend(number uint32, depth int) {
	if depth == len(w.buffers) {
		w.buffers = append(w.buffers, make([]byte, w.file.pageSize))
	}
	if w.seen[number] {
		w.hurt = true
		return
	}
	w.seen[number] = true
	page := w.file.page(number, w.buffers[depth])
	header := page
	if number == 1 {
		header = page[min(headerSize, len(page)):]
	}
	if len(header) < 12 || !slices.Contains([]byte{indexInterior, tableInterior, indexLeaf, tableLeaf}, header[0]) {
		w.hurt = true
		return
	}
	kind, count, offsets := header[0], int(binary.BigEndian.Uint16(header[3:])), header[8:]
	interior := kind < indexLeaf
	if interior {
		offsets = header[12:]
	}
	w.hurt = w.hurt || len(page) < w.file.pageSize || 2*count > len(offsets)
	for i := range min(count, len(offsets)/2) {
		cell := page[min(int(binary.BigEndian.Uint16(offsets[2*i:])), len(page)):]
		if interior {
			w.descend(word(cell, 0), depth+1)
			cell = cell[min(4, len(cell)):]
		}
		if kind != tableInterior {
			w.cell(cell, kind == tableLeaf)
		}
	}
	if interior {
		w.descend(word(header, 8), depth+1)
	}
}

func (w *walk) cell(cell []byte, hasID bool) {
	const longest = 1 << 30 // SQLite stores no longer record
	row := Row{HasID: hasID}
	size, n := varint(cell)
	if cell = cell[n:]; hasID {
		row.ID, n = varint(cell)
		cell = cell[n:]
	}
	if size < 2 || size > longest {
		w.hurt = true
		return
	}
	local := w.file.onPage(int(size), hasID)
	if !w.keep && local == int(size) && local <= len(cell) {
		return
	}
	record := bytes.Clone(cell[:min(local, len(cell))])
	row.Values = decode(w.file.overflow(record, word(cell, local), int(size)), int(size))
	w.hurt = w.hurt || !row.Whole()
	if w.keep && row.Values != nil {
		w.rows = append(w.rows, row)
	}
}

// onPage is how much of a record stays in its cell.
func (f *File) onPage(size int, hasID bool) int {
	least, most := (f.pageSize-12)*32/255-23, (f.pageSize-12)*64/255-23
	if hasID {
		most = f.pageSize - 35
	}
	if size <= most {
		return size
	}
	if local := least + (size-least)%(f.pageSize-4); local <= most {
		return local
	}
	return least
}

// overflow adds the rest of a long record, as far as its chain of pages is
// sound. Even the last page holds hundreds of bytes, so a blank one is damage.
func (f *File) overflow(record []byte, next uint32, size int) []byte {
	for len(record) < size {
		page, wanted := f.page(next, nil), min(size-len(record), f.pageSize-4)
		if len(page) < 4+wanted {
			break
		}
		part, last := page[4:4+wanted], len(record)+wanted == size
		if next = word(page, 0); (next == 0) != last || !slices.ContainsFunc(part, func(b byte) bool { return b != 0 }) {
			break
		}
		record = append(record, part...)
	}
	return record
}
