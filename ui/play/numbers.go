package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// numbers takes the player's own dice, or a plain number: typed, or with one
// click on a pad if there is just one and its range is short.
type numbers struct {
	paint.Composite
	send    func([]int)
	changed func()
	enter   func()

	slots     *widgets.List[*slot]
	pad       *widgets.Control
	low, high int
	problem   *widgets.Text
}

type slot struct {
	paint.Composite
	label *widgets.Text
	field *widgets.Field
}

const (
	padColumns = 10
	padMost    = 21
)

func newNumbers(send func([]int), changed, enter func()) *numbers {
	n := &numbers{send: send, changed: changed, enter: enter, problem: widgets.NewText("", theme.Small, theme.Bad)}
	n.slots = widgets.NewList(paint.Columns(130), n.newSlot)
	n.pad = widgets.NewControl(n.paintPad)
	n.Init(n, paint.Column(n.slots, n.pad, n.problem))
	return n
}

func (n *numbers) newSlot() *slot {
	// Drafted by the question, unless it is a die.
	s := &slot{label: widgets.Muted(""), field: widgets.NewField("")}
	s.field.Width = 52
	s.field.OnChanged = func(string) { n.changed() }
	s.field.OnSubmitted = func(string) { n.enter() }
	s.Init(s, paint.Row(s.field, paint.Grow(s.label)))
	return s
}

func (n *numbers) set(p *sheet.Prompt) {
	var labels, hints []string
	switch p.Kind {
	case sheet.Number:
		n.low, n.high = p.Min, p.Max
		labels, hints = []string{fmt.Sprintf("from %d to %d", p.Min, p.Max)}, []string{""}
	case sheet.RollDice:
		for _, die := range p.Dice {
			n.low, n.high = 1, die.Sides
			labels, hints = append(labels, die.Label), append(hints, fmt.Sprintf("d%d", die.Sides))
		}
	}
	if len(labels) == 1 && labels[0] == "" {
		labels[0] = "Type your own roll, or click it"
	}
	n.slots.Set(len(labels), func(i int, s *slot) {
		s.label.SetText(labels[i])
		s.field.Set("")
		if s.field.PlaceHolder != hints[i] {
			s.field.SetPlaceHolder(hints[i])
		}
	})
	n.problem.SetText("")
	n.pad.Refresh()
	paint.SetVisible(n.pad, len(labels) == 1 && n.high-n.low < padMost)
	paint.SetVisible(n, len(labels) > 0)
}

func (n *numbers) paintPad(p *paint.Pen, box paint.Box) fyne.Size {
	const gap = 3
	c, count := theme.Colors(), min(n.high-n.low+1, padMost)
	width, height := min((box.W+gap)/padColumns, theme.Scaled(48)), theme.Scaled(31)
	for i := range count {
		key := paint.Box{X: float32(i%padColumns) * width, Y: float32(i/padColumns) * height, W: width - gap, H: height - gap}
		label := strconv.Itoa(n.low + i)
		p.Fill(key, theme.Mix(c.Raised, c.Line, 0.5), 3)
		p.Centred(key, label, theme.Strong, c.Text)
		p.Spot(label, key, func() { n.send([]int{n.low + i}) })
	}
	return fyne.NewSize(width*padColumns, float32((count+padColumns-1)/padColumns)*height-gap)
}

func isEmpty(s *slot) bool { return strings.TrimSpace(s.field.Text) == "" }

func (n *numbers) started() bool {
	return slices.ContainsFunc(n.slots.Rows(), func(s *slot) bool { return !isEmpty(s) })
}

// typeRune starts on the first empty field.
func (n *numbers) typeRune(r rune) {
	rows := n.slots.Rows()
	field := rows[max(0, slices.IndexFunc(rows, isEmpty))].field
	widgets.Focus(field)
	field.TypedRune(r)
}

// submit sends the numbers, or moves to the first that is missing or is no number.
func (n *numbers) submit() {
	var typed []int
	n.problem.SetText("")
	for _, s := range n.slots.Rows() {
		number, err := strconv.Atoi(strings.TrimSpace(s.field.Text))
		if err != nil {
			if !isEmpty(s) {
				n.problem.SetText("Type a whole number.")
			}
			edit(s.field)
			return
		}
		typed = append(typed, number)
	}
	n.send(typed)
}

// retry readies refused numbers to be typed over.
func (n *numbers) retry() {
	if n.Visible() && n.started() {
		edit(n.slots.Rows()[0].field)
	}
}

func edit(field *widgets.Field) {
	widgets.Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
}
