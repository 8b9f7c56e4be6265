package script

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Fingerprint names an effect by all that it says, its inner effects included.
func Fingerprint(e Effect) string { return fingerprint(reflect.ValueOf(e)) }

// Fingerprint names the trigger by all that it says.
func (t Trigger) Fingerprint() string { return fingerprint(reflect.ValueOf(t)) }

// fingerprint is held by saved frames, so it must not change when a struct gains or reorders its keys.
func fingerprint(content reflect.Value) string {
	sum := sha256.Sum256([]byte(inline(content)))
	return hex.EncodeToString(sum[:6])
}

// inline writes a value as TOML, with its keys sorted and those that are not set left out.
func inline(v reflect.Value) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return inline(v.Elem())
	case reflect.String:
		return Quoted(v.String())
	case reflect.Slice:
		for i := range v.Len() {
			parts = append(parts, inline(v.Index(i)))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, Quoted(key.String())+" = "+inline(value))
		}
	case reflect.Struct:
		if notation, ok := v.Interface().(fmt.Stringer); ok {
			return Quoted(notation.String())
		}
		for field, value := range v.Fields() {
			if !value.IsZero() {
				parts = append(parts, field.Tag.Get("toml")+" = "+inline(value))
			}
		}
	default:
		return fmt.Sprint(v)
	}
	slices.Sort(parts)
	return "{ " + strings.Join(parts, ", ") + " }"
}

// Quoted writes a TOML basic string.
func Quoted(text string) string {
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
