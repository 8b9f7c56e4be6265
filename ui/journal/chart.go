package journal

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

var careerTones = []theme.Tone{theme.Accent, theme.Cool, theme.Good, theme.Bad, theme.Plain}

// chart places games and experience within its plot.
type chart struct {
	plot      paint.Box
	games, xp int
}

func (c chart) at(game, xp int) fyne.Position {
	return fyne.NewPos(c.plot.X+c.plot.W*float32(game)/float32(c.games), c.plot.Y+c.plot.H*(1-float32(xp)/float32(c.xp)))
}

func paintChart(p *paint.Pen, box paint.Box, chronicle sheet.Chronicle) fyne.Size {
	if len(chronicle.Careers) == 0 {
		return fyne.Size{}
	}
	games, xp := chronicle.Extent()
	axis, line := geom.NewAxis(xp, 5), theme.Small.LineHeight()
	c := chart{
		plot:  paint.Box{X: theme.Scaled(48), Y: line, W: box.W - theme.Scaled(48+28+19*float32(min(len(chronicle.Careers), 4)-1)), H: max(theme.Scaled(220), min(box.W/4, 400))},
		games: max(games, 1), xp: axis.End,
	}
	c.paintAxes(p, axis.Step)
	legend := paint.Box{X: c.plot.X, Y: c.plot.Y + c.plot.H + line + paint.Padding, W: c.plot.W, H: line + paint.Tight}
	for i, career := range chronicle.Careers {
		c.paintCareer(p, career, i, len(chronicle.Careers))
		paintBadge(p, fyne.NewPos(legend.X+9, legend.Y+legend.H/2), i)
		latest := career.Latest()
		text := paint.Box{X: legend.X + theme.Scaled(24), Y: legend.Y, W: legend.W / 2, H: legend.H}
		text.X += p.Text(text, career.Name, theme.Strong, theme.Colors().Text) + paint.Gap
		p.Text(text, fmt.Sprintf("level %d, %d XP in all", latest.Level, latest.XP), theme.Small, theme.Colors().Muted)
		legend.Y += legend.H
	}
	return fyne.NewSize(box.W, legend.Y)
}

func (c chart) paintAxes(p *paint.Pen, xpStep int) {
	colors, line := theme.Colors(), theme.Small.LineHeight()
	for xp := 0; xp <= c.xp; xp += xpStep {
		y := c.at(0, xp).Y
		p.Fill(paint.Box{X: c.plot.X, Y: y, W: c.plot.W, H: 1}, colors.Line, 0)
		p.Aligned(paint.Box{Y: y - line/2, W: c.plot.X - paint.Gap, H: line}, strconv.Itoa(xp), theme.Small, colors.Muted, fyne.TextAlignTrailing)
	}
	step := geom.NewAxis(c.games, 12).Step
	for game := step; game <= c.games; game += step {
		at := c.at(game, 0)
		p.Centred(paint.Box{X: at.X - 20, Y: at.Y + paint.Tight, W: 40, H: line}, strconv.Itoa(game), theme.Small, colors.Muted)
	}
}

// paintCareer nudges each line apart, since rangers who play together earn alike.
func (c chart) paintCareer(p *paint.Pen, career sheet.Career, index, of int) {
	const dot, roomForDots = 7, 30
	ink, first := careerTones[index%len(careerTones)].Color(), career.Milestones[0]
	nudge := 3 * float32(index%4-min(of, 4)/2)
	from := c.at(first.Game, first.XP).AddXY(0, nudge)
	for _, m := range career.Milestones {
		to := c.at(m.Game, m.XP).AddXY(0, nudge)
		if to != from {
			p.Line(from, to, ink, 2)
		}
		if c.games <= roomForDots {
			p.Fill(paint.Box{X: to.X, Y: to.Y}.Square(dot), ink, dot)
		}
		from = to
	}
	paintBadge(p, from.AddXY(theme.Scaled(16+19*float32(index%4)), 0), index)
}

// paintBadge letters a line's end and its place in the legend, so that colour is not all that links them.
func paintBadge(p *paint.Pen, at fyne.Position, index int) {
	disc := paint.Box{X: at.X, Y: at.Y}.Square(theme.Scaled(18))
	p.Fill(disc, careerTones[index%len(careerTones)].Color(), disc.W)
	p.Centred(disc, string(rune('A'+index%26)), theme.Caption, theme.Colors().Panel)
}
