package play

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/widgets"
)

// AnswerKey has Enter and Space press the main button, the down arrow step into
// the question, and the page keys scroll the story. It reports whether it took the key.
func (p *Prompt) AnswerKey(e *fyne.KeyEvent) bool {
	q := p.question
	switch {
	case e.Name == fyne.KeyPageUp && p.atTop():
		p.scrollBack(mostOfAPage)
	case widgets.PageKey(p.story, e):
	case q.prompt == nil:
		return false
	case q.dice.TypeKey(e):
	case (widgets.IsEnter(e) || e.Name == fyne.KeySpace) && q.main.Visible() && !q.unstarted():
		q.main.Press()
	case widgets.IsEnter(e) || e.Name == fyne.KeySpace || e.Name == fyne.KeyDown:
		widgets.FocusInto(q.card.Panel)
	default:
		return false
	}
	return true
}

// AnswerRune has a digit start a roll or pick an option. It reports whether it took the rune.
func (p *Prompt) AnswerRune(r rune) bool {
	q := p.question
	switch {
	case q.prompt == nil:
		return false
	case q.dice.TypeRune(r):
	case q.prompt.Plus && strings.ContainsRune("+=-", r):
		q.plus.TypedRune(r)
	case r < '0' || r > '9':
		return false
	case q.number.Visible():
		q.number.typeRune(r)
	default:
		tiles := slices.Concat(q.tiles.Rows(), q.names.Rows())
		if i := slices.IndexFunc(tiles, func(t *widgets.Tile) bool { return t.Choice().Key == string(r) }); i >= 0 {
			tiles[i].Press()
		}
	}
	return true
}

// keysFor gives options their digits, in order. If any label has a digit for a word, as
// "Beat it by 1" has, a key can only be a label's own digit, so that none reads as a value that it is not.
// A digit that counts something, as in "1 progression point", names no option and is no key.
func keysFor(options []sheet.Option) []string {
	keys, own, uses := make([]string, len(options)), make([]string, len(options)), map[string]int{}
	for i, o := range options {
		for _, word := range strings.FieldsFunc(o.Label, func(r rune) bool { return strings.ContainsRune(" ,:()", r) }) {
			if len(word) == 1 && unicode.IsDigit(rune(word[0])) {
				own[i] = word
				uses[word]++
			}
		}
	}
	for i := range options {
		switch {
		case len(uses) == 0 && i < 9:
			keys[i] = strconv.Itoa(i + 1)
		case uses[own[i]] == 1 && !strings.Contains(options[i].Label, own[i]+" "):
			keys[i] = own[i]
		}
	}
	return keys
}

// unstarted reports whether the main button would only be refused, for want of any choice.
func (q *question) unstarted() bool {
	p := q.prompt
	chooses := p.Kind == sheet.Allocate || p.Kind == sheet.Pick && !p.Random
	return chooses && p.Min > 0 && len(q.picks)+len(q.amounts) == 0
}
