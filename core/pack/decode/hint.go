package decode

import (
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"rangerbook/core/script"
	"rangerbook/core/text"
)

// Suggestion ends a fault with the known word that was probably meant, if one is close.
func Suggestion(typed string, known iter.Seq[string]) string {
	const longest = 100
	if len(typed) > longest {
		return ""
	}
	word, best := text.Slug(typed), ""
	least := min(1+(len(word)+1)/4, 4) // one slip is forgiven for every four letters or so
	for _, candidate := range slices.Sorted(known) {
		if gap := len(candidate) - len(word); max(gap, -gap) >= least || candidate == typed {
			continue
		}
		if slips := edlib.OSADamerauLevenshteinDistance(word, text.Slug(candidate)); slips < least {
			best, least = candidate, slips
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// unknownKey blames a key that a struct lacks. It may be misspelt, or under the wrong heading.
func (d *decoder) unknownKey(key string, in reflect.Type) {
	hint := ""
	if d.refused < maxFaults {
		if hint = Suggestion(key, maps.Keys(fieldsOf(in))); hint == "" {
			hint = d.home(strings.ToLower(key))
		}
	}
	d.fault(d.path.to(key), "%s%s", noSuchKey, hint)
}

// home says where in a file a key does belong, since a key goes with the last heading above it.
func (d *decoder) home(key string) string {
	const underAHeading = 2 // steps in the path: the heading, and which one of that name
	if len(d.path) > underAHeading {
		return ""
	}
	top := fieldsOf(d.root)
	var headings []string
	for _, name := range slices.Sorted(maps.Keys(top)) {
		heading, entry := headingOf(name, d.root.FieldByIndex(top[name]).Type)
		switch {
		case name == key && entry == nil:
			return " here; it goes at the top of the file, before any [heading]"
		case entry != nil && fieldsOf(entry)[key] != nil:
			headings = append(headings, heading)
		}
	}
	const fewEnoughToName = 3
	switch {
	case len(headings) == 0:
		return ""
	case len(headings) <= fewEnoughToName:
		return " here; it goes under " + text.List(headings, "or")
	case len(d.path) == 0:
		return " here; a [heading] may be missing above it"
	}
	return ""
}

// headingOf writes the heading of a key that holds entries, and gives their type.
func headingOf(name string, t reflect.Type) (string, reflect.Type) {
	switch {
	case t.Kind() == reflect.Pointer && t.Elem().Kind() == reflect.Struct:
		return "[" + name + "]", t.Elem()
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct:
		return "[[" + name + "]]", t.Elem()
	}
	return "", nil
}

// unknownOption blames a key that no verb takes. It was probably meant as one of these verbs' keys.
func (d *decoder) unknownOption(key string, verbs ...*script.Verb) {
	var keys []string
	for _, verb := range verbs {
		for _, option := range verb.Options {
			keys = append(keys, option.Key)
		}
	}
	d.fault(d.path.to(key), "%s%s", noSuchKey, Suggestion(key, slices.Values(keys)))
}

// wanted says how to write a value of a type.
func wanted(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case zero.CanInt():
		return "a whole number, without quotation marks"
	case zero.CanFloat():
		return "a number, without quotation marks"
	case t.Kind() == reflect.Bool:
		return "true or false, without quotation marks"
	case t.Kind() == reflect.String:
		return `text in quotation marks, as "this"`
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return "a list in square brackets, even of one"
	}
	return "one set of keys, as { key = value } or under a [heading] in single brackets"
}
