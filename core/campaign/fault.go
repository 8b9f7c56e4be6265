package campaign

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
)

// embedded matches the names of embedded structs in a field's path. The JSON has no such keys.
var embedded = regexp.MustCompile(`\b[A-Z]\w*\.`)

// JSONFault words a decoder's complaint briefly, and without Go's names.
func JSONFault(err error) string {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return fmt.Sprintf("%.160s", strings.TrimPrefix(err.Error(), "json: "))
	}
	subject := "it"
	if mismatch.Field != "" {
		subject = fmt.Sprintf("%q", embedded.ReplaceAllString(mismatch.Field, ""))
	}
	return fmt.Sprintf("%s must be %s, and cannot be a JSON %.60s", subject, jsonKind(mismatch.Type), mismatch.Value)
}

func jsonKind(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case zero.CanInt(), zero.CanUint():
		return "a whole number"
	case zero.CanFloat():
		return "a number"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return "a list"
	case t.Kind() == reflect.String:
		return "text in quotes"
	}
	return "an object"
}

// typographyHint points at what a word processor leaves behind, and the eye misses.
func typographyHint(text string) string {
	if strings.ContainsAny(text, "\u00a0“”") {
		return "; look for a no-break space or a curly quotation mark"
	}
	return ""
}
