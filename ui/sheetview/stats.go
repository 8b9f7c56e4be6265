package sheetview

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// StatBlock is a figure's stat line. A click on a stat shows where it comes from.
type StatBlock struct {
	widgets.Control
	stats []stat.Value
}

// NewStatBlock makes an empty stat block.
func NewStatBlock() *StatBlock {
	s := &StatBlock{}
	s.Init(s, func(p *paint.Pen, box paint.Box) fyne.Size {
		return fyne.NewSize(theme.Scaled(58)*float32(len(s.stats)), paintStats(p, s, box, s.stats))
	})
	return s
}

// Set changes the stats.
func (s *StatBlock) Set(stats []stat.Value) { paint.UpdateDeep(s, &s.stats, stats) }

// paintStats draws a stat line on a control and returns its height.
func paintStats(p *paint.Pen, on fyne.CanvasObject, box paint.Box, stats []stat.Value) float32 {
	if len(stats) == 0 {
		return 0
	}
	c, top := theme.Colors(), theme.Caption.LineHeight()
	box.H = top + theme.Number.LineHeight() + 6
	p.Frame(box, c.Well, c.Line, paint.Radius)
	width := box.W / float32(len(stats))
	for i, value := range stats {
		cell := paint.Box{X: box.X + float32(i)*width, Y: box.Y, W: width, H: box.H}
		if i > 0 {
			p.Fill(paint.Box{X: cell.X, Y: cell.Y + paint.Gap, W: 1, H: cell.H - 2*paint.Gap}, c.Line, 0)
		}
		text := value.String()
		p.Centred(paint.Box{X: cell.X, Y: cell.Y + paint.Tight, W: width, H: top}, value.Name, theme.Caption, c.Muted)
		p.Centred(paint.Box{X: cell.X, Y: cell.Y + top + 2, W: width, H: cell.H - top - paint.Tight}, text, Fitting(text, width-paint.Tight, theme.Number), StatTone(value).Color())
		p.Spot(value.Name, cell, explainValue(on, cell, value))
	}
	return box.H
}

// Fitting is the wanted style if the text fits in it, and otherwise a smaller one.
func Fitting(text string, width float32, wanted theme.Style) theme.Style {
	for _, style := range []theme.Style{wanted, theme.Strong} {
		if style.Width(text) <= width {
			return style
		}
	}
	return theme.Caption
}

// StatTone tells a number that is raised for now from one that is lowered.
func StatTone(value stat.Value) theme.Tone {
	switch {
	case value.Effective() > value.Actual():
		return theme.Good
	case value.Effective() < value.Actual():
		return theme.Bad
	}
	return theme.Plain
}

func explainValue(on fyne.CanvasObject, at paint.Box, value stat.Value) func() {
	return func() { widgets.Explain(on, at, value.Name+" "+value.String(), strings.Join(value.Terms(), "\n")) }
}

// Facts is a table of labels and values, each with its arithmetic beneath.
type Facts struct {
	paint.Drawing
	facts []sheet.Fact
}

// NewFacts makes an empty table.
func NewFacts() *Facts {
	f := &Facts{}
	f.Init(f, f.paint)
	return f
}

// Set changes the facts.
func (f *Facts) Set(facts []sheet.Fact) { paint.UpdateDeep(f, &f.facts, facts) }

func (f *Facts) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c := theme.Colors()
	var labels, values, y float32
	for _, fact := range f.facts {
		labels, values = max(labels, theme.Body.Width(fact.Label)), max(values, theme.Strong.Width(fact.Value))
	}
	// Short values line up at the right, like sums; long ones read as a second column.
	split, below, style, align := box.W-values, float32(0), theme.Strong, fyne.TextAlignTrailing
	if values > min(box.W*0.4, theme.Scaled(100)) {
		split, style, align = min(labels+paint.Wide, box.W*0.6), theme.Body, fyne.TextAlignLeading
		if split < box.W/4 {
			below = split
		}
	}
	for i, fact := range f.facts {
		if i > 0 {
			p.Fill(paint.Box{Y: y + 3, W: box.W, H: 1}, c.Line, 0)
			y += 7
		}
		start, end := theme.Body.Width(fact.Label)+paint.Gap, split-paint.Gap
		if below > 0 {
			start, end = split+style.Width(fact.Value)+paint.Gap, box.W
		}
		beside := paint.Box{X: start, Y: y + 1, W: end - start, H: theme.Body.LineHeight()}
		y += max(
			p.Paragraph(paint.Box{Y: y, W: split - paint.Gap}, fact.Label, theme.Body, c.Text),
			p.Lines(paint.Box{X: split, Y: y, W: box.W - split}, paint.Wrap(fact.Value, style, box.W-split, 0), style, c.Text, align))
		if theme.Small.Width(fact.Detail) <= beside.W {
			p.Text(beside, fact.Detail, theme.Small, c.Muted)
		} else {
			y += p.Paragraph(paint.Box{X: below, Y: y, W: box.W - below}, fact.Detail, theme.Small, c.Muted)
		}
	}
	return fyne.NewSize(labels+paint.Wide+values, y)
}
