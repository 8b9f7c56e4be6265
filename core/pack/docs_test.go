package pack

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/script"
)

func manual(t *testing.T, pages ...string) string {
	t.Helper()
	var all string
	for _, page := range pages {
		text, err := os.ReadFile("../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		all += "\n## " + string(text)
	}
	return all
}

var (
	codeSpan = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	word     = regexp.MustCompile(`[a-z][a-z_-]*`)
)

// unnamed lists the keys that a passage does not have in code type.
func unnamed(passage string, keys []string) []string {
	named := word.FindAllString(strings.Join(codeSpan.FindAllString(passage, -1), " "), -1)
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return slices.Contains(named, key) })
}

func TestTheManualHasARowForEachVerbWithItsOptions(t *testing.T) {
	_, effects, _ := strings.Cut(manual(t, "packs.md"), "| Verb |")
	effects, _, _ = strings.Cut(effects, "\n\n")
	rows := strings.Split(effects, "\n")[2:]
	if len(rows) != len(script.Verbs) {
		t.Errorf("the manual has %d verbs, and the table %d", len(rows), len(script.Verbs))
	}
	for _, verb := range script.Verbs {
		var keys []string
		for _, option := range verb.Options {
			keys = append(keys, option.Key)
		}
		if i := slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(row, "| `"+verb.Name+" = ") }); i < 0 {
			t.Errorf("the verb %s has no row", verb.Name)
		} else if missing := unnamed(rows[i], keys); len(missing) > 0 {
			t.Errorf("the row of %s lacks %v", verb.Name, missing)
		}
	}
}

// keysOf gathers the keys of each struct that a value of some type can hold.
func keysOf(t reflect.Type, keys map[reflect.Type][]string) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		keysOf(t.Elem(), keys)
	case reflect.Struct:
		if _, seen := keys[t]; seen {
			return
		}
		keys[t] = nil
		for field := range t.Fields() {
			key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
			if key != "" && key != "-" {
				keys[t] = append(keys[t], key)
			}
			if key != "-" && (key != "" || field.Anonymous) {
				keysOf(field.Type, keys)
			}
		}
	}
}

// Decoding is strict, so built-in content can use no key beyond these.
func TestTheManualNamesEveryKeyThatAPackCanHave(t *testing.T) {
	keys, files := map[reflect.Type][]string{}, []reflect.Type{reflect.TypeFor[rangersFile](), reflect.TypeFor[warbandFile]()}
	for _, root := range append(files, reflect.TypeFor[Manifest]()) {
		keysOf(root, keys)
	}
	text := manual(t, "packs.md", "ruleset.md")
	for shape, own := range keys {
		// An entry's keys must stand together. Those at the top of a file are spread over the page.
		passages := strings.Split(text, "\n## ")
		if shape.Name() == "Section" || slices.Contains(files, shape) {
			passages = []string{text}
		}
		missing := own
		for _, passage := range passages {
			if rest := unnamed(passage, own); len(rest) < len(missing) {
				missing = rest
			}
		}
		if len(missing) > 0 {
			t.Errorf("docs/packs.md lacks these keys of %v: %v", shape, missing)
		}
	}
}

func TestTheManualNamesEveryEventAndExpiry(t *testing.T) {
	var words []string
	for _, event := range script.Events {
		words = append(words, string(event))
	}
	for _, expiry := range script.Expiries {
		words = append(words, string(expiry))
	}
	if missing := unnamed(manual(t, "packs.md"), words); len(missing) > 0 {
		t.Errorf("docs/packs.md lacks %v", missing)
	}
}
