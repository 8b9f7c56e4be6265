package sqlitefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
)

const (
	logHeader   = 32
	frameHeader = 24
)

// log is what a write-ahead log has committed.
type log struct {
	pages map[uint32][]byte
	size  uint32 // of the database, in pages
	// broken means that commits follow a bad frame. SQLite would drop them without a word.
	broken bool
}

// frame is a header and a page. The header holds the page's number, the
// database's size if this ends a commit, the log's salt, and a running checksum.
type frame []byte

func (f frame) commits() bool    { return word(f, 4) != 0 }
func (f frame) salt() []byte     { return f[8:16] }
func (f frame) checksum() []byte { return f[16:frameHeader] }

func (f frame) follows(before []byte) bool {
	return bytes.Equal(checksum(checksum(before, f[:8]), f[frameHeader:]), f.checksum())
}

func readLog(path string, pageSize int) (log, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if len(data) <= logHeader {
		return log{}, err
	}
	var frames []frame
	for chunk := range slices.Chunk(data[logHeader:], frameHeader+pageSize) {
		if len(chunk) == frameHeader+pageSize {
			frames = append(frames, chunk)
		}
	}
	sound := soundFrames(data[:logHeader], frames)
	gap := slices.Index(sound, false)
	if gap < 0 {
		return committed(frames), err
	}
	kept, commits := slices.Clone(frames[:gap]), 0
	for i := gap; i < len(frames); i++ {
		if sound[i] {
			kept = append(kept, frames[i])
			if frames[i].commits() {
				commits++
			}
		}
	}
	// A writer that was killed can leave the end of one commit behind another's.
	// That is no damage, and unlike damage it wipes no frame's header.
	wiped := slices.ContainsFunc(frames[gap:], func(f frame) bool { return word(f, 0) == 0 })
	if commits == 0 || commits == 1 && !wiped {
		return committed(frames[:gap]), err
	}
	l := committed(kept)
	l.broken = true
	return l, err
}

// soundFrames checks each frame against the one before, so that a bad one spoils no others.
func soundFrames(header []byte, frames []frame) []bool {
	salt, before := header[16:24], header[24:]
	if word(header, 0) == 0 || !bytes.Equal(checksum(make([]byte, 8), header[:24]), before) {
		if first := slices.IndexFunc(frames, func(f frame) bool { return word(f, 0) != 0 }); first >= 0 {
			salt = frames[first].salt()
		}
	}
	ours := func(i int) bool { return i == len(frames) || bytes.Equal(frames[i].salt(), salt) }
	sound := make([]bool, len(frames))
	for i, f := range frames {
		// With the checksum before it gone, a frame is trusted if the damage reaches neither of its ends.
		sound[i] = ours(i) && (f.follows(before) || i > 0 && !ours(i-1) && ours(i+1))
		before = f.checksum()
	}
	return sound
}

func committed(frames []frame) log {
	l, open := log{pages: map[uint32][]byte{}}, map[uint32][]byte{}
	for _, f := range frames {
		open[word(f, 0)] = f[frameHeader:]
		if f.commits() {
			maps.Copy(l.pages, open)
			clear(open)
			l.size = word(f, 4)
		}
	}
	return l
}

// checksum carries a sum on over more data, in the byte order of the machine that wrote it.
func checksum(sum, data []byte) []byte {
	a, b := word(sum, 0), word(sum, 4)
	for ; len(data) >= 8; data = data[8:] {
		a += binary.NativeEndian.Uint32(data) + b
		b += binary.NativeEndian.Uint32(data[4:]) + a
	}
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, a), b)
}
