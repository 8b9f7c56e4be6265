// Package encode writes a struct as a pack's file, laid out as one is by hand. The
// TOML library cannot: it knows no verbs, and gives each nested effect a header.
package encode

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/slice"
)

// width is the line past which a list is broken up.
const width = 120

// File writes the keys that are set, so that decode.File reads the same values back.
func File[T any](from *T) string {
	var out strings.Builder
	writeTable(&out, "", reflect.ValueOf(from).Elem())
	return strings.TrimPrefix(out.String(), "\n")
}

type entry struct {
	key   string
	value reflect.Value
}

// entries lists what a struct or a map holds. An effect's verb is there even if it is blank.
func entries(table reflect.Value) (all []entry) {
	if table.Kind() == reflect.Map {
		for key, value := range table.Seq2() {
			all = append(all, entry{keyText(key.String()), held(value)})
		}
		slices.SortFunc(all, func(a, b entry) int { return strings.Compare(a.key, b.key) })
		return all
	}
	isEffect := table.Type().Implements(effectType) || reflect.PointerTo(table.Type()).Implements(effectType)
	for field, value := range table.Fields() {
		switch key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); {
		case key == "" && field.Anonymous:
			all = append(all, entries(value)...)
		case key == "" || key == "-":
		case !value.IsZero() || isEffect && all == nil:
			all = append(all, entry{key, held(value)})
		}
	}
	return all
}

var effectType = reflect.TypeFor[script.Effect]()

// held looks through pointers and interfaces.
func held(v reflect.Value) reflect.Value {
	for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		if v.Kind() == reflect.Pointer && v.IsNil() {
			return reflect.Zero(v.Type().Elem())
		}
		v = v.Elem()
	}
	return v
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func keyText(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return script.Quoted(key)
}

func isTable(v reflect.Value) bool {
	return v.Kind() == reflect.Map || v.Kind() == reflect.Struct && !v.Type().Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

// hasHeader reports whether a value is a table that stands under a header of its own.
// A patch always does, for an inline table would replace the one that it should add to.
func hasHeader(path string, v reflect.Value) bool {
	if v.Kind() == reflect.Map {
		return v.Type().Elem().Kind() == reflect.Interface
	}
	return isTable(v) && (path == "" || len(inline(v)) > width)
}

func writeTable(out *strings.Builder, path string, table reflect.Value) {
	var later []entry
	for _, e := range entries(table) {
		isEntries := path == "" && e.value.Kind() == reflect.Slice && e.value.Type().Elem().Kind() == reflect.Struct
		if isEntries || hasHeader(path, e.value) {
			later = append(later, e)
		} else {
			out.WriteString(e.key + " = " + laidOut(e.value, "", len(e.key)) + "\n")
		}
	}
	for _, e := range later {
		if e.value.Kind() != reflect.Slice {
			out.WriteString("\n[" + path + e.key + "]\n")
			writeTable(out, path+e.key+".", e.value)
			continue
		}
		for i := range e.value.Len() {
			out.WriteString("\n[[" + e.key + "]]\n")
			writeTable(out, e.key+".", e.value.Index(i))
		}
	}
}

// laidOut writes a value on one line if it fits, and otherwise gives each element of its lists a line.
func laidOut(v reflect.Value, indent string, taken int) string {
	if v.Kind() == reflect.String && indent == "" && strings.Contains(v.String(), "\n") {
		return paragraphs(v.String())
	}
	short := inline(v)
	switch {
	case len(indent)+taken+len(short) <= width:
		return short
	case isTable(v):
		return braced(v, func(e entry) string { return laidOut(e.value, indent, width/2) })
	case v.Kind() != reflect.Slice || v.Len() == 0 || held(v.Index(0)).CanInt() || held(v.Index(0)).Kind() == reflect.Array:
		return short
	}
	lines := "[\n"
	for i := range v.Len() {
		lines += indent + "  " + laidOut(held(v.Index(i)), indent+"  ", 0) + ",\n"
	}
	return lines + indent + "]"
}

func braced(table reflect.Value, write func(entry) string) string {
	pairs := slice.Map(entries(table), func(e entry) string { return e.key + " = " + write(e) })
	if pairs == nil {
		return "{}"
	}
	return "{ " + strings.Join(pairs, ", ") + " }"
}

func inline(v reflect.Value) string {
	switch {
	case isTable(v):
		return braced(v, func(e entry) string { return inline(e.value) })
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		elements := make([]string, v.Len())
		for i := range elements {
			elements[i] = inline(held(v.Index(i)))
		}
		return "[" + strings.Join(elements, ", ") + "]"
	case v.Type() == reflect.TypeFor[json.Number]():
		return v.String()
	case v.Kind() == reflect.String:
		return quoted(v.String())
	case v.Kind() == reflect.Struct:
		return quoted(fmt.Sprint(v))
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'f', -1, 64)
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	}
	return fmt.Sprint(v)
}

// quoted spares inch marks their backslashes where it can.
func quoted(text string) string {
	basic := script.Quoted(text)
	if strings.Contains(text, `"`) && !strings.ContainsAny(text, `'\`) && strings.ReplaceAll(basic, `\"`, `"`) == `"`+text+`"` {
		return "'" + text + "'"
	}
	return basic
}

func paragraphs(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = script.Quoted(line)
		lines[i] = line[1 : len(line)-1]
	}
	return `"""` + "\n" + strings.Join(lines, "\n") + `"""`
}
