package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"rangerbook/core/slice"
)

// Count writes "1 slot" or "2 slots".
func Count(n int, noun string) string { return CountOf(n, noun, noun+"s") }

// CountOf is Count for a noun with any other plural.
func CountOf(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// Spelled writes a small number as a word, and any other in digits.
func Spelled(n int) string {
	if words := strings.Fields("no one two three four five six seven eight nine ten eleven twelve"); n >= 0 && n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

// Ordinal writes "2nd", "11th" or "23rd".
func Ordinal(n int) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return strconv.Itoa(n) + []string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + "th"
}

// Times writes "Rat" or "Rat × 3".
func Times(name string, n int) string {
	if n == 1 {
		return name
	}
	return name + " × " + strconv.Itoa(n)
}

// Span writes a range of numbers: "7" or "7–12".
func Span(from, to int) string {
	if to <= from {
		return strconv.Itoa(from)
	}
	return fmt.Sprintf("%d–%d", from, to)
}

// Numerals writes each number in digits.
func Numerals(numbers []int) []string { return slice.Map(numbers, strconv.Itoa) }

// Title turns the id "pick-lock" into "Pick Lock".
func Title(id string) string {
	words := strings.Split(id, "-")
	for i, word := range words {
		words[i] = UpperFirst(word)
	}
	return strings.Join(words, " ")
}

// Label turns the id "sitting-out" into "Sitting out".
func Label(id string) string { return UpperFirst(strings.ReplaceAll(id, "-", " ")) }

// Labels joins the labels of several ids.
func Labels(ids []string, joint string) string {
	return strings.Join(slice.Map(ids, Label), joint)
}

// Spaced joins those phrases that have anything in them.
func Spaced(phrases ...string) string { return strings.Join(slice.Without(phrases, ""), " ") }

// List joins words as a sentence does: "A, B or C".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// UpperFirst capitalises the first letter.
func UpperFirst(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// LowerFirst lets a label stand in the middle of a sentence.
func LowerFirst(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToLower(s[:size]) + s[size:]
}

// Clip shortens unknown text that a refusal quotes back.
func Clip(s string) string {
	const most = 60
	if utf8.RuneCountInString(s) > most {
		return fmt.Sprintf("%.*s…", most, s)
	}
	return s
}

// ShortName keeps the end of a numbered name, as "Knight 2", and the start of any other.
func ShortName(name string) string {
	words := strings.Fields(name)
	if n := len(words); n > 1 && strings.Trim(words[n-1], "0123456789") == "" {
		return words[n-2] + " " + words[n-1]
	}
	first, _, _ := strings.Cut(name, " ")
	return first
}

// NameWithin fits a name to a number of letters: whole if it can, then by its ShortName, and only then cut.
func NameWithin(name string, most int) string {
	for _, form := range []string{name, ShortName(name)} {
		if utf8.RuneCountInString(form) <= most {
			return form
		}
	}
	return fmt.Sprintf("%.*s…", most-1, ShortName(name))
}

// Stopped ends a sentence, unless its last word has done so already.
func Stopped(s string) string {
	if strings.HasSuffix(s, "!") || strings.HasSuffix(s, "?") {
		return s
	}
	return s + "."
}

// Headed writes "Red Ace: Wolves", or "Red Ace" where there is no title.
func Headed(name, title string) string {
	if title == "" {
		return name
	}
	return name + ": " + title
}

// Plural is the plural of a creature's name, as far as its ending tells: "Giant Flies", "Men-at-Arms".
func Plural(name string) string {
	for _, joint := range []string{" of ", "-at-", ", ", " ("} {
		if head, rest, found := strings.Cut(name, joint); found {
			return Plural(head) + joint + rest
		}
	}
	endings := []string{"aman", "amans", "uman", "umans", "man", "men", "Man", "Men", "lf", "lves", "ey", "eys", "ay", "ays", "y", "ies", "ss", "sses", "s", "s", "x", "xes", "ch", "ches", "sh", "shes"}
	for i := 0; i < len(endings); i += 2 {
		if stem, found := strings.CutSuffix(name, endings[i]); found {
			return stem + endings[i+1]
		}
	}
	return name + "s"
}

// WithArticle writes "a Troll", "an Ogre" or "another hero".
func WithArticle(noun string) string {
	switch {
	case strings.HasPrefix(noun, "other "):
		return "an" + noun
	case strings.IndexAny(noun, "AEIOUaeiou") == 0:
		return "an " + noun
	}
	return "a " + noun
}
