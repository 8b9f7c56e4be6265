package warband

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// goal draws a count towards a target as a row of notches.
type goal struct {
	paint.Drawing
	standing view.Standing
}

func newGoal() *goal {
	g := &goal{}
	g.Init(g, g.paint)
	return g
}

func (g *goal) set(standing view.Standing) { paint.Update(g, &g.standing, standing) }

func (g *goal) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, s := theme.Colors(), g.standing
	at := box.Inset(paint.Tight, 0)
	at.Y += p.Paragraph(at, s.Label, theme.Body, c.Text) + 2
	at.H = theme.Strong.LineHeight()
	count := fmt.Sprintf("%d of %d", s.Count, s.Target)
	side := min(theme.Scaled(14), (at.W-theme.Strong.Width(count)-paint.Wide)/float32(max(s.Target, 1))-paint.Tight)
	for i := range s.Target {
		notch := paint.Box{X: at.X, Y: at.Y, W: side, H: at.H}.Square(side)
		if p.Frame(notch, c.Well, c.Edge, 3); i < s.Count {
			p.Fill(notch, c.Accent, 3)
		}
		at = at.After(side + paint.Tight)
	}
	p.Text(at.Inset(paint.Tight, 0), count, theme.Strong, c.Muted)
	return fyne.NewSize(theme.Scaled(220), at.Y+at.H)
}
