package paint

import (
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/theme"
)

// Card draws a panel's background.
func (p *Pen) Card(box Box, tone theme.Tone) {
	outline := theme.Colors().Line
	if tone != theme.Plain {
		outline = tone.Color()
	}
	p.Frame(box, theme.Colors().Panel, outline, Radius+2)
}

// Section draws a section label and returns its height.
func (p *Pen) Section(box Box, text string) float32 {
	box.H = theme.Caption.LineHeight()
	width := p.Text(box, strings.ToUpper(text), theme.Caption, theme.Colors().Muted)
	if text != "" {
		width += Gap
	}
	p.Fill(Box{box.X + width, box.Y + box.H/2, box.W - width, 1}, theme.Colors().Line, 0)
	return box.H
}

// BadgeSize is the room that a badge takes.
func BadgeSize(text string) fyne.Size {
	if text == "" {
		return fyne.Size{}
	}
	return fyne.NewSize(theme.Caption.Width(text)+2*Gap, theme.Caption.LineHeight()+Tight)
}

// Badge draws a pill at the box's top left corner and returns its width.
func (p *Pen) Badge(box Box, text string, tone theme.Tone) float32 {
	size := BadgeSize(text)
	box.W, box.H = min(box.W, size.Width), size.Height
	p.Fill(box, theme.Fade(tone.Color(), 0.16), box.H/2)
	p.Centred(box.Inset(Gap, 0), text, theme.Caption, tone.Color())
	return box.W
}

// HealthTone warns at half of a figure's Health, and alarms at a quarter.
func HealthTone(health, full int) theme.Tone {
	return map[sheet.Vigour]theme.Tone{sheet.Hale: theme.Good, sheet.Hurt: theme.Accent, sheet.Failing: theme.Bad}[sheet.VigourOf(health, full)]
}

// Health draws a Health bar and returns its height.
func (p *Pen) Health(box Box, health, full int) float32 {
	box.H = theme.Strong.LineHeight()
	text := fmt.Sprintf("%d / %d", health, full)
	p.Aligned(box, text, theme.Strong, theme.Colors().Text, fyne.TextAlignTrailing)
	box.W -= max(theme.Strong.Width(text), theme.Strong.Width("00 / 00")) + Gap
	p.Bar(box.Inset(0, Round(box.H*0.28)), health, full, HealthTone(health, full))
	return box.H
}

// Bar fills a box in proportion.
func (p *Pen) Bar(box Box, value, full int, tone theme.Tone) {
	p.Fill(box, theme.Colors().Line, 3)
	box.W *= min(1, float32(value)/float32(max(full, 1)))
	p.Fill(box, tone.Color(), 3)
}

// Pips draws a full pip for each use left and an empty one for each spent, and
// returns their width. Too many to count at a glance are written in figures.
func (p *Pen) Pips(box Box, uses, spent int) float32 {
	const most = 8
	c, side := theme.Colors(), theme.Scaled(10)
	if uses > most {
		box.W = UnplacedWidth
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
