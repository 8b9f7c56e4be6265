package widgets

import (
	"reflect"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/ui/theme"
)

// updateDeep is update for view models, which hold slices.
func updateDeep[T any](w fyne.Widget, field *T, value T) {
	if !reflect.DeepEqual(*field, value) {
		*field = value
		w.Refresh()
	}
}

// StatBlock is a figure's stat line. A click on a stat shows where it comes from.
type StatBlock struct {
	Control
	stats []stat.Value
}

// NewStatBlock makes an empty stat block.
func NewStatBlock() *StatBlock {
	s := &StatBlock{}
	s.Init(s, func(p *Pen, box Box) fyne.Size {
		return fyne.NewSize(theme.Scaled(58)*float32(len(s.stats)), p.Stats(s, box, s.stats))
	})
	return s
}

// Set changes the stats.
func (s *StatBlock) Set(stats []stat.Value) { updateDeep(s, &s.stats, stats) }

// Stats draws a stat line on a control and returns its height.
func (p *Pen) Stats(on fyne.CanvasObject, box Box, stats []stat.Value) float32 {
	if len(stats) == 0 {
		return 0
	}
	c, top := theme.Colors(), theme.Caption.LineHeight()
	box.H = top + theme.Number.LineHeight() + 6
	p.Frame(box, c.Well, c.Line, Radius)
	width := box.W / float32(len(stats))
	for i, value := range stats {
		cell := Box{box.X + float32(i)*width, box.Y, width, box.H}
		if i > 0 {
			p.Fill(Box{cell.X, cell.Y + Gap, 1, cell.H - 2*Gap}, c.Line, 0)
		}
		text := value.String()
		p.Centred(Box{cell.X, cell.Y + Tight, width, top}, value.Name, theme.Caption, c.Muted)
		p.Centred(Box{cell.X, cell.Y + top + 2, width, cell.H - top - Tight}, text, largestFitting(text, width-Tight), statTone(value).Color())
		p.Spot(value.Name, cell, explainValue(on, cell, value))
	}
	return box.H
}

func largestFitting(text string, width float32) theme.Style {
	for _, style := range []theme.Style{theme.Number, theme.Strong} {
		if style.Width(text) <= width {
			return style
		}
	}
	return theme.Caption
}

func statTone(value stat.Value) theme.Tone {
	switch {
	case value.Effective() > value.Actual():
		return theme.Good
	case value.Effective() < value.Actual():
		return theme.Bad
	}
	return theme.Plain
}

func explainValue(on fyne.CanvasObject, at Box, value stat.Value) func() {
	return func() { Explain(on, at, value.Name+" "+value.String(), strings.Join(value.Terms(), "\n")) }
}

// Facts is a table of labels and values, each with its arithmetic beneath.
type Facts struct {
	Drawing
	facts []sheet.Fact
}

// NewFacts makes an empty table.
func NewFacts() *Facts {
	f := &Facts{}
	f.Init(f, f.paint)
	return f
}

// Set changes the facts.
func (f *Facts) Set(facts []sheet.Fact) { updateDeep(f, &f.facts, facts) }

func (f *Facts) paint(p *Pen, box Box) fyne.Size {
	c := theme.Colors()
	var labels, values, y float32
	for _, fact := range f.facts {
		labels, values = max(labels, theme.Body.Width(fact.Label)), max(values, theme.Strong.Width(fact.Value))
	}
	// Short values line up at the right, like sums; long ones read as a second column.
	split, below, style, align := box.W-values, float32(0), theme.Strong, fyne.TextAlignTrailing
	if values > min(box.W*0.4, theme.Scaled(100)) {
		split, style, align = min(labels+Wide, box.W*0.6), theme.Body, fyne.TextAlignLeading
		if split < box.W/4 {
			below = split
		}
	}
	for i, fact := range f.facts {
		if i > 0 {
			p.Fill(Box{0, y + 3, box.W, 1}, c.Line, 0)
			y += 7
		}
		start, end := theme.Body.Width(fact.Label)+Gap, split-Gap
		if below > 0 {
			start, end = split+style.Width(fact.Value)+Gap, box.W
		}
		beside := Box{start, y + 1, end - start, theme.Body.LineHeight()}
		y += max(
			p.Paragraph(Box{0, y, split - Gap, 0}, fact.Label, theme.Body, c.Text),
			p.lines(Box{split, y, box.W - split, 0}, wrap(fact.Value, style, box.W-split, 0), style, c.Text, align))
		if theme.Small.Width(fact.Detail) <= beside.W {
			p.Text(beside, fact.Detail, theme.Small, c.Muted)
		} else {
			y += p.Paragraph(Box{below, y, box.W - below, 0}, fact.Detail, theme.Small, c.Muted)
		}
	}
	return fyne.NewSize(labels+Wide+values, y)
}
