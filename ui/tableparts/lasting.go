package tableparts

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Lasting keeps table-wide effects and timers in view. With none, it takes no room.
type Lasting struct {
	widgets.Drawing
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
	widgets.SetVisible(l, len(entries) > 0)
	if !slices.Equal(entries, l.entries) {
		l.entries = entries
		l.Refresh()
	}
}

func (l *Lasting) paint(p *widgets.Pen, box widgets.Box) fyne.Size {
	c := theme.Colors()
	line := Shelf{Box: box, Height: theme.Strong.LineHeight() + 6}
	for _, e := range l.entries {
		at := line.Next(theme.Strong.Width(e.Name) + theme.Small.Width(e.Text) + 3*widgets.Gap)
		p.Frame(at, theme.Fade(c.Cool, 0.14), c.Cool, widgets.Radius)
		at = at.Inset(widgets.Gap, 0)
		taken := p.Text(at, e.Name, theme.Strong, c.Text) + widgets.Gap - 1
		p.Text(widgets.Box{X: at.X + taken, Y: at.Y, W: at.W - taken + 2, H: at.H}, e.Text, theme.Small, c.Text)
	}
	return fyne.NewSize(0, line.Taken())
}

// Shelf hands out boxes side by side, starting a new line when one is full.
type Shelf struct {
	Box    widgets.Box
	Height float32
	x, y   float32
}

// Next is the place for something of the given width.
func (s *Shelf) Next(width float32) widgets.Box {
	width = min(width, s.Box.W)
	if s.x > 0 && s.x+width > s.Box.W {
		s.x, s.y = 0, s.y+s.Height+widgets.Tight
	}
	at := widgets.Box{X: s.Box.X + s.x, Y: s.Box.Y + s.y, W: width, H: s.Height}
	s.x += width + widgets.Tight
	return at
}

// Taken is the height used so far.
func (s *Shelf) Taken() float32 {
	if s.x == 0 {
		return 0
	}
	return s.y + s.Height
}
