package pdf

import (
	"fmt"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// growthCharts gives each ranger a chart of his own, all to the same scale.
func growthCharts(c page.Column, careers []sheet.Career, height float64) page.Flow {
	across, story := max(min(len(careers), 2), 1), sheet.Chronicle{Careers: careers}
	cell := c.Share(across, page.Gutter)
	games, xp := story.Extent()
	x, y := geom.NewAxis(games, 8), geom.NewAxis(xp, 5)
	charts := c.Grid(across, page.Gutter, 4, slice.Map(story.Careers, func(career sheet.Career) page.Flow {
		now := career.Latest()
		return page.Join(
			cell.Text(ink.Strong.Sized(11).Of(career.Name), ink.Aside.Sized(9).Of(fmt.Sprintf(" level %d and %d XP after game %d", now.Level, now.XP, now.Game))),
			page.Drawing(height, func(p *ink.Pen, left, top float64) {
				chart{geom.NewRect(left+10, top+6, cell.Width-13, height-11), x, y}.draw(p, career)
			}),
		)
	}))
	if len(charts) == 0 {
		return nil
	}
	return page.Spaced(1.5, charts, c.Centred(ink.Aside.Of("Experience earned, game by game. Each ring is a new level.")))
}

type chart struct {
	geom.Rect
	games, xp geom.Axis
}

func (c chart) at(game, xp int) geom.Point {
	return geom.Point{c.X + c.W*float64(game)/float64(c.games.End), c.Bottom() - c.H*float64(xp)/float64(c.xp.End)}
}

func (c chart) draw(p *ink.Pen, career sheet.Career) {
	line := slice.Map(career.Milestones, func(m sheet.Milestone) geom.Point { return c.at(m.Game, m.XP) })
	if career.Milestones[0].Game == 1 && career.Milestones[0].Level <= 1 {
		line = append(geom.Polygon{c.at(0, 0)}, line...)
	}
	p.Shape(append(geom.Polygon{{line[len(line)-1][0], c.Bottom()}, {line[0][0], c.Bottom()}}, line...), ink.Filled(ink.Pale))
	for xp := 0; xp <= c.xp.End; xp += c.xp.Step {
		at, label := c.at(0, xp), ink.Fine.Of(fmt.Sprint(xp)).Within(7)
		p.Rule(c.X, at[1], c.W, ink.Pencil)
		p.Text(c.X-2.8-label.Width(), at[1]+0.7, label)
	}
	for game := c.games.Step; game <= c.games.End; game += c.games.Step {
		p.Label(geom.Around(geom.Point{c.at(game, 0)[0], c.Bottom() + 3.6}, 6, 3), ink.Fine.Of(fmt.Sprint(game)))
	}
	p.Rule(c.X, c.Bottom(), c.W, ink.Frame)
	p.Line(ink.Stroked(ink.Black, 0.5), line...)
	c.drawLevels(p, career.Milestones)
}

// drawLevels rings each new level, leaving out any that would crowd the one before.
func (c chart) drawLevels(p *ink.Pen, milestones []sheet.Milestone) {
	const radius = 2.1
	level, last := 0, geom.Point{}
	for _, m := range milestones {
		at := c.at(m.Game, m.XP)
		if m.Level > level && at.Distance(last) > 2.6*radius {
			p.Disc(at, radius, ink.Frame.Over(ink.White))
			p.Label(geom.Around(at, 1.8*radius, 2*radius), ink.Label.Of(fmt.Sprint(m.Level)))
			last = at
		}
		level = m.Level
	}
}
