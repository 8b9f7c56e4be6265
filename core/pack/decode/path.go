package decode

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// path leads from the top of a file to a value.
type path []step

// step is a table's key, or else a place in a list, from 1.
type step struct {
	key   string
	index int
}

func (p path) to(key string) path { return append(slices.Clip(p), step{key: key}) }

func (p path) at(index int) path { return append(slices.Clip(p), step{index: index}) }

func (p path) String() string {
	written := make([]byte, 0, 128)
	for _, step := range p {
		written = strconv.AppendInt(strconv.AppendQuote(written, step.key), int64(step.index), 10)
	}
	return string(written)
}

// keys writes the path as TOML would name it: "card.do.spawn".
func (p path) keys() string {
	var keys []string
	for _, step := range p {
		if step.index == 0 {
			keys = append(keys, step.key)
		}
	}
	return strings.Join(keys, ".")
}

// maxPath is deeper than any value that a pack can use.
const maxPath = 200

// locator finds where values begin. The parsed tables keep no positions, so a
// file is gone through again when one is wanted.
type locator struct {
	offsets map[string]int
	lengths map[string]int // of each [[list]] so far
}

// offsets gives the place in a sound TOML text of each value, by its path.
func offsets(text string) map[string]int {
	l := locator{map[string]int{}, map[string]int{}}
	var parser unstable.Parser
	var header path
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			l.keyValue(header, node)
		default:
			header = l.header(node)
		}
	}
	return l.offsets
}

func (l locator) note(at path, node *unstable.Node) {
	if _, noted := l.offsets[at.String()]; !noted {
		l.offsets[at.String()] = int(node.Raw.Offset)
	}
}

func (l locator) header(node *unstable.Node) path {
	var at path
	for keys := node.Key(); keys.Next() && len(at) < maxPath; {
		at = at.to(string(keys.Node().Data))
		l.note(at, keys.Node())
		if keys.IsLast() && node.Kind == unstable.ArrayTable {
			l.lengths[at.String()]++
		}
		if length := l.lengths[at.String()]; length > 0 {
			at = at.at(length)
			l.note(at, keys.Node())
		}
	}
	return at
}

func (l locator) keyValue(at path, node *unstable.Node) {
	var key *unstable.Node
	for keys := node.Key(); keys.Next() && len(at) < maxPath; {
		key, at = keys.Node(), at.to(string(keys.Node().Data))
		l.note(at, key)
	}
	l.value(at, node.Value(), key)
}

// value notes what is inside a value. An inner list has no position but its key's.
func (l locator) value(at path, node, key *unstable.Node) {
	for i, children := 1, node.Children(); children.Next() && len(at) < maxPath; i++ {
		switch child := children.Node(); child.Kind {
		case unstable.KeyValue:
			l.keyValue(at, child)
		case unstable.Array:
			l.note(at.at(i), key)
			l.value(at.at(i), child, key)
		default:
			l.note(at.at(i), child)
			l.value(at.at(i), child, key)
		}
	}
}
