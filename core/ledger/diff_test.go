package ledger

import (
	"encoding/json"
	"flag"
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

// anyJSON draws from few keys and values, so that two draws have much in common.
func anyJSON(depth int) *rapid.Generator[any] {
	leaf := rapid.SampledFrom([]any{nil, true, 0.0, 5.5, "", "a", "<\"é\\>\n"})
	if depth == 0 {
		return leaf
	}
	return rapid.OneOf(leaf, rapid.SliceOfN(anyJSON(depth-1), 0, 5).AsAny(), anyObject(depth))
}

func anyObject(depth int) *rapid.Generator[any] {
	keys := rapid.SampledFrom([]string{"a", "", "0", "-", "a/b", "~1", "<é>"})
	return rapid.MapOfN(keys, anyJSON(depth-1), 0, 5).AsAny()
}

func TestPatchesLeadThereAndBackForAnyJSON(t *testing.T) {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "300")
	rapid.Check(t, func(t *rapid.T) {
		trees := rapid.SliceOfN(anyObject(4), 2, 6).Draw(t, "states")
		first, _ := json.Marshal(trees[0])
		state := first
		var forwards, backwards [][]byte
		for _, tree := range trees[1:] {
			next, _ := json.Marshal(tree)
			forward, backward, err := diff(state, next)
			if err != nil {
				t.Fatal(err)
			}
			state, forwards, backwards = next, append(forwards, forward), append([][]byte{backward}, backwards...)
		}
		leadsTo(t, first, forwards, trees[len(trees)-1])
		leadsTo(t, state, backwards, trees[0])
	})
}

func leadsTo(t *rapid.T, state []byte, patches [][]byte, want any) {
	var got any
	patched, err := ApplyPatches(state, patches)
	if err != nil || json.Unmarshal(patched, &got) != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("%s on %s gave %s, %v", patches, state, patched, err)
	}
}

func TestARemovalFromALongListIsOneOperation(t *testing.T) {
	forward, backward, err := diff([]byte(`{"deck":[1,2,3,4]}`), []byte(`{"deck":[1,3,4]}`))
	got := string(forward) + string(backward)
	if want := `[{"op":"remove","path":"/deck/1"}][{"op":"add","path":"/deck/1","value":2}]`; err != nil || got != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}
