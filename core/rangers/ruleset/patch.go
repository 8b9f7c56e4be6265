package ruleset

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Patch is an overlay that holds for one archetype or one mission: some of the
// ruleset's keys, in the tables that TOML or JSON has made of them.
type Patch map[string]any

// PatchIn is the ruleset keys of a pack's file, which has been decoded once.
func PatchIn(text string) Patch {
	var file struct{ Ruleset Patch }
	_ = toml.Unmarshal([]byte(text), &file)
	return file.Ruleset
}

// UnmarshalJSON keeps whole numbers whole, as TOML needs them.
func (p *Patch) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode((*map[string]any)(p))
}

// MarshalJSON keeps its json.Numbers from any other encoder, which would write them as text.
func (p Patch) MarshalJSON() ([]byte, error) { return json.Marshal(map[string]any(p)) }

// Keys lists what the patch sets, such as "build.most.stats".
func (p Patch) Keys() []string { return slices.Sorted(maps.Keys(p.flat())) }

func (p Patch) flat() Patch {
	flat := Patch{}
	for key, value := range p {
		inner, isTable := value.(map[string]any)
		if key = strings.ToLower(key); !isTable {
			flat[key] = value
		}
		for rest, value := range Patch(inner).flat() {
			flat[key+"."+rest] = value
		}
	}
	return flat
}

// nested is the inverse of flat.
func (p Patch) nested() Patch {
	var root Patch
	for _, key := range slices.Sorted(maps.Keys(p)) {
		if root == nil {
			root = Patch{}
		}
		path, table := strings.Split(key, "."), root
		for _, step := range path[:len(path)-1] {
			inner, isTable := table[step].(map[string]any)
			if !isTable {
				inner = map[string]any{}
			}
			table[step], table = inner, inner
		}
		table[path[len(path)-1]] = p[key]
	}
	return root
}

// Number is the number that the patch gives a key, if it gives one.
func (p Patch) Number(key string) (float64, bool) {
	n, err := strconv.ParseFloat(fmt.Sprint(p.flat()[key]), 64)
	return n, err == nil
}

// ValueIn is what a patch gives a key, as any type that JSON can make of it.
func ValueIn[T any](p Patch, key string) (value T, found bool) {
	held, found := p.flat()[key]
	data, err := json.Marshal(held)
	found = found && err == nil && json.Unmarshal(data, &value) == nil
	return value, found
}

// WithValue is a copy of a patch that sets a key to a number, a flag or a list.
func WithValue[T any](p Patch, key string, value T) Patch {
	var more Patch
	data, _ := json.Marshal(map[string]T{key: value})
	_ = json.Unmarshal(data, &more)
	return p.Joined(more)
}

// Joined is a copy of the patch with another on top.
func (p Patch) Joined(more Patch) Patch {
	flat := p.flat()
	maps.Copy(flat, more.flat())
	return flat.nested()
}

// Without is a copy of the patch that leaves a key alone.
func (p Patch) Without(key string) Patch {
	flat := p.flat()
	delete(flat, key)
	return flat.nested()
}

// Within refuses a key outside some of the ruleset's tables.
func (p Patch) Within(tables ...string) error {
	for _, key := range p.Keys() {
		if !slices.ContainsFunc(tables, func(table string) bool { return strings.HasPrefix(key+".", table+".") }) {
			return fmt.Errorf("ruleset.%.80s: here it can change only %s", key, strings.Join(tables, ", "))
		}
	}
	return nil
}

// Patched is one of the book's rulesets with a patch on top.
func (b *Book) Patched(under *Ruleset, patch Patch) (*Ruleset, error) {
	if len(patch) == 0 {
		return under, nil
	}
	return b.remembered(fmt.Sprintf("%p %#v", under, patch), func() (*Ruleset, error) {
		var rules Ruleset
		if err := toml.Unmarshal([]byte(under.Text()), &Section{Ruleset: &rules}); err != nil {
			return nil, err
		}
		flat := patch.flat()
		for _, key := range patch.Keys() {
			if err := rules.set(Patch{key: flat[key]}.nested()); err != nil {
				return nil, fmt.Errorf("ruleset.%.80s: %w", key, err)
			}
		}
		return &rules, rules.check()
	})
}

// set writes the patch out afresh, since an inline table would replace a map and not join it.
func (r *Ruleset) set(patch Patch) error {
	var text bytes.Buffer
	err := toml.NewEncoder(&text).SetMarshalJSONNumbers(true).Encode(patch)
	if err == nil {
		err = toml.NewDecoder(&text).DisallowUnknownFields().Decode(r)
	}
	if _, unknown := errors.AsType[*toml.StrictMissingError](err); unknown {
		return errors.New("there is no such key")
	}
	if err != nil {
		return errors.New("it does not take that kind of value")
	}
	return nil
}
