package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

const (
	panelPad = 2.2
	panelGap = 3.0
)

// panels frames each figure, two to a row. A row is never split between pages,
// and one that starts a page has the overleaf heading.
func (b *book) panels(c column, heading, overleaf flow, figures []sheet.Figure) {
	cell := c.share(2, panelGap)
	inner := cell.narrowed(2 * panelPad).scaled(0.88)
	var bodies []flow
	for _, f := range figures {
		body := spaced(c.scale, inner.companion(f), inner.emptySlots(f), inner.progression(f.Track))
		bodies = append(bodies, inner.parts(f.Name, body, b.body.H-overleaf.height()-2*panelPad-1)...)
	}
	for pair := range slices.Chunk(bodies, 2) {
		row := cell.panelRow(pair)
		if heading.height()+row.height() > b.room() {
			b.fillWithNotes()
			b.newPage()
			heading = overleaf
		}
		b.pour(join(heading, row))
		b.y -= sectionGap - panelGap
		heading = nil
	}
}

// panelRow gives a panel with no neighbour some ruled lines for one.
func (c column) panelRow(bodies []flow) flow {
	height := slices.Max(each(bodies, flow.height)) + 2*panelPad
	return drawing(height, func(p *pen, x, y float64) {
		for i, body := range bodies {
			frame := geom.NewRect(x+float64(i)*(c.width+panelGap), y, c.width, height)
			p.box(frame, frameInk)
			body.draw(p, frame.X+panelPad, frame.Y+panelPad)
		}
		if len(bodies) == 1 {
			c.ruled(int(height/(pencilLine*c.scale))).draw(p, x+c.width+panelGap, y)
		}
	})
}

// parts divides a body that is too tall for one frame, and says whose each later part is.
func (c column) parts(name string, body flow, height float64) []flow {
	first, body := body.takeSome(height)
	parts := []flow{first}
	for len(body) > 0 {
		heading := join(c.text(asideStyle.of(name+", continued")), space(1))
		var next flow
		next, body = body.takeSome(height - heading.height())
		parts = append(parts, join(heading, next))
	}
	return parts
}

// companion is what a panel and a cut-out card both say of a figure.
func (c column) companion(f sheet.Figure) flow {
	caption := phrase(separator, f.Caption(), factsPhrase(f.Facts))
	name := c.text(headingStyle.sized(13).of(f.Name), asideStyle.sized(9).of(" \u00a0"+caption))
	if f.Name == "" {
		name = c.prompt("Name and kind")
	}
	return spaced(c.scale,
		name,
		c.statBoxes(f.Stats, max(8, 10*c.scale), 0),
		c.healthTrack(f, 5.4*c.scale),
		c.workings(f.Stats),
		c.runIn("Skills.", valuesPhrase(f.TrainedSkills())),
		c.runIn("Gear.", namesPhrase(f.Gear)),
		c.entries(slices.Concat(f.Traits, f.Abilities, f.Spells, f.Items, f.Injuries, f.Conditions)),
		c.text(storyStyle.of(f.Notes)),
	)
}

func (c column) emptySlots(f sheet.Figure) flow {
	const gap = 3
	slots := c.grid(2, gap, 0, slices.Repeat([]flow{c.share(2, gap).prompt("Item")}, freeSlots(f)))
	if f.Name == "" {
		return join(c.prompt("Gear and skills"), slots)
	}
	return slots
}

// progression is a pip for each point, in stretches that each end in a reward.
func (c column) progression(track *sheet.Track) flow {
	if track == nil {
		return nil
	}
	const across, gap = 5, 1.4
	cell := c.share(across, gap)
	var stretches []flow
	from := 0
	for _, mark := range track.Marks {
		reward := fineStyle
		if mark.At <= track.Points {
			reward = labelStyle.sized(fineStyle.size)
		}
		label := cell.text(cell.shrunk(reward.of(fmt.Sprintf("%d: %s", mark.At, mark.Label)), 6))
		stretches = append(stretches, join(cell.pips(mark.At-from, track.Points-from), label))
		from = mark.At
	}
	return join(c.text(labelStyle.of(progressPhrase(track))), c.grid(across, gap, 0.4, stretches))
}

func (c column) pips(count, earned int) flow {
	const height = 2.2
	count = min(count, mostBoxes)
	return drawing(height+0.2, func(p *pen, x, y float64) {
		width := c.width / float64(count)
		for n := range count {
			pip := stroked(dark, 0.12)
			if n < earned {
				pip = pip.over(mid)
			}
			p.box(geom.NewRect(x+float64(n)*width, y, width, height), pip)
		}
	})
}

func progressPhrase(track *sheet.Track) string {
	if track.Points == 0 {
		return "Progression"
	}
	return fmt.Sprintf("Progression: %d of %d", track.Points, track.Max)
}

// pipRows is a whole track, in rows that are short enough to tick.
func (c column) pipRows(track *sheet.Track) flow {
	const mostInRow, mostRows = 50, 2
	rows := min((track.Max+mostInRow-1)/mostInRow, mostRows)
	var strips []flow
	for row := range rows {
		from, to := track.Max*row/rows, track.Max*(row+1)/rows
		strips = append(strips, c.pips(to-from, track.Points-from))
	}
	return spaced(0.6, strips...)
}
