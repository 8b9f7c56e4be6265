package stored

import (
	"bytes"
	"io"
	"sync"

	"github.com/klauspost/compress/zlib"

	"rangerbook/core/ledger"
)

// A step's two patches mirror each other, so together they deflate to under a
// third. The checksum that comes with that tells a damaged step from a sound one.
var (
	deflaters = sync.Pool{New: func() any {
		writer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for a bad level
		return writer
	}}
	inflaters sync.Pool
)

const betweenPatches = 0 // JSON never holds this byte

// Deflate packs a step's patches as the database holds them.
func Deflate(step ledger.Step) []byte { return DeflatePair(step.Forward, step.Backward) }

// DeflatePair packs any two JSON texts likewise.
func DeflatePair(first, second []byte) []byte {
	var packed bytes.Buffer
	writer, _ := deflaters.Get().(*zlib.Writer)
	defer deflaters.Put(writer)
	writer.Reset(&packed)
	// Writing to a buffer cannot fail.
	_, _ = writer.Write(bytes.Join([][]byte{first, second}, []byte{betweenPatches}))
	_ = writer.Close()
	return packed.Bytes()
}

// Inflate gives nil for both patches of a damaged step.
func Inflate(packed []byte) (forward, backward []byte) {
	reader, err := inflater(bytes.NewReader(packed))
	if err != nil {
		return nil, nil
	}
	defer inflaters.Put(reader)
	both, err := io.ReadAll(reader)
	forward, backward, _ = bytes.Cut(both, []byte{betweenPatches})
	if err != nil || len(forward) == 0 || len(backward) == 0 {
		return nil, nil
	}
	return forward, backward
}

func inflater(source io.Reader) (io.Reader, error) {
	if reader, ok := inflaters.Get().(interface {
		io.Reader
		zlib.Resetter
	}); ok {
		return reader, reader.Reset(source, nil)
	}
	return zlib.NewReader(source)
}
