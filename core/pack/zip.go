package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Zip writes the pack as one file. The same pack always gives the same bytes.
func (f Files) Zip() ([]byte, error) {
	if err := f.WithinLimits(); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive, date := zip.NewWriter(&packed), time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)
	for _, name := range slices.DeleteFunc(f.names(), isLitter) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = io.WriteString(entry, f[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

// maxZipRead is how much of a zip is read at most: its list of files and the
// pack's own. Pictures and the like beside them are never opened.
const maxZipRead = 4 * MaxBytes

var errZipCrowded = errors.New("this zip holds far more than a pack can; zip the pack's folder by itself")

// Unzip reads a pack from a zip, in memory. The limits are those of Read.
func Unzip(r io.ReaderAt, size int64) (Files, error) {
	archive, err := zip.NewReader(&rationed{r, maxZipRead}, size)
	switch {
	case errors.Is(err, errZipCrowded):
		return nil, err
	case archive == nil || err != nil && !errors.Is(err, zip.ErrInsecurePath): // no path is ever written to
		return nil, errors.New("this is not a zip file, or only part of one; a pack is a folder, or a zip of that folder")
	case len(archive.File) > maxEntries:
		return nil, errZipCrowded
	}
	inner := slices.IndexFunc(archive.File, func(f *zip.File) bool { return hasExtension(f.Name, ".zip") && !isLitter(f.Name) })
	all := archive.File
	if archive.File, err = packEntries(all); err != nil {
		return nil, err
	}
	if len(archive.File) == 0 && inner >= 0 {
		return nil, fmt.Errorf("this zip holds another, %s; take that one out and use it", all[inner].Name)
	}
	return Read(archive)
}

// packEntries keeps what may be part of a pack, under the names that a folder would give it.
func packEntries(all []*zip.File) ([]*zip.File, error) {
	const longestName, encrypted = 1000, 1
	var kept []*zip.File
	seen := map[string]bool{}
	for _, f := range all {
		if !utf8.ValidString(f.Name) {
			f.Name, _ = charmap.CodePage437.NewDecoder().String(f.Name) // the format's own default, in which every byte is a letter
		}
		name := strings.ReplaceAll(f.Name, `\`, "/")
		folder := strings.HasSuffix(name, "/")
		f.Name = path.Clean("/" + name)[1:]
		switch {
		case folder || isLitter(f.Name) || !hasExtension(f.Name, ".toml") && misnamed(f.Name) == nil:
			continue
		case len(f.Name) > longestName:
			return nil, fmt.Errorf("a file's path can be %d characters at most", longestName)
		case seen[f.Name]:
			return nil, Fault{File: f.Name, Cause: "the zip holds two files of this name; zip the folder afresh"}
		case f.Flags&encrypted != 0:
			return nil, errors.New("this zip has a password; make one without")
		case f.Method != zip.Store && f.Method != zip.Deflate:
			return nil, errors.New("this zip is packed by an unusual method; make it again with the standard one, Deflate")
		}
		kept, seen[f.Name] = append(kept, f), true
	}
	return kept, nil
}

// rationed stops a zip whose list of files alone would fill the memory.
type rationed struct {
	source io.ReaderAt
	left   int
}

func (r *rationed) ReadAt(p []byte, offset int64) (int, error) {
	if r.left -= len(p); r.left < 0 {
		return 0, errZipCrowded
	}
	return r.source.ReadAt(p, offset)
}
