package warband

import (
	"fmt"

	"fyne.io/fyne/v2"

	rules "rangerbook/core/warband"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// goal draws a count towards a target as a row of notches.
type goal struct {
	widgets.Drawing
	standing rules.Standing
}

func newGoal() *goal {
	g := &goal{}
	g.Init(g, g.paint)
	return g
}

func (g *goal) set(standing rules.Standing) {
	if g.standing != standing {
		g.standing = standing
		g.Refresh()
	}
}

func (g *goal) paint(p *widgets.Pen, box widgets.Box) fyne.Size {
	c, s := theme.Colors(), g.standing
	at := box.Inset(widgets.Tight, 0)
	at.Y += p.Paragraph(at, s.Label, theme.Body, c.Text) + 2
	at.H = theme.Strong.LineHeight()
	count := fmt.Sprintf("%d of %d", s.Count, s.Target)
	side := min(theme.Scaled(14), (at.W-theme.Strong.Width(count)-widgets.Wide)/float32(max(s.Target, 1))-widgets.Tight)
	for i := range s.Target {
		notch := widgets.Box{X: at.X, Y: at.Y, W: side, H: at.H}.Square(side)
		if p.Frame(notch, c.Well, c.Edge, 3); i < s.Count {
			p.Fill(notch, c.Accent, 3)
		}
		at.X, at.W = at.X+side+widgets.Tight, at.W-side-widgets.Tight
	}
	p.Text(at.Inset(widgets.Tight, 0), count, theme.Strong, c.Muted)
	return fyne.NewSize(theme.Scaled(220), at.Y+at.H)
}
