package pack

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/slice"
)

// keptName is the file of a stored pack that holds what a campaign still uses
// of its older versions. Read skips such a name, so no folder can bring one.
const keptName = ".kept.toml"

// keptKinds are the entries that a campaign's state can name, beside missions and scenarios.
var keptKinds = []string{
	"ability", "spell", "item", "skill", "companion", "creature", "injury", "trait", "archetype", "check", "order", "sizing", "status", "script", "table",
}

// table is a TOML table as the library parses it. Definitions are kept in that
// form because it can be written out again without knowing their keys.
type table = map[string]any

// definition is one entry of a file, cut down to what it says of one id.
type definition struct {
	kind, id string
	keys     table
	// name is what players know it by, if they know of it at all.
	name string
}

type definitionKey struct{ kind, id string }

func (d definition) key() definitionKey { return definitionKey{d.kind, d.id} }

// Orphans are definitions that a campaign uses and a newer version of a pack lacks.
type Orphans struct {
	// Names are those that players know. What they depend on is kept with them.
	Names       []string
	definitions []definition
}

// Orphans finds what the players' packs define of the ids in use, and newer content does not.
func (g *Game) Orphans(newer *Game, inUse map[string]bool) Orphans {
	own := definitionsIn(slice.Filter(g.files, func(f *file) bool { return f.own }))
	remaining := sync.OnceValue(func() map[definitionKey]definition { return byKey(definitionsIn(newer.files)) })
	defined, lost := byKey(own), map[definitionKey]bool{}
	var follow func(id string)
	follow = func(id string) {
		for _, kind := range append([]string{"list"}, keptKinds...) {
			key := definitionKey{kind, id}
			if d, ours := defined[key]; ours && !lost[key] && remaining()[key].keys == nil {
				power := defined[definitionKey{"power", id}]
				lost[key], lost[power.key()] = true, true
				eachString([]any{d.keys, power.keys}, follow)
			}
		}
	}
	for id := range inUse {
		follow(id)
	}
	orphans := Orphans{definitions: slices.DeleteFunc(own, func(d definition) bool { return !lost[d.key()] })}
	for _, d := range orphans.definitions {
		if inUse[d.id] && d.name != "" {
			orphans.Names = append(orphans.Names, d.name)
		}
	}
	return orphans
}

// Mentions adds to ids every word in a pack that may be one.
func (f Files) Mentions(ids map[string]bool) {
	for _, text := range f {
		var root table
		_ = toml.Unmarshal([]byte(text), &root) // a fault is for Check to report
		eachString(root, func(id string) { ids[id] = true })
	}
}

// None reports whether nothing would be lost.
func (o Orphans) None() bool { return len(o.definitions) == 0 }

// KeptIn is a pack with the orphans added to it.
func (o Orphans) KeptIn(pack Files) (Files, error) {
	if o.None() {
		return pack, nil
	}
	entries := map[string][]table{}
	for _, d := range o.definitions {
		entries[d.kind] = append(entries[d.kind], d.keys)
	}
	text, err := toml.Marshal(entries)
	pack = maps.Clone(pack)
	pack[keptName] += string(text)
	return pack, err
}

func byKey(definitions []definition) map[definitionKey]definition {
	index := map[definitionKey]definition{}
	for _, d := range slices.Backward(definitions) {
		index[d.key()] = d
	}
	return index
}

func definitionsIn(files []*file) []definition {
	var all []definition
	for _, f := range files {
		var root table
		_ = toml.Unmarshal([]byte(f.text), &root) // it has been decoded once
		root = folded(root)
		for _, kind := range keptKinds {
			for _, keys := range tables(root[kind]) {
				all = append(all, defined(kind, keys, keys))
			}
		}
		for _, list := range tables(root["list"]) {
			for _, profile := range tables(list["profiles"]) {
				all = append(all, defined("list", profile, withOnly(list, "profiles", profile)))
			}
		}
		for _, power := range tables(root["power"]) {
			eachString(power["of"], func(id string) {
				all = append(all, definition{kind: "power", id: id, keys: withOnly(power, "of", id)})
			})
		}
	}
	return all
}

func defined(kind string, about, keys table) definition {
	d := definition{kind: kind, keys: keys}
	d.id, _ = about["id"].(string)
	if hidden, _ := about["hidden"].(bool); !hidden {
		d.name, _ = about["name"].(string)
	}
	return d
}

// withOnly is a copy of a table in which one list has a single value.
func withOnly(t table, list string, value any) table {
	t = maps.Clone(t)
	t[list] = []any{value}
	return t
}

// tables reads [[name]], or the [name] that a pack may have in its place.
func tables(value any) []table {
	var all []table
	switch value := value.(type) {
	case table:
		all = append(all, folded(value))
	case []any:
		for _, one := range value {
			all = append(all, tables(one)...)
		}
	}
	return all
}

func folded(t table) table {
	lower := table{}
	for _, key := range slices.Sorted(maps.Keys(t)) {
		lower[strings.ToLower(key)] = t[key]
	}
	return lower
}

// eachString visits every key and text in a TOML value.
func eachString(value any, visit func(string)) {
	switch value := value.(type) {
	case string:
		visit(value)
	case []any:
		for _, inner := range value {
			eachString(inner, visit)
		}
	case table:
		for key, inner := range value {
			visit(key)
			eachString(inner, visit)
		}
	}
}
