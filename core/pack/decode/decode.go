// Package decode reads a TOML file strictly into a struct, and each effect in it
// by the table of verbs. The TOML library parses; it cannot choose a struct by
// an effect's verb, nor tell that two keys differ only in case.
package decode

import (
	"cmp"
	"encoding"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"rangerbook/core/script"
)

// Fault is one thing wrong with a file.
type Fault struct {
	Line       int
	Key, Cause string
	// Harmless marks a fault that does not keep the file from being used.
	Harmless bool
}

// maxFaults stops the listing of a hopeless file.
const maxFaults = 100

const noSuchKey = "there is no such key"

// table is a TOML table as the library parses it.
type table = map[string]any

// File reads text into a struct, and lists the faults by line. As with the TOML
// library, a key may be in any case, and an untagged field goes by its name.
func File[T any](text string, into *T) []Fault {
	var root table
	if err := toml.Unmarshal([]byte(text), &root); err != nil {
		return []Fault{syntaxFault(text, err)}
	}
	d := &decoder{offsets: sync.OnceValue(func() map[string]int { return offsets(text) }), text: text, root: reflect.TypeFor[T]()}
	d.value(root, reflect.ValueOf(into).Elem())
	slices.SortFunc(d.faults, func(a, b Fault) int { return cmp.Or(a.Line-b.Line, strings.Compare(a.Key, b.Key)) })
	return d.faults
}

type decoder struct {
	text    string
	root    reflect.Type
	offsets func() map[string]int
	path    path
	depth   int // of effects
	faults  []Fault
	refused int // faults that are not harmless
}

func (d *decoder) fault(at path, format string, args ...any) {
	if d.refused++; d.refused <= maxFaults {
		d.faults = append(d.faults, Fault{Line: d.line(at), Key: at.keys(), Cause: fmt.Sprintf(format, args...)})
	}
}

func (d *decoder) line(at path) int {
	return lineAt(d.text, d.offsets()[at.String()])
}

func (d *decoder) inside(step step, from any, to reflect.Value) {
	d.path = append(d.path, step)
	d.value(from, to)
	d.path = d.path[:len(d.path)-1]
}

func (d *decoder) value(from any, to reflect.Value) {
	if to.Kind() == reflect.Pointer {
		if to.IsNil() {
			to.Set(reflect.New(to.Type().Elem()))
		}
		to = to.Elem()
	}
	if to.Type() == reflect.TypeFor[any]() { // a part of a patch, which is checked as it is applied
		to.Set(reflect.ValueOf(from))
		return
	}
	var fits bool
	switch from := from.(type) {
	case table:
		fits = d.table(from, to)
	case []any:
		fits = d.list(from, to)
	default:
		fits = d.scalar(from, to)
		d.bound(reflect.ValueOf(from))
	}
	if !fits {
		d.fault(d.path, "this key does not take a TOML %s; give it %s", kindOf(from), wanted(to.Type()))
	}
}

func kindOf(value any) string {
	return cmp.Or(map[reflect.Kind]string{
		reflect.String: "string", reflect.Int64: "integer", reflect.Float64: "float",
		reflect.Bool: "boolean", reflect.Slice: "array", reflect.Map: "table",
	}[reflect.TypeOf(value).Kind()], "date or time")
}

func (d *decoder) scalar(from any, to reflect.Value) bool {
	switch value := reflect.ValueOf(from); {
	case value.Kind() == reflect.String && to.Kind() == reflect.String:
		to.SetString(value.String())
	case value.Kind() == reflect.Bool && to.Kind() == reflect.Bool:
		to.SetBool(value.Bool())
	case value.CanInt() && to.CanInt():
		to.SetInt(value.Int())
	case value.CanInt() && to.CanFloat():
		to.SetFloat(float64(value.Int()))
	case value.CanFloat() && to.CanFloat():
		to.SetFloat(value.Float())
	default:
		notation, ok := reflect.TypeAssert[encoding.TextUnmarshaler](to.Addr())
		if !ok {
			return false
		}
		if err := notation.UnmarshalText(fmt.Append(nil, from)); err != nil {
			d.fault(d.path, "%v", err)
		}
	}
	return true
}

// maxNumber is beyond any number that a pack has a use for, and too small to overflow a sum.
const maxNumber = 1_000_000

// maxLetters bounds the texts that play copies into every figure or step.
var maxLetters = map[string]int{"id": 100, "name": 250}

func (d *decoder) bound(value reflect.Value) {
	switch key := strings.ToLower(d.path[len(d.path)-1].key); {
	case value.CanInt() && math.Abs(float64(value.Int())) > maxNumber,
		value.CanFloat() && (math.IsNaN(value.Float()) || math.Abs(value.Float()) > maxNumber):
		d.doubt(d.path, "%v is not a number from %d to %d", value, -maxNumber, maxNumber)
	case value.Kind() == reflect.String && maxLetters[key] > 0 && utf8.RuneCountInString(value.String()) > maxLetters[key]:
		d.doubt(d.path, "it can be %d characters at most", maxLetters[key])
	}
}

func (d *decoder) list(from []any, to reflect.Value) bool {
	switch to.Kind() {
	case reflect.Slice:
		to.Set(reflect.MakeSlice(to.Type(), len(from), len(from)))
	case reflect.Array:
		if len(from) != to.Len() {
			d.doubt(d.path, "it takes %d values, not %d", to.Len(), len(from))
		}
	default:
		return false
	}
	for i := range min(len(from), to.Len()) {
		d.inside(step{index: i + 1}, from[i], to.Index(i))
	}
	return true
}

// doubt notes a harmless fault.
func (d *decoder) doubt(at path, format string, args ...any) {
	if len(d.faults) < maxFaults {
		d.faults = append(d.faults, Fault{d.line(at), at.keys(), fmt.Sprintf(format, args...), true})
	}
}

func (d *decoder) table(from table, to reflect.Value) bool {
	switch {
	case to.Type() == reflect.TypeFor[script.Effect]():
		d.effect(from, to)
	case to.Kind() == reflect.Struct:
		d.fields(from, to, func(key string) { d.unknownKey(key, to.Type()) })
	case to.Kind() == reflect.Slice: // [card] for [[card]]
		to.Set(reflect.MakeSlice(to.Type(), 1, 1))
		return d.table(from, to.Index(0))
	case to.Kind() == reflect.Map:
		to.Set(reflect.MakeMapWithSize(to.Type(), len(from)))
		for key, value := range from {
			element := reflect.New(to.Type().Elem()).Elem()
			d.inside(step{key: key}, value, element)
			to.SetMapIndex(reflect.ValueOf(key).Convert(to.Type().Key()), element)
		}
	default:
		return false
	}
	return true
}

func (d *decoder) fields(from table, to reflect.Value, unknown func(key string)) {
	fields := fieldsOf(to.Type())
	for _, key := range d.keys(from) {
		if index, known := fields[strings.ToLower(key)]; known {
			d.inside(step{key: key}, from[key], to.FieldByIndex(index))
		} else {
			unknown(key)
		}
	}
}

// keys lists a table's keys. Of two that differ only in case, the later wins.
func (d *decoder) keys(from table) []string {
	keys := slices.AppendSeq(make([]string, 0, len(from)), maps.Keys(from))
	if !slices.ContainsFunc(keys, func(key string) bool { return key != strings.ToLower(key) }) {
		return keys
	}
	offset := func(key string) int { return d.offsets()[d.path.to(key).String()] }
	slices.SortFunc(keys, func(a, b string) int { return offset(a) - offset(b) })
	seen := map[string]string{}
	for _, key := range keys {
		if twin, ok := seen[strings.ToLower(key)]; ok {
			d.doubt(d.path.to(key), "%s is given already, and capitals make no difference to a key", twin)
		}
		seen[strings.ToLower(key)] = key
	}
	return keys
}

// structs keeps what fieldsOf has found, by type.
var structs sync.Map

// fieldsOf indexes a struct's fields by key, those of embedded structs included.
func fieldsOf(t reflect.Type) map[string][]int {
	if known, ok := structs.Load(t); ok {
		return known.(map[string][]int)
	}
	fields := map[string][]int{}
	for field := range t.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		switch {
		case key == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			for key, index := range fieldsOf(field.Type) {
				if fields[key] == nil {
					fields[key] = slices.Concat(field.Index, index)
				}
			}
		case key != "-" && field.IsExported():
			fields[strings.ToLower(cmp.Or(key, field.Name))] = field.Index
		}
	}
	structs.Store(t, fields)
	return fields
}
