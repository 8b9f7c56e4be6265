package table

import (
	"unicode"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/play"
	"rangerbook/ui/play/tile"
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
	if !t.Asking() || t.prompt.AnswerRune(r) || t.bar.TypedRune(r) || t.turn.TypedRune(r) {
		return
	}
	switch unicode.ToLower(r) {
	case 'h':
		tile.FocusNext(t.board.Heroes)
	case 'f':
		tile.FocusNext(t.board.Enemies)
	case 't':
		widgets.FocusInto(t.field.trying)
	case 'x':
		t.pickFocused()
	case 'd':
		play.AskWounds(t.host)
	case 'l':
		if piece := t.focused(); piece != nil {
			play.AskMark(t.host, piece)
		}
	case 'a':
		t.addEnemies()
	case 'm':
		t.more.Press()
	}
}

// focused is the figure whose tile has the keyboard, or nil.
func (t *tabletop) focused() *sheet.Piece {
	if on, ok := t.host.Window().Canvas().Focused().(*tile.Tile); ok {
		return t.game().Piece(on.ID())
	}
	return nil
}

// pickFocused stands for a click on a figure, and carries the keyboard across to the other side.
func (t *tabletop) pickFocused() {
	piece := t.focused()
	if piece != nil && piece.Hero {
		tile.FocusNext(t.board.Enemies)
	} else {
		tile.FocusNext(t.board.Heroes)
	}
	if piece != nil {
		t.pick(piece.ID)
	}
}
