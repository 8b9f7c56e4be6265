package widgets

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Meter is a labelled bar, for a budget or the way to a level.
type Meter struct {
	paint.Drawing
	label, figure string
	value, full   int
}

// NewMeter makes an empty meter.
func NewMeter() *Meter {
	m := &Meter{}
	m.Init(m, m.paint)
	return m
}

// Set changes the words at either end and the bar under them.
func (m *Meter) Set(label, figure string, value, full int) {
	paint.Update(m, &m.label, label)
	paint.Update(m, &m.figure, figure)
	paint.Update(m, &m.value, value)
	paint.Update(m, &m.full, full)
}

func (m *Meter) paint(p *paint.Pen, box paint.Box) fyne.Size {
	const thickness = 6
	tone := theme.Accent
	if m.value > m.full {
		tone = theme.Bad
	}
	box.H = theme.Strong.LineHeight()
	taken := p.Aligned(box, m.figure, theme.Strong, theme.Colors().Text, fyne.TextAlignTrailing)
	p.Text(paint.Box{W: box.W - taken - paint.Gap, H: box.H}, m.label, theme.Small, theme.Colors().Muted)
	p.Bar(paint.Box{Y: box.H + 2, W: box.W, H: thickness}, m.value, m.full, tone)
	return fyne.NewSize(theme.Scaled(200), box.H+2+thickness)
}
