package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/theme"
)

// Lines shows journal lines, each in the manner of its kind.
type Lines struct {
	Drawing
	lines []sheet.Line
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

type lineLook struct {
	style theme.Style
	tone  theme.Tone
	icon  theme.Icon
	above float32
}

var lineLooks = map[sheet.LineKind]lineLook{
	sheet.LinePlain:   {style: theme.Body},
	sheet.LineChapter: {style: theme.Heading, tone: theme.Accent, above: Gap},
	sheet.LineHeading: {style: theme.Strong, tone: theme.Accent, above: Tight},
	sheet.LineStory:   {style: theme.Story, above: 2},
	sheet.LineRoll:    {style: theme.Small, tone: theme.Muted, icon: theme.IconDie},
	sheet.LineReward:  {style: theme.Body, tone: theme.Good, icon: theme.IconStar},
	sheet.LineByHand:  {style: theme.Small, tone: theme.Muted, icon: theme.IconPencil},
	sheet.LineNote:    {style: theme.Body, tone: theme.Cool, icon: theme.IconJournal, above: 2},
}

func (l *Lines) paint(p *Pen, box Box) fyne.Size {
	y := float32(0)
	for i, line := range l.lines {
		look := lineLooks[line.Kind]
		if i > 0 {
			y += 3 + look.above
		}
		indent, side := float32(0), theme.Scaled(14)
		if look.icon != "" {
			p.Icon(Box{0, y, side, look.style.LineHeight()}.Square(side), look.icon, look.tone.Color())
			indent = side + 6
		}
		if line.Kind == sheet.LineStory {
			indent = Padding
		}
		height := p.Paragraph(Box{indent, y, box.W - indent, 0}, line.Text, look.style, look.tone.Color())
		if line.Kind == sheet.LineStory {
			p.Fill(Box{0, y + 2, 2, height - 4}, theme.Colors().Edge, 0)
		}
		y += height
	}
	return fyne.NewSize(theme.Scaled(420), y)
}
