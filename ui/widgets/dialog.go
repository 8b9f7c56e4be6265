package widgets

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Dialog is a titled card over the window. Escape closes it, and Enter presses
// its main button.
type Dialog struct {
	overlay
	foot, buttons *fyne.Container
	dismiss       *Button
	problem       *Text
	submits       bool
	draft         Draft
	follow        func()
}

// Draft keeps what has been entered in a dialog, and says when it has restored it.
type Draft interface {
	fyne.CanvasObject
	// Submit carries out the dialog's action, and drops the draft if that succeeds.
	Submit(action func() error) error
	Close()
}

// NewDialog makes a dialog of the given width with a Close button. Its content
// scrolls if the window is too short.
func NewDialog(window fyne.Window, title string, width float32, content ...fyne.CanvasObject) *Dialog {
	d := &Dialog{problem: NewText("", theme.Body, theme.Bad)}
	d.on, d.width, d.enter = window.Canvas(), width, d.Close
	d.dismiss = NewButton("Close", d.Close)
	d.buttons = paint.Row(paint.Grow(), d.dismiss)
	d.foot = paint.Column(d.problem, paint.Inset(0, 2, d.buttons))
	d.build(d, Heading(title), paint.Spaced(paint.Padding, content...), d.foot)
	return d
}

// Submit adds the main button. The dialog closes if the action succeeds, and
// otherwise stays open and shows why.
func (d *Dialog) Submit(label string, action func() error) *Button {
	button := NewButton(label, func() { d.Accept(action) }).Primary()
	d.dismiss.SetText("Cancel")
	d.buttons.Add(button)
	d.enter, d.submits = button.Press, true
	return button
}

// CancelsNothing has the way out read Close after a Submit, where what is done in the dialog takes effect at once.
func (d *Dialog) CancelsNothing() { d.dismiss.SetText("Close") }

// Accept does what the main button would with an action, and reports whether it succeeded.
func (d *Dialog) Accept(action func() error) bool {
	finish := func() error {
		err := action()
		if err == nil {
			d.Close()
		}
		return err
	}
	var err error
	if d.draft != nil {
		err = d.draft.Submit(finish)
	} else {
		err = finish()
	}
	if err != nil {
		d.Refuse(err)
	}
	return err == nil
}

// AttachDraft puts a draft's line above the buttons, and closes the draft with the dialog.
func (d *Dialog) AttachDraft(draft Draft) {
	d.draft, d.closed = draft, append([]func(){draft.Close}, d.closed...)
	d.foot.Objects = append([]fyne.CanvasObject{draft}, d.foot.Objects...)
}

// AddAtLeft adds a button at the left of the others.
func (d *Dialog) AddAtLeft(button fyne.CanvasObject) {
	d.buttons.Objects = append([]fyne.CanvasObject{button}, d.buttons.Objects...)
}

// OnClosed adds to what happens when it closes, for whatever reason.
func (d *Dialog) OnClosed(closed func()) { d.closed = append(d.closed, closed) }

// OnFollow sets how it catches up with a step that was taken elsewhere, as on a phone.
func (d *Dialog) OnFollow(follow func()) { d.follow = follow }

// Follow tells it of such a step.
func (d *Dialog) Follow() {
	if d.follow != nil {
		d.follow()
	}
}

// OnRune sets what the letter keys do, outside a field.
func (d *Dialog) OnRune(typed func(rune)) { d.typed = typed }

// Refuse shows a problem above the buttons.
func (d *Dialog) Refuse(err error) {
	d.problem.SetText(text.Sentence(err))
	paint.Relayout(d)
}

// Open shows the dialog, with the keyboard in its first field, or else on
// its first tile if Enter has nothing better to do.
func (d *Dialog) Open() {
	d.open(d)
	if field, ok := Find[*Field](d); ok {
		Focus(field)
	} else if tile, ok := Find[*Tile](d); ok && !d.submits {
		Focus(tile)
	}
}

// TopDialog is the dialog that the player is looking at, or nil.
func TopDialog(window fyne.Window) *Dialog {
	d, _ := window.Canvas().Overlays().Top().(*Dialog)
	return d
}

// Form asks for some fields, and stays open until submit accepts them.
func Form(window fyne.Window, title, action string, submit func() error, content ...fyne.CanvasObject) *Dialog {
	d := NewDialog(window, title, 480, content...)
	d.Submit(action, submit)
	d.Open()
	return d
}

// Confirm asks before doing something.
func Confirm(window fyne.Window, title, message, action string, do func() error) {
	Form(window, title, action, do, Body(message))
}

// Inform tells the player something.
func Inform(window fyne.Window, title, message string) {
	NewDialog(window, title, 480, Body(message)).Open()
}

// Await says what is going on while meanwhile does some work off the window's thread, and then calls done with its result.
func Await(window fyne.Window, doing string, meanwhile func(work, done func()), work func() error, done func(error)) {
	waiting := NewDialog(window, doing, 420, Body("This takes a moment."))
	waiting.Open()
	var err error
	meanwhile(func() { err = work() }, func() {
		waiting.Close()
		done(err)
	})
}
