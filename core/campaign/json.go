package campaign

import (
	"bytes"
	"encoding/json"

	quick "github.com/go-json-experiment/json"
	legacy "github.com/go-json-experiment/json/v1"
)

// asStandard has the coming version of encoding/json read and write what the present
// one does. It reads in one pass and not two, so it words its faults otherwise.
var asStandard = quick.JoinOptions(legacy.DefaultOptionsV1(), legacy.ReportErrorsWithLegacySemantics(false))

// ReadJSON is json.Unmarshal in under half the time. Faulty text is read again by
// that, for an error that JSONFault can word and for all the values that are sound.
func ReadJSON[T any](text []byte) (T, error) {
	var value, salvaged T
	if quick.Unmarshal(text, &value, asStandard) == nil {
		return value, nil
	}
	err := json.Unmarshal(text, &salvaged)
	return salvaged, err
}

// WriteJSON is json.Marshal, and twice as quick for a value that is mostly json.RawMessage.
// A good guess at the size spares it copying the text as that grows.
func WriteJSON[T any](value T, size int) ([]byte, error) {
	text := bytes.NewBuffer(make([]byte, 0, size))
	err := quick.MarshalWrite(text, value, asStandard)
	return text.Bytes(), err
}
