package ledger

import (
	"fmt"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
)

// ApplyPatches carries a state through some steps. It joins their patches, so
// that a long journey parses the state once.
func ApplyPatches(state []byte, patches [][]byte) ([]byte, error) {
	var joined jsonpatch.Patch
	for _, text := range patches {
		patch, err := jsonpatch.DecodePatch(text)
		if err != nil {
			return nil, err
		}
		joined = append(joined, patch...)
	}
	for _, operation := range joined {
		// A diff makes no others, and "copy" could swell a state without bound.
		if !slices.Contains([]string{"add", "remove", "replace"}, operation.Kind()) {
			return nil, fmt.Errorf("unexpected operation %q", operation.Kind())
		}
	}
	return joined.Apply(state)
}
