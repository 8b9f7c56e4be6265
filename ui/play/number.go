package play

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// number takes a plain number: typed, or with one click if its range is short.
type number struct {
	paint.Composite
	send func(int)

	field          *widgets.Field
	label, problem *widgets.Text
	pad            *Pad
}

const numberKeys = 21

func newNumber(send func(int)) *number {
	// Drafted by the question.
	n := &number{send: send, field: widgets.NewField(""), label: widgets.Muted(""), problem: widgets.NewText("", theme.Small, theme.Bad), pad: NewPad(send)}
	n.field.Width = 52
	n.field.OnSubmitted = func(string) { n.submit() }
	n.Init(n, paint.Column(paint.Row(n.field, paint.Grow(paint.Spaced(0, n.label, n.problem))), n.pad))
	return n
}

func (n *number) set(p *sheet.Prompt) {
	paint.SetVisible(n, p.Kind == sheet.Number)
	n.field.Set("")
	n.problem.SetText("")
	n.label.SetText(fmt.Sprintf("from %d to %d", p.Min, p.Max))
	short := p.Max-p.Min < numberKeys
	if paint.SetVisible(n.pad, short); short {
		n.pad.Set(p.Min, p.Max)
		n.pad.Choose(p.Min - 1)
	}
}

func (n *number) typeRune(r rune) {
	widgets.Focus(n.field)
	n.field.TypedRune(r)
}

func (n *number) submit() {
	typed, err := strconv.Atoi(strings.TrimSpace(n.field.Text))
	if err != nil {
		n.problem.SetText("Type a whole number.")
		widgets.RelayoutAround(n)
		n.retry()
		return
	}
	n.problem.SetText("")
	n.send(typed)
}

// retry readies a refused number to be typed over.
func (n *number) retry() {
	if n.Visible() {
		widgets.Focus(n.field)
		n.field.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}
