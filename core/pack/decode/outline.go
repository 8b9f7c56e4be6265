package decode

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/slice"
)

// Outline finds the lines of a sound TOML file that the checker's faults are about.
type Outline struct {
	text    string
	root    place
	offsets map[string]int
}

// place is a value in a file, and the way to it.
type place struct {
	path  path
	value any
}

// NewOutline parses a file. One that does not parse has no lines to give.
func NewOutline(text string) Outline {
	var root table
	if toml.Unmarshal([]byte(text), &root) != nil {
		return Outline{}
	}
	return Outline{text, place{value: root}, offsets(text)}
}

var quotedWord = regexp.MustCompile(`"([^"]+)"`)

// Line is the nearest that it can get to a key such as card/red-2/1/spawn, and within
// that to the words that the cause quotes. It is 0 for a fault of the file as a whole.
func (o Outline) Line(key, cause string) int {
	steps := strings.FieldsFunc(key, func(r rune) bool { return r == '/' })
	if dotted, _, _ := strings.Cut(cause, ": "); key == "" && !strings.Contains(dotted, " ") {
		steps = strings.Split(dotted, ".") // as the ruleset names its keys
	}
	at, _ := o.root.follow(steps)
	for i, quoted := range quotedWord.FindAllStringSubmatch(cause, -1) {
		found := o.mentions(at, quoted[1])
		if len(found) == 0 && i == 0 && len(steps) == 1 {
			found = o.mentions(o.root, quoted[1])
		}
		if len(found) > 0 && strings.Contains(cause, "twice") {
			at = found[len(found)-1]
		} else if len(found) > 0 {
			at = found[0]
		}
	}
	if len(at.path) == 0 {
		return 0
	}
	return lineAt(o.text, o.offset(at))
}

func (o Outline) offset(p place) int { return o.offsets[p.path.String()] }

// mentions lists the entries under a place that have a word as their id, or else the keys and texts that are that word.
func (o Outline) mentions(under place, word string) []place {
	entries, others := map[int]place{}, map[int]place{}
	var visit func(at path, value any)
	visit = func(at path, value any) {
		keys, _ := value.(table)
		list, _ := value.([]any)
		switch found := (place{at, value}); {
		case len(at) == len(under.path):
		case keys["id"] == word:
			entries[o.offset(found)] = place{slices.Clone(at), value}
		case value == word || at[len(at)-1].key == word:
			others[o.offset(found)] = place{slices.Clone(at), value}
		}
		for key, inner := range keys {
			visit(append(at, step{key: key}), inner)
		}
		for i, inner := range list {
			visit(append(at, step{index: i + 1}), inner)
		}
	}
	if visit(slices.Grow(slices.Clone(under.path), maxPath), under.value); len(entries) == 0 {
		entries = others
	}
	return slice.Map(slices.Sorted(maps.Keys(entries)), func(offset int) place { return entries[offset] })
}

// spelling is a key as a table has it, in whatever capitals.
func (p place) spelling(key string) string {
	keys, _ := p.value.(table)
	for name := range keys {
		if strings.EqualFold(name, key) {
			return name
		}
	}
	return key
}

func (p place) get(key string) any {
	keys, _ := p.value.(table)
	return keys[p.spelling(key)]
}

func (p place) child(key string) place { return place{p.path.to(p.spelling(key)), p.get(key)} }

// entries lists those of a list that are wanted. A pack may write [card] for [[card]].
func (p place) entries(wanted func(number int, entry place) bool) (found []place) {
	if _, single := p.value.(table); single && wanted(1, p) {
		return []place{p}
	}
	list, _ := p.value.([]any)
	for i, value := range list {
		if wanted(i+1, place{value: value}) {
			found = append(found, place{p.path.at(i + 1), value})
		}
	}
	return found
}

// follow goes as far along the steps as the file allows, and says how many it took.
func (p place) follow(steps []string) (place, int) {
	best, furthest := p, 0
	if len(steps) == 0 {
		return best, furthest
	}
	for _, next := range p.meant(steps[0]) {
		if end, taken := next.follow(steps[1:]); taken+1 > furthest {
			best, furthest = end, taken+1
		}
	}
	return best, furthest
}

// meant lists what a step of a key may name: a key, an entry by what it is called, or one by its number.
func (p place) meant(step string) []place {
	if inner := p.child(step); inner.value != nil {
		return []place{inner}
	}
	if named := p.named(step, "id", "number", "scenario"); len(named) > 0 {
		return named
	}
	// A block's address leaves out the key of its effects, and knows a table's row by its lowest roll.
	if rows := p.child("rows").named(step, "from"); len(rows) > 0 {
		return rows
	}
	for _, key := range []string{"do", "paper"} {
		if effects := p.child(key); effects.value != nil && !strings.Contains(step, "-") {
			p = effects
		}
	}
	wanted, _ := strconv.Atoi(step[strings.LastIndex(step, "-")+1:])
	return p.entries(func(number int, entry place) bool {
		return number == wanted || step == "id" && entry.get("id") == nil // a key has no step for an id that is missing
	})
}

func (p place) named(name string, keys ...string) []place {
	number, _ := strconv.ParseInt(name, 10, 64)
	return p.entries(func(_ int, entry place) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return entry.get(key) == name || number != 0 && entry.get(key) == number })
	})
}
