package sheetview

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Lines shows journal lines, each in the manner of its kind.
type Lines struct {
	paint.Drawing
	lines []sheet.Line
	ends  []float32 // of each line, as last painted
}

// NewLines makes an empty view. It draws every line, so give it a page at a time.
func NewLines() *Lines {
	l := &Lines{}
	l.Init(l, l.paint)
	return l
}

// Set changes the lines.
func (l *Lines) Set(lines []sheet.Line) {
	if !slices.Equal(lines, l.lines) {
		l.lines = slices.Clone(lines)
		l.Refresh()
	}
}

// HeightOfFirst is the height of the first n lines.
func (l *Lines) HeightOfFirst(n int) float32 {
	l.MinSize() // paints it, the first time
	if n = min(n, len(l.ends)); n == 0 {
		return 0
	}
	return l.ends[n-1]
}

type lineLook struct {
	style theme.Style
	tone  theme.Tone
	icon  theme.Icon
	above float32
}

var lineLooks = map[sheet.LineKind]lineLook{
	sheet.LinePlain:   {style: theme.Body},
	sheet.LineChapter: {style: theme.Heading, tone: theme.Accent, above: paint.Gap},
	sheet.LineHeading: {style: theme.Strong, tone: theme.Accent, above: paint.Tight},
	sheet.LineStory:   {style: theme.Story, above: 2},
	sheet.LineRoll:    {style: theme.Small, tone: theme.Muted, icon: theme.IconDie},
	sheet.LineAnswer:  {style: theme.Body, icon: theme.IconDie},
	sheet.LineReward:  {style: theme.Body, tone: theme.Good, icon: theme.IconStar},
	sheet.LineByHand:  {style: theme.Small, tone: theme.Muted, icon: theme.IconPencil},
	sheet.LineNote:    {style: theme.Body, tone: theme.Cool, icon: theme.IconJournal, above: 2},
}

func (l *Lines) paint(p *paint.Pen, box paint.Box) fyne.Size {
	y := float32(0)
	l.ends = l.ends[:0]
	for i, line := range l.lines {
		look := lineLooks[line.Kind]
		if i > 0 && line.Kind == sheet.LineReward && line == l.lines[i-1] {
			l.ends = append(l.ends, y)
			continue
		}
		if i > 0 {
			y += 3 + look.above
		}
		indent, side := float32(0), theme.Scaled(14)
		if look.icon != "" {
			p.Icon(paint.Box{Y: y, W: side, H: look.style.LineHeight()}.Square(side), look.icon, look.tone.Color())
			indent = side + 6
		}
		if line.Kind == sheet.LineStory {
			indent = paint.Padding
		}
		counted, _ := sheet.FirstLine(l.lines[i:])
		height := p.Paragraph(paint.Box{X: indent, Y: y, W: box.W - indent}, counted.Text, look.style, look.tone.Color())
		if line.Kind == sheet.LineStory {
			p.Fill(paint.Box{Y: y + 2, W: 2, H: height - 4}, theme.Colors().Edge, 0)
		}
		y += height
		l.ends = append(l.ends, y)
	}
	return fyne.NewSize(theme.Scaled(420), y)
}
