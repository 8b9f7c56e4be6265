package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// PickerRow is one line of a Picker.
type PickerRow struct {
	Lead  string // a number, in the margin
	Title string
	Note  string // at the right
	Dim   bool
	// Depth sets the row in, behind a rule for each level.
	Depth int
	// Icon, in its Tone, marks a row that heads others.
	Icon theme.Icon
	Tone theme.Tone
}

// Picker is a scrolling list of any length. It draws only the rows in view.
type Picker struct {
	paint.Composite
	scroll *container.Scroll
	rows   *Control
	picked func(index int)

	count, selected, first int
	row                    func(index int) PickerRow
}

// NewPicker makes an empty list.
func NewPicker(picked func(index int)) *Picker {
	l := &Picker{picked: picked}
	l.rows = NewControl(l.paint)
	l.scroll = container.NewVScroll(l.rows)
	l.scroll.OnScrolled = func(fyne.Position) { l.rows.Refresh() }
	l.Init(l, l.scroll)
	return l
}

// Set changes the rows and which is selected; -1 is none.
func (l *Picker) Set(count, selected int, row func(index int) PickerRow) {
	moved := selected != l.selected || count != l.count
	l.count, l.selected, l.row = count, selected, row
	l.rows.Refresh()
	if moved {
		l.revealSelected()
	}
}

// Resize implements fyne.CanvasObject.
func (l *Picker) Resize(size fyne.Size) {
	if size != l.Size() {
		l.Composite.Resize(size)
		l.revealSelected()
	}
}

func pickerRowHeight() float32 { return theme.Scaled(32) }

func (l *Picker) revealSelected() {
	if view := l.scroll.Size().Height; view > 0 {
		paint.FitScroll(l.scroll)
		top := float32(max(l.selected, 0)) * pickerRowHeight()
		y := min(max(l.scroll.Offset.Y, top+2*pickerRowHeight()-view), top-pickerRowHeight())
		l.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(y, l.rows.Size().Height-view))))
		l.rows.Refresh()
	}
}

func (l *Picker) paint(p *paint.Pen, box paint.Box) fyne.Size {
	height := pickerRowHeight()
	// A spare row at each end lets the arrow keys walk off the edge.
	first := max(0, int(l.scroll.Offset.Y/height)-1)
	l.rows.cursor, l.first = l.rows.cursor+l.first-first, first
	for i := first; i < min(l.count, first+int(l.scroll.Size().Height/height)+4); i++ {
		l.paintRow(p, paint.Box{Y: float32(i) * height, W: box.W - paint.Gap, H: height - 1}, i)
	}
	return fyne.NewSize(theme.Scaled(240), float32(l.count)*height)
}

func (l *Picker) paintRow(p *paint.Pen, box paint.Box, index int) {
	c, row := theme.Colors(), l.row(index)
	for range row.Depth {
		p.Fill(paint.Box{X: box.X + theme.Scaled(17), Y: box.Y, W: 2, H: box.H + 1}, c.Line, 0)
		box = box.After(theme.Scaled(26))
	}
	p.Spot(row.Title, box, func() { l.picked(index) })
	style, ink := theme.Body, c.Text
	if row.Dim {
		style, ink = theme.Story, c.Muted
	}
	if row.Icon != "" {
		style, ink = theme.Strong, row.Tone.Color()
		p.Fill(box.Inset(0, 1), theme.Mix(c.Panel, ink, 0.06), paint.Radius)
	}
	if index == l.selected {
		style = theme.Strong
		p.Fill(box, theme.Fade(c.Accent, 0.15), paint.Radius)
		p.Fill(paint.Box{X: box.X, Y: box.Y + paint.Tight, W: 3, H: box.H - paint.Gap}, c.Accent, 0)
	}
	box = box.Inset(10, 0)
	if side := theme.Scaled(16); row.Icon != "" {
		p.Icon(box.LeftSquare(side), row.Icon, ink)
		box = box.After(side + paint.Gap)
	}
	if row.Lead != "" {
		margin := max(theme.Scaled(20), theme.Small.Width(row.Lead)) + paint.Gap
		p.Text(box, row.Lead, theme.Small, c.Muted)
		box = box.After(margin)
	}
	box.W -= p.Aligned(box, row.Note, theme.Small, c.Muted, fyne.TextAlignTrailing) + paint.Gap
	p.Text(box, row.Title, style, ink)
}
