package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Field is an entry that leaves Tab, Escape and the wheel to the window.
type Field struct {
	widget.Entry
	// Width is its least width, at normal text size.
	Width float32
	// OnKey may take a key before the field sees it, by returning true.
	OnKey func(*fyne.KeyEvent) bool
	// OnPaste may take what is pasted, likewise.
	OnPaste func(string) bool
	// OnLeft is called when the keyboard goes elsewhere.
	OnLeft func()

	// cursorOwed is set while several lines wait for the keyboard, since where they end depends on their width.
	cursorOwed bool
	look       theme.Theme // that it was drawn in
}

// NewField makes a one-line field.
func NewField(placeholder string) *Field {
	f := &Field{Width: 90, look: theme.Current()}
	f.PlaceHolder = placeholder
	f.Wrapping, f.Scroll = fyne.TextWrapOff, fyne.ScrollNone
	f.ExtendBaseWidget(f)
	return f
}

// NewTextArea makes a field of several lines.
func NewTextArea(placeholder string, rows int) *Field {
	f := NewField(placeholder)
	f.MultiLine, f.Wrapping, f.Scroll = true, fyne.TextWrapWord, fyne.ScrollVerticalOnly
	f.SetMinRowsVisible(rows)
	return f
}

// Set changes the text without calling OnChanged.
func (f *Field) Set(text string) {
	if text == f.Text {
		return
	}
	changed := f.OnChanged
	f.OnChanged = nil
	f.SetText(text)
	f.CursorColumn = len([]rune(text))
	f.OnChanged = changed
	f.scrollIfLong()
	if f.cursorOwed = f.MultiLine; f.cursorOwed && f.hasKeyboard() {
		f.placeCursor()
	}
}

func (f *Field) hasKeyboard() bool {
	on := canvasOf(f)
	return on != nil && on.Focused() == f
}

// Follow is Set for a field whose owner tidies what is typed. It leaves alone a text that differs only in its spacing.
func (f *Field) Follow(text string) {
	if !f.hasKeyboard() || !slices.Equal(strings.Fields(text), strings.Fields(f.Text)) {
		f.Set(text)
	}
}

// placeCursor puts the cursor after the last letter of a text that has been set.
func (f *Field) placeCursor() {
	if f.cursorOwed {
		f.cursorOwed = false
		f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	}
}

// MouseDown leaves the cursor to the click.
func (f *Field) MouseDown(e *desktop.MouseEvent) {
	f.cursorOwed = false
	f.Entry.MouseDown(e)
}

// SelectSuggestion selects the text if it is still the one suggested, so that typing replaces it.
func (f *Field) SelectSuggestion(suggested string) {
	if f.Text == suggested {
		f.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// MinSize does not grow with the text.
func (f *Field) MinSize() fyne.Size {
	paint.Update(f, &f.look, theme.Current()) // it may have been out of the window, as a spare row is, when the theme changed
	return fyne.NewSize(theme.Scaled(f.Width), paint.Round(f.Entry.MinSize().Height))
}

// Resize implements fyne.CanvasObject.
func (f *Field) Resize(size fyne.Size) {
	f.Entry.Resize(size)
	f.scrollIfLong()
}

// scrollIfLong lends the field a scroller only while its text overflows,
// because a scroller swallows the wheel.
func (f *Field) scrollIfLong() {
	if f.MultiLine || f.Size().Width <= 0 {
		return
	}
	scroll := fyne.ScrollNone
	if theme.Body.Width(f.Text) > f.Size().Width-2*paint.Padding {
		scroll = fyne.ScrollHorizontalOnly
	}
	paint.Update(f, &f.Scroll, scroll)
}

// AcceptsTab lets Tab move on, even from several lines.
func (f *Field) AcceptsTab() bool { return false }

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	f.placeCursor()
	reveal(f, paint.Box{H: f.Size().Height})
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	if f.Entry.FocusLost(); f.OnLeft != nil {
		f.OnLeft()
	}
}

// TypedRune implements fyne.Focusable.
func (f *Field) TypedRune(r rune) {
	f.Entry.TypedRune(r)
	f.scrollIfLong()
}

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok && f.OnPaste != nil && f.OnPaste(paste.Clipboard.Content()) {
		return
	}
	f.Entry.TypedShortcut(shortcut)
	f.scrollIfLong()
}

// TypedKey passes on Escape, Up and Down, and an Enter that the field has no use for.
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	switch {
	case f.OnKey != nil && f.OnKey(e):
	case e.Name == fyne.KeyEscape:
		PassKey(f, e)
	case isVertical(e.Name) && !f.MultiLine:
		moveFocus(f, paint.Whole(f), e.Name)
	case IsEnter(e) && !f.MultiLine && f.OnSubmitted == nil:
		if on := canvasOf(f); on != nil {
			OverlayKey(on, e)
		}
	default:
		f.Entry.TypedKey(e)
	}
}

// Labelled sets a label over an object.
func Labelled(label string, object fyne.CanvasObject) *fyne.Container {
	return paint.Spaced(2, NewText(label, theme.Caption, theme.Muted), object)
}
