package widgets

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"

	"rangerbook/ui/theme"
)

// Health draws a Health bar and returns its height.
func (p *Pen) Health(box Box, health, full int) float32 {
	tone := theme.Good
	switch {
	case health*4 <= full:
		tone = theme.Bad
	case health*2 <= full:
		tone = theme.Accent
	}
	box.H = theme.Strong.LineHeight()
	text := fmt.Sprintf("%d / %d", health, full)
	p.Aligned(box, text, theme.Strong, theme.Colors().Text, fyne.TextAlignTrailing)
	box.W -= max(theme.Strong.Width(text), theme.Strong.Width("00 / 00")) + Gap
	p.Bar(box.Inset(0, round(box.H*0.28)), health, full, tone)
	return box.H
}

// Bar fills a box in proportion.
func (p *Pen) Bar(box Box, value, full int, tone theme.Tone) {
	p.Fill(box, theme.Colors().Line, 3)
	box.W *= min(1, float32(value)/float32(max(full, 1)))
	p.Fill(box, tone.Color(), 3)
}

// Meter is a labelled bar, for a budget or the way to a level.
type Meter struct {
	Drawing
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
	update(m, &m.label, label)
	update(m, &m.figure, figure)
	update(m, &m.value, value)
	update(m, &m.full, full)
}

func (m *Meter) paint(p *Pen, box Box) fyne.Size {
	const thickness = 6
	tone := theme.Accent
	if m.value > m.full {
		tone = theme.Bad
	}
	box.H = theme.Strong.LineHeight()
	taken := p.Aligned(box, m.figure, theme.Strong, theme.Colors().Text, fyne.TextAlignTrailing)
	p.Text(Box{0, 0, box.W - taken - Gap, box.H}, m.label, theme.Small, theme.Colors().Muted)
	p.Bar(Box{0, box.H + 2, box.W, thickness}, m.value, m.full, tone)
	return fyne.NewSize(theme.Scaled(200), box.H+2+thickness)
}

// Pips draws a full pip for each use left and an empty one for each spent, and
// returns their width. Too many to count at a glance are written in figures.
func (p *Pen) Pips(box Box, uses, spent int) float32 {
	const most = 8
	c, side := theme.Colors(), theme.Scaled(10)
	if uses > most {
		box.W = unplacedWidth
		return p.Text(box, fmt.Sprintf("%d of %d", uses-spent, uses), theme.Small, c.Accent)
	}
	for i := range uses {
		pip := Box{box.X + float32(i)*(side+3), box.Y, side, box.H}.Square(side)
		if i < uses-spent {
			p.Fill(pip, c.Accent, side)
		} else {
			p.Frame(pip, color.NRGBA{}, c.Muted, side)
		}
	}
	return max(0, float32(uses)*(side+3)-3)
}
