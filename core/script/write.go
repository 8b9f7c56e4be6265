package script

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Write gives an effect as a pack has it, in an inline TOML table. Keys that
// are not set are left out, and the rest follow the order of the verb's struct.
func Write(e Effect) string { return inline(reflect.ValueOf(e), false) }

// fingerprint names an effect or a trigger by all that it says. Saved frames
// hold it, so it must not change when a struct gains or reorders its keys.
func fingerprint(content reflect.Value) string {
	sum := sha256.Sum256([]byte(inline(content, true)))
	return hex.EncodeToString(sum[:6])
}

func inline(v reflect.Value, sorted bool) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return inline(v.Elem(), sorted)
	case reflect.String:
		return quoted(v.String())
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, inline(v.Index(i), sorted))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, quoted(key.String())+" = "+inline(value, sorted))
		}
		sorted = true
	case reflect.Struct:
		if notation, ok := v.Interface().(fmt.Stringer); ok {
			return quoted(notation.String())
		}
		for field, value := range v.Fields() {
			if !value.IsZero() {
				parts = append(parts, field.Tag.Get("toml")+" = "+inline(value, sorted))
			}
		}
	default:
		return fmt.Sprint(v)
	}
	if sorted {
		slices.Sort(parts)
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

// quoted writes a TOML basic string.
func quoted(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case r < ' ' || r == '\x7f':
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
