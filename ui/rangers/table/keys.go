package table

import (
	"unicode"

	"fyne.io/fyne/v2"

	"rangerbook/ui/widgets"
)

// TypedKey implements screen.KeyTaker.
func (t *tabletop) TypedKey(e *fyne.KeyEvent) {
	switch {
	case !t.Asking() && widgets.IsEnter(e):
		t.next.Press()
	case !t.Asking(), t.prompt.AnswerKey(e):
	case e.Name == fyne.KeyEscape:
		t.picked = ""
		t.showFigures()
	}
}

// TypedRune implements screen.RuneTaker.
func (t *tabletop) TypedRune(r rune) {
	if !t.Asking() || t.prompt.AnswerRune(r) || t.bar.TypedRune(r) {
		return
	}
	switch unicode.ToLower(r) {
	case 'h':
		widgets.FocusInto(t.heroes)
	case 'f':
		widgets.FocusInto(t.enemies)
	case 't':
		widgets.FocusInto(t.field.trying)
	case 'x':
		t.pickFocused()
	case 'a':
		t.addEnemies()
	case 'm':
		t.more.Press()
	}
}

// pickFocused stands for a click on a name, and carries the keyboard across to the other side.
func (t *tabletop) pickFocused() {
	switch c := t.host.Window().Canvas().Focused().(type) {
	case *heroCard:
		widgets.FocusInto(t.enemies)
		t.pick(c.face.ID)
	case *enemyCard:
		widgets.FocusInto(t.heroes)
		t.pick(c.face.ID)
	default:
		widgets.FocusInto(t.heroes)
	}
}
