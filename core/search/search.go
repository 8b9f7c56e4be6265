// Package search finds reference articles, whatever the letter case or accents.
package search

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// maxQuery is how many characters of a query count.
const maxQuery = 300

// Index is a set of articles made ready for searching.
type Index struct{ entries []entry }

// entry holds an article's words folded, each with a space before it.
type entry struct {
	article           sheet.Article
	title, kind, body string
}

// New indexes articles. Equally good matches keep this order.
func New(articles []sheet.Article) *Index {
	index := &Index{entries: make([]entry, len(articles))}
	for i, a := range articles {
		body := []string{a.Text}
		for _, row := range a.Rows {
			body = append(body, row.Label, row.Value, row.Detail)
		}
		index.entries[i] = entry{article: a, title: fold(a.Title), kind: fold(a.Kind), body: fold(strings.Join(body, " "))}
	}
	return index
}

// Search lists the articles that hold every word of the query, the best first.
// A query with no words lists them all.
func (x *Index) Search(query string) []sheet.Article {
	letters := []rune(query)
	phrase := fold(string(letters[:min(len(letters), maxQuery)]))
	var words []string
	for word := range strings.FieldsSeq(phrase) {
		words = append(words, " "+word)
	}
	type match struct{ entry, score int }
	var matches []match
	for i := range x.entries {
		if score, ok := x.entries[i].score(phrase, words); ok {
			matches = append(matches, match{i, score})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return b.score - a.score })
	return slice.Map(matches, func(m match) sheet.Article { return x.entries[m.entry].article })
}

func (e *entry) score(phrase string, words []string) (score int, ok bool) {
	for _, word := range words {
		switch {
		case strings.Contains(e.title, word):
			score += 8
		case strings.Contains(e.title, word[1:]):
			score += 4
		case strings.HasPrefix(e.kind, word):
			score += 2
		case strings.Contains(e.body, word):
			score++
		default:
			return 0, false
		}
	}
	if e.title == phrase {
		score += 16
	}
	if strings.HasPrefix(e.title, phrase) {
		score += 8
	}
	return score, true
}

// plainLetters covers the letters that have no accent to strip, and American spelling.
var plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "æ", "ae", "œ", "oe", "ı", "i", "armor", "armour")

// fold reduces text to plain lower-case words, each with a space before it.
func fold(text string) string {
	var folded strings.Builder
	inWord := false
	for _, r := range plainLetters.Replace(norm.NFD.String(cases.Fold().String(text))) {
		switch {
		case unicode.Is(unicode.Mn, r) || r == '\'' || r == '’':
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if !inWord {
				folded.WriteByte(' ')
			}
			folded.WriteRune(r)
			inWord = true
		default:
			inWord = false
		}
	}
	return folded.String()
}
