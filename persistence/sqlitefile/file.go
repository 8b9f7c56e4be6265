// Package sqlitefile reads rows straight from the pages of a SQLite file, as
// https://sqlite.org/fileformat.html describes them. SQLite stops at the first
// bad page, cannot reach what lies under one, and takes a blank last page of a
// long value for data. This reader does none of that, and never writes.
//
// Do not open a file that this process also has open in SQLite: on Unix,
// closing it would drop SQLite's locks.
package sqlitefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
)

const (
	magic       = "SQLite format 3\x00"
	headerSize  = 100
	defaultPage = 4096
)

// File is a database as its write-ahead log leaves it.
type File struct {
	file     *os.File
	log      log
	pageSize int
	pages    uint32
	header   []byte // nil if it is lost
}

// Open reads a database with any log beside it. A missing file has no pages.
func Open(path string) (*File, error) {
	f := &File{pageSize: defaultPage}
	var size int64
	info, err := os.Stat(path)
	if err == nil {
		size = info.Size()
		f.file, err = os.Open(path)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if f.readHeader(); f.header != nil {
		if size := int(binary.BigEndian.Uint16(f.header[16:])); size >= 512 && size&(size-1) == 0 {
			f.pageSize = size
		}
	}
	if f.log, err = readLog(path+"-wal", f.pageSize); err != nil {
		f.Close()
		return nil, err
	}
	f.pages = max(f.log.size, uint32((size+int64(f.pageSize)-1)/int64(f.pageSize)))
	f.readHeader()
	return f, nil
}

// Close lets go of the file.
func (f *File) Close() { _ = f.file.Close() } // nothing was written

func (f *File) readHeader() {
	f.header = f.page(1, nil)
	if len(f.header) < headerSize || !bytes.HasPrefix(f.header, []byte(magic)) {
		f.header = nil
	}
}

// Version is the database's user_version, or 0 if its header is lost.
func (f *File) Version() int { return int(word(f.header, 60)) }

// Torn reports a hole in the log, so that any page may be an older copy of itself.
func (f *File) Torn() bool { return f.log.broken }

// page is as much of a page as the disk gives up, read into buffer if that has room.
func (f *File) page(number uint32, buffer []byte) []byte {
	if page, ok := f.log.pages[number]; ok || number == 0 {
		return page
	}
	if len(buffer) < f.pageSize {
		buffer = make([]byte, f.pageSize)
	}
	n, _ := f.file.ReadAt(buffer, int64(number-1)*int64(f.pageSize))
	return buffer[:n:n]
}

// free lists the pages that are out of use. They may still hold rows of long ago.
func (f *File) free() (pages []uint32, whole bool) {
	if f.header == nil {
		// Nothing points to the list, so its pages are known by their looks.
		for number := uint32(2); number <= f.pages; number++ {
			pages = append(pages, f.listedOn(f.page(number, nil))...)
		}
		return pages, true
	}
	for trunk := word(f.header, 32); trunk != 0 && len(pages) < int(f.pages); {
		page := f.page(trunk, nil)
		pages = append(append(pages, trunk), f.listedOn(page)...)
		trunk = word(page, 0)
	}
	return pages, len(pages) == int(word(f.header, 36))
}

// listedOn reads a page of the free list. Any other page gives nothing.
func (f *File) listedOn(trunk []byte) (pages []uint32) {
	if word(trunk, 0) > f.pages {
		return nil
	}
	for i := range word(trunk, 4) {
		page := word(trunk, 8+4*int(i))
		if page < 2 || page > f.pages {
			return nil
		}
		pages = append(pages, page)
	}
	return pages
}

// word is the four-byte number at an offset, or 0 past the end.
func word(data []byte, at int) uint32 {
	if at+4 > len(data) {
		return 0
	}
	return binary.BigEndian.Uint32(data[at:])
}
