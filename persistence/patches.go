package persistence

import (
	"bytes"
	"compress/zlib"
	"io"
	"slices"
	"sync"
	"time"

	"rangerbook/core/ledger"
)

// storedStep is a step as the database holds it, with its patches deflated.
type storedStep struct {
	label   string
	at      int64
	patches []byte
	ledger.Story
}

// lostSteps is what stands in for steps until their rows have been read.
func lostSteps(count int) []storedStep {
	return slices.Repeat([]storedStep{{patches: []byte{0}}}, count)
}

func packStep(step ledger.Step) storedStep {
	return storedStep{step.Label, step.At.UnixMilli(), deflate(step), step.Story}
}

func (s storedStep) unpack() ledger.Step {
	forward, backward := inflate(s.patches)
	return ledger.Step{Label: s.label, At: time.UnixMilli(s.at).UTC(), Forward: forward, Backward: backward, Story: s.Story}
}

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

func deflate(step ledger.Step) []byte {
	var packed bytes.Buffer
	writer, _ := deflaters.Get().(*zlib.Writer)
	defer deflaters.Put(writer)
	writer.Reset(&packed)
	// Writing to a buffer cannot fail.
	_, _ = writer.Write(bytes.Join([][]byte{step.Forward, step.Backward}, []byte{betweenPatches}))
	_ = writer.Close()
	return packed.Bytes()
}

// inflate gives nil for both patches of a damaged step.
func inflate(packed []byte) (forward, backward []byte) {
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
