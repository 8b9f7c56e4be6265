package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/widgets"
)

// AnswerKey has Enter and Space press the main button, the down arrow step into
// the question, and the page keys scroll the story. It reports whether it took the key.
func (p *Prompt) AnswerKey(e *fyne.KeyEvent) bool {
	q := p.question
	switch {
	case widgets.PageKey(p.story, e):
	case q.prompt == nil:
		return false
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
	switch tiles := slices.Concat(q.tiles.Rows(), q.names.Rows()); {
	case q.prompt == nil || r < '0' || r > '9':
		return false
	case q.numbers.Visible():
		q.numbers.typeRune(r)
	case r > '0' && int(r-'0') <= len(tiles):
		tiles[r-'1'].Press()
	}
	return true
}

// unstarted reports whether the main button would only be refused, for want of any choice.
func (q *question) unstarted() bool {
	p := q.prompt
	chooses := p.Kind == sheet.Allocate || p.Kind == sheet.Pick && !p.Random
	return chooses && p.Min > 0 && len(q.picks)+len(q.amounts) == 0
}
