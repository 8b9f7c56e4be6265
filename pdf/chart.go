package pdf

import (
	"fmt"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

// growthCharts gives each ranger a chart of his own, all to the same scale.
func (c column) growthCharts(story sheet.Chronicle) flow {
	across, height := 2, 46.0
	if len(story.Careers) == 1 {
		across, height = 1, 85
	}
	cell := c.share(across, gutter)
	games, xp := story.Extent()
	x, y := geom.NewAxis(games, 8), geom.NewAxis(xp, 5)
	charts := c.grid(across, gutter, 4, each(story.Careers, func(career sheet.Career) flow {
		now := career.Latest()
		return join(
			cell.text(strongStyle.sized(11).of(career.Name), asideStyle.sized(9).of(fmt.Sprintf(" level %d, %d XP", now.Level, now.XP))),
			drawing(height, func(p *pen, left, top float64) {
				chart{geom.NewRect(left+10, top+6, cell.width-13, height-11), x, y}.draw(p, career)
			}),
		)
	}))
	if len(charts) == 0 {
		return nil
	}
	return spaced(1.5, charts, c.centred(asideStyle.of("Experience earned, game by game. Each ring is a new level.")))
}

type chart struct {
	geom.Rect
	games, xp geom.Axis
}

func (c chart) at(game, xp int) geom.Point {
	return geom.Point{c.X + c.W*float64(game)/float64(c.games.End), c.Bottom() - c.H*float64(xp)/float64(c.xp.End)}
}

func (c chart) draw(p *pen, career sheet.Career) {
	line := each(career.Milestones, func(m sheet.Milestone) geom.Point { return c.at(m.Game, m.XP) })
	if career.Milestones[0].Game == 1 && career.Milestones[0].Level <= 1 {
		line = append(geom.Polygon{c.at(0, 0)}, line...)
	}
	p.shape(append(geom.Polygon{{line[len(line)-1][0], c.Bottom()}, {line[0][0], c.Bottom()}}, line...), filled(pale))
	for xp := 0; xp <= c.xp.End; xp += c.xp.Step {
		at, label := c.at(0, xp), fineStyle.of(fmt.Sprint(xp)).within(7)
		p.rule(c.X, at[1], c.W, pencilInk)
		p.text(c.X-2.8-label.width(), at[1]+0.7, label)
	}
	for game := c.games.Step; game <= c.games.End; game += c.games.Step {
		p.label(geom.Around(geom.Point{c.at(game, 0)[0], c.Bottom() + 3.6}, 6, 3), fineStyle.of(fmt.Sprint(game)))
	}
	p.rule(c.X, c.Bottom(), c.W, frameInk)
	p.line(stroked(black, 0.5), line...)
	c.drawLevels(p, career.Milestones)
}

// drawLevels rings each new level, leaving out any that would crowd the one before.
func (c chart) drawLevels(p *pen, milestones []sheet.Milestone) {
	const radius = 2.1
	level, last := 0, geom.Point{}
	for _, m := range milestones {
		at := c.at(m.Game, m.XP)
		if m.Level > level && at.Distance(last) > 2.6*radius {
			p.disc(at, radius, frameInk.over(white))
			p.label(geom.Around(at, 1.8*radius, 2*radius), labelStyle.of(fmt.Sprint(m.Level)))
			last = at
		}
		level = m.Level
	}
}
