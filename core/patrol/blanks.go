package patrol

import (
	"maps"
	"reflect"
	"regexp"
	"strings"

	"rangerbook/core/text"
)

// blanks has the words for each $blank. $Blank begins them with a capital.
type blanks map[string]string

var blank = regexp.MustCompile(`\$\{\w+\}|\$\w+`)

// with adds one phrasing of each of some more blanks.
func (b blanks) with(l luck, more ...phrasings) blanks {
	b = maps.Clone(b)
	for _, words := range more {
		for name, ways := range words {
			b[name] = oneOf(l.about(name), ways)
		}
	}
	return b
}

func (b blanks) fill(s string) string {
	if !strings.Contains(s, "$") {
		return s
	}
	return blank.ReplaceAllStringFunc(s, func(found string) string {
		name := strings.Trim(found, "${}")
		words, known := b[strings.ToLower(name)]
		switch {
		case !known:
			return found
		case name != strings.ToLower(name):
			return text.UpperFirst(b.fill(words))
		}
		return b.fill(words)
	})
}

// filled is a copy of some writing with its blanks filled, which can be changed freely but for its maps.
func filled[T any](b blanks, original T) T {
	b.fillIn(reflect.ValueOf(&original).Elem())
	return original
}

func (b blanks) fillIn(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			b.fillIn(field)
		}
	case v.IsZero():
	case kind == reflect.String:
		v.SetString(b.fill(v.String()))
	case kind == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			b.fillIn(v.Index(i))
		}
	case kind == reflect.Pointer:
		v.Set(b.copyOf(v.Elem()).Addr())
	case kind == reflect.Interface:
		v.Set(b.copyOf(v.Elem()))
	}
}

func (b blanks) copyOf(v reflect.Value) reflect.Value {
	fresh := reflect.New(v.Type()).Elem()
	fresh.Set(v)
	b.fillIn(fresh)
	return fresh
}
