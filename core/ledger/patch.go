package ledger

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/wI2L/jsondiff"
)

// diff makes the patches between two states. Each is a diff of its own,
// because an inverted patch fails after an array has grown.
func diff(before, after []byte) (forward, backward []byte, err error) {
	from, err := parse(before)
	if err != nil {
		return nil, nil, err
	}
	to, err := parse(after)
	if err != nil {
		return nil, nil, err
	}
	if forward, err = patchBetween(from, to); err != nil {
		return nil, nil, err
	}
	backward, err = patchBetween(to, from)
	return forward, backward, err
}

func parse(state []byte) (tree any, err error) {
	decoder := json.NewDecoder(bytes.NewReader(state))
	decoder.UseNumber()
	err = decoder.Decode(&tree)
	return tree, err
}

func patchBetween(from, to any) ([]byte, error) {
	patch, err := jsondiff.CompareWithoutMarshal(from, to)
	if err != nil || len(patch) == 0 {
		return []byte("[]"), err
	}
	return json.Marshal(patch)
}

// applyPatches joins the patches, so that a long journey parses the state once.
func applyPatches(state []byte, patches [][]byte) ([]byte, error) {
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
