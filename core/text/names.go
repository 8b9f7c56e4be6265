// Package text cleans and compares names, words numbers and ids, and checks
// what players type against its limits. Its errors are whole sentences.
package text

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Name tidies a typed name, and refuses one that is too long or shows nothing.
// What starts the refusal: "a name", "a crew's name".
func Name(what, typed string, limit int) (string, error) {
	if err := Fits(what, typed, limit); err != nil {
		return "", err
	}
	name := Tidy(typed)
	if Blank(name) {
		return "", refuse("%s is needed.", what)
	}
	return name, nil
}

// Tidy trims a name, puts it on one line and spells its accents one way.
func Tidy(name string) string {
	return norm.NFC.String(strings.Join(strings.FieldsFunc(name, isGap), " "))
}

func isGap(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

// Blank reports a name that has only spaces and invisible characters.
func Blank(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return !isGap(r) && !unicode.Is(unicode.Cf, r) })
}

// Key is the same for names that differ only in case, spacing or the way their
// accents are encoded. Databases store it, so it must not change.
func Key(name string) string { return cases.Fold().String(Tidy(name)) }

// Alike reports whether two names have the same Key.
func Alike(a, b string) bool { return Key(a) == Key(b) }

var apostrophes = strings.NewReplacer("'", "", "’", "")

// Slug writes a name as an id: its letters and digits in lower case, with hyphens.
func Slug(name string) string {
	return hyphenated(apostrophes.Replace(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// ID reads an id that was typed loosely, as "Pick Lock" or "pick_lock". Unlike Slug, it keeps punctuation.
func ID(typed string) string {
	return hyphenated(typed, func(r rune) bool { return strings.ContainsRune(" \t-_,", r) })
}

func hyphenated(s string, parts func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(s), parts), "-")
}

// FreshSlug is a name's Slug, with a number after it if it is taken.
func FreshSlug(name string, taken func(id string) bool) string {
	base := cmp.Or(Slug(name), "unnamed")
	id := base
	for n := 2; taken(id); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	return id
}
