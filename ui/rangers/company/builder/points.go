package builder

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// pointsGauge shows the build points left, and where the others went.
type pointsGauge struct {
	paint.Drawing
	left     float64
	spending []companyview.Meter
}

func newPointsGauge() *pointsGauge {
	g := &pointsGauge{}
	g.Init(g, g.paint)
	return g
}

func (g *pointsGauge) set(left float64, spending []companyview.Meter) {
	g.left, g.spending = left, spending
	g.Refresh()
}

func (g *pointsGauge) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, line := theme.Colors(), theme.Small.LineHeight()
	p.Card(box, theme.Plain)
	at := box.Inset(paint.Padding, paint.Gap)
	left := paint.Box{X: at.X, Y: at.Y, W: theme.Scaled(92), H: 3 * line}
	ink, caption := c.Accent, "points left"
	switch g.left {
	case 0:
		ink = c.Good
	case 0.5, 1:
		caption = "point left"
	}
	p.Centred(left, catalog.PointsInWords(g.left), theme.Banner, ink)
	p.Centred(paint.Box{X: left.X, Y: left.Y + left.H - paint.Tight, W: left.W, H: line}, caption, theme.Caption, c.Muted)
	p.Fill(paint.Box{X: left.X + left.W + paint.Gap, Y: at.Y + paint.Tight, W: 1, H: at.H - paint.Gap}, c.Line, 0)

	pips, x := theme.Scaled(80), left.X+left.W+paint.Margin
	for _, use := range g.spending {
		p.Text(paint.Box{X: x, Y: at.Y, W: at.X + at.W - pips - x, H: line}, use.Label, theme.Small, c.Text)
		if end := (paint.Box{X: at.X + at.W - pips, Y: at.Y, W: pips, H: line}); use.Figure != "" {
			p.Text(end, use.Figure, theme.Small, c.Accent)
		} else {
			p.Pips(end, use.Full, use.Full-use.Value)
		}
		at.Y += line
	}
	return fyne.NewSize(theme.Scaled(320), at.Y+paint.Gap)
}
