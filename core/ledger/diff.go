package ledger

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// diff makes the JSON patches that lead from one state to another and back.
// It skips every part whose bytes are equal without parsing it, so its cost
// follows the size of the change more than that of the campaign.
func diff(before, after []byte) (forward, backward []byte, err error) {
	d := differ{forward: []operation{}, backward: []operation{}}
	d.values("", gjson.ParseBytes(before), gjson.ParseBytes(after))
	slices.Reverse(d.backward)
	if forward, err = json.Marshal(d.forward); err != nil {
		return nil, nil, err
	}
	backward, err = json.Marshal(d.backward)
	return forward, backward, err
}

type operation struct {
	Op    string          `json:"op"`
	Path  string          `json:"path"`
	Value json.RawMessage `json:"value,omitempty"`
}

// differ collects each operation together with the one that undoes it.
type differ struct{ forward, backward []operation }

func (d *differ) values(path string, from, to gjson.Result) {
	switch {
	case from.Raw == to.Raw:
	case from.IsObject() && to.IsObject():
		if !d.objects(path, from.Map(), to.Map()) {
			d.whole(path, from, to)
		}
	case from.IsArray() && to.IsArray():
		d.arrays(path, from.Array(), to.Array())
	default:
		d.whole(path, from, to)
	}
}

func (d *differ) whole(path string, from, to gjson.Result) {
	d.forward = append(d.forward, turn(path, from, to))
	d.backward = append(d.backward, turn(path, to, from))
}

// turn makes one value into another. Either may be absent.
func turn(path string, from, to gjson.Result) operation {
	switch {
	case !to.Exists():
		return operation{Op: "remove", Path: path}
	case !from.Exists():
		return operation{"add", path, json.RawMessage(to.Raw)}
	}
	return operation{"replace", path, json.RawMessage(to.Raw)}
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// objects declines a change under the empty key, which json-patch would silently skip.
func (d *differ) objects(path string, from, to map[string]gjson.Result) bool {
	if from[""].Raw != to[""].Raw {
		return false
	}
	keys := slices.AppendSeq(slices.Collect(maps.Keys(from)), maps.Keys(to))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		d.values(path+"/"+pointerEscapes.Replace(key), from[key], to[key])
	}
	return true
}

// arrays sets an equal tail aside, so that a removal does not rewrite all that follows it.
func (d *differ) arrays(path string, from, to []gjson.Result) {
	for len(from) > 0 && len(to) > 0 && from[len(from)-1].Raw == to[len(to)-1].Raw {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	at := func(i int) string { return path + "/" + strconv.Itoa(i) }
	shared := min(len(from), len(to))
	for i := range shared {
		d.values(at(i), from[i], to[i])
	}
	for _, gone := range from[shared:] {
		d.whole(at(shared), gone, gjson.Result{})
	}
	for i := shared; i < len(to); i++ {
		d.whole(at(i), gjson.Result{}, to[i])
	}
}
