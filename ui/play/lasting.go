package play

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Lasting keeps table-wide effects and timers in view. With none, it takes no room.
type Lasting struct {
	paint.Drawing
	entries []sheet.Entry
}

// NewLasting makes an empty strip.
func NewLasting() *Lasting {
	l := &Lasting{}
	l.Init(l, l.paint)
	return l
}

// Set changes the effects.
func (l *Lasting) Set(entries []sheet.Entry) {
	paint.SetVisible(l, len(entries) > 0)
	paint.UpdateDeep(l, &l.entries, entries)
}

func (l *Lasting) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c := theme.Colors()
	line := paint.FlowOfBoxes(box, theme.Strong.LineHeight()+6)
	for _, e := range l.entries {
		at := line.Next(theme.Strong.Width(e.Name) + theme.Small.Width(e.Text) + 3*paint.Gap)
		p.Frame(at, theme.Fade(c.Cool, 0.14), c.Cool, paint.Radius)
		at = at.Inset(paint.Gap, 0)
		taken := p.Text(at, e.Name, theme.Strong, c.Text) + paint.Gap - 1
		p.Text(paint.Box{X: at.X + taken, Y: at.Y, W: at.W - taken + 2, H: at.H}, e.Text, theme.Small, c.Text)
	}
	return fyne.NewSize(0, line.Taken())
}
