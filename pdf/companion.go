package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

const (
	panelPad = 2.2
	panelGap = 3.0
)

// panels frames each figure, two to a row. A row is never split between pages,
// and one that starts a page has the overleaf heading.
func panels(b *page.Book, c page.Column, heading, overleaf page.Flow, figures []sheet.Figure) {
	cell := c.Share(2, panelGap)
	inner := cell.Narrowed(2 * panelPad).Scaled(0.88)
	var bodies []page.Flow
	for _, f := range figures {
		body := page.Spaced(c.Scale, companion(inner, f), emptySlots(inner, f), progressionTrack(inner, f.Track))
		bodies = append(bodies, continued(inner, f.Name, body, b.Body.H-overleaf.Height()-2*panelPad-1)...)
	}
	for pair := range slices.Chunk(bodies, 2) {
		row := panelRow(cell, pair)
		if heading.Height()+row.Height() > b.Room() {
			b.FillWithNotes()
			b.NewPage()
			heading = overleaf
		}
		b.Pour(page.Join(heading, row))
		b.Y -= page.SectionGap - panelGap
		heading = nil
	}
}

// panelRow gives a panel with no neighbour some ruled lines for one.
func panelRow(c page.Column, bodies []page.Flow) page.Flow {
	height := slices.Max(slice.Map(bodies, page.Flow.Height)) + 2*panelPad
	return page.Drawing(height, func(p *ink.Pen, x, y float64) {
		for i, body := range bodies {
			frame := geom.NewRect(x+float64(i)*(c.Width+panelGap), y, c.Width, height)
			p.Box(frame, ink.Frame)
			body.Draw(p, frame.X+panelPad, frame.Y+panelPad)
		}
		if len(bodies) == 1 {
			c.Ruled(int(height/(page.PencilLine*c.Scale))).Draw(p, x+c.Width+panelGap, y)
		}
	})
}

// continued divides a body that is too tall for one frame, and says whose each later part is.
func continued(c page.Column, name string, body page.Flow, height float64) []page.Flow {
	first, body := body.TakeSome(height)
	parts := []page.Flow{first}
	for len(body) > 0 {
		heading := page.Join(c.Text(ink.Aside.Of(name+", continued")), page.Space(1))
		var next page.Flow
		next, body = body.TakeSome(height - heading.Height())
		parts = append(parts, page.Join(heading, next))
	}
	return parts
}

// companion is what a panel and a cut-out card both say of a figure.
func companion(c page.Column, f sheet.Figure) page.Flow {
	caption := sheet.Dotted(f.Caption(), factsPhrase(f.Facts))
	name := func(c page.Column) page.Flow {
		if f.Name == "" {
			return c.Prompt("Name and kind")
		}
		return c.Text(ink.Heading.Sized(13).Of(f.Name), ink.Aside.Sized(9).Of(" \u00a0"+caption))
	}
	stats := func(c page.Column) page.Flow { return statBoxes(c, f.Stats, max(8, 10*c.Scale), 0) }
	// A panel has the width for the stats to stand beside the portrait too. A card has not.
	const roomy = 75
	top := besidePortrait(c, f.Portrait, 15*c.Scale, func(c page.Column) page.Flow { return page.Spaced(c.Scale, name(c), stats(c)) })
	if c.Width < roomy && f.Portrait.Shown() {
		side := 10 * c.Scale
		if f.Portrait.Photo != "" {
			side *= 2
		}
		top = page.Spaced(c.Scale, besidePortrait(c, f.Portrait, side, func(c page.Column) page.Flow {
			return page.Join(c.Text(ink.Heading.Sized(13).Of(f.Name)), c.Text(ink.Aside.Sized(9).Of(caption)))
		}), stats(c))
	}
	return page.Spaced(c.Scale,
		top,
		healthTrack(c, f, 5.4*c.Scale),
		workings(c, f.Stats),
		c.RunIn("Skills.", valuesPhrase(f.TrainedSkills())),
		c.RunIn("Gear.", namesPhrase(f.Gear)),
		entryList(c, slices.Concat(f.Traits, f.Abilities, f.Spells, f.Items, f.Injuries, f.Conditions)),
		c.Text(ink.Story.Of(f.Notes)),
	)
}

func emptySlots(c page.Column, f sheet.Figure) page.Flow {
	const gap = 3
	lines := func(label string, count int) []page.Flow {
		return slices.Repeat([]page.Flow{c.Share(2, gap).Prompt(label)}, count)
	}
	slots := c.Grid(2, gap, 0, append(lines("Spell", f.Unprepared), lines("Item", freeSlots(f))...))
	if f.Name == "" {
		return page.Join(c.Prompt("Gear and skills"), slots)
	}
	return slots
}

// progressionTrack is a pip for each point, in stretches that each end in a reward.
func progressionTrack(c page.Column, track *sheet.Track) page.Flow {
	if track == nil {
		return nil
	}
	const across, gap = 5, 1.4
	cell := c.Share(across, gap)
	var stretches []page.Flow
	from := 0
	for _, mark := range track.Marks {
		reward := ink.Fine
		if mark.At <= track.Points {
			reward = ink.Label.Sized(ink.Fine.Size)
		}
		label := cell.Text(cell.Shrunk(reward.Of(fmt.Sprintf("%d: %s", mark.At, mark.Label)), 6))
		stretches = append(stretches, page.Join(pips(cell, mark.At-from, track.Points-from), label))
		from = mark.At
	}
	return page.Join(c.Text(ink.Label.Of(progressPhrase(track))), c.Grid(across, gap, 0.4, stretches))
}

func pips(c page.Column, count, earned int) page.Flow {
	const height = 2.2
	count = min(count, mostBoxes)
	return page.Drawing(height+0.2, func(p *ink.Pen, x, y float64) {
		width := c.Width / float64(count)
		for n := range count {
			pip := ink.Stroked(ink.Dark, 0.12)
			if n < earned {
				pip = pip.Over(ink.Mid)
			}
			p.Box(geom.NewRect(x+float64(n)*width, y, width, height), pip)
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
func pipRows(c page.Column, track *sheet.Track) page.Flow {
	const mostInRow, mostRows = 50, 2
	rows := min((track.Max+mostInRow-1)/mostInRow, mostRows)
	var strips []page.Flow
	for row := range rows {
		from, to := track.Max*row/rows, track.Max*(row+1)/rows
		strips = append(strips, pips(c, to-from, track.Points-from))
	}
	return page.Spaced(0.6, strips...)
}
