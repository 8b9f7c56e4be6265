package photo

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// A name is the prefix and so many hex digits, which is plenty and keeps the state small.
const (
	prefix = "photo-"
	digits = 20
)

// Name is what a stored photo is known by.
func Name(file []byte) sheet.Photo {
	sum := sha256.Sum256(file)
	return sheet.Photo(prefix + hex.EncodeToString(sum[:digits/2]))
}

// IsName reports whether Name could have given it.
func IsName(name sheet.Photo) bool {
	sum, prefixed := strings.CutPrefix(string(name), prefix)
	return prefixed && len(sum) == digits && strings.Trim(sum, "0123456789abcdef") == ""
}

// NamedIn finds every photo that some JSON names, whatever field, patch or grave it is in.
func NamedIn(json []byte) (names []sheet.Photo) {
	for {
		_, rest, found := bytes.Cut(json, []byte(`"`+prefix))
		if json = rest; !found {
			return slice.SortedSet(names)
		}
		if name := sheet.Photo(prefix + string(rest[:min(digits, len(rest))])); IsName(name) && marked(rest, digits, `"`) {
			names = append(names, name)
		}
	}
}

// ErrNotClean refuses to store a file that has not come from a Picture.
var ErrNotClean = errors.New("that photo is not as Rangerbook stores them")

// Measure gives the size of a stored photo. It refuses any other file, and so all
// that could hold metadata: only tables, one frame and one scan may come before the end.
func Measure(file []byte) (image.Point, error) {
	const tables, huffman, frame, scan, end = "\xff\xdb", "\xff\xc4", "\xff\xc0", "\xff\xda", "\xff\xd9"
	config, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil || config.ColorModel != color.YCbCrModel || max(config.Width, config.Height) > TableSide || min(config.Width, config.Height) < 1 {
		return image.Point{}, ErrNotClean
	}
	at := 2
	for at+4 < len(file) && (marked(file, at, tables) || marked(file, at, huffman) || marked(file, at, frame)) {
		at += 2 + int(file[at+2])<<8 + int(file[at+3])
	}
	// Within a scan, each 0xff is followed by a zero.
	if !marked(file, at, scan) || !bytes.HasSuffix(file, []byte(end)) || bytes.Count(file[at:], []byte{0xff}) != bytes.Count(file[at:], []byte{0xff, 0})+2 {
		return image.Point{}, ErrNotClean
	}
	return image.Pt(config.Width, config.Height), nil
}
