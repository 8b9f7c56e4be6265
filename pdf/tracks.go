package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// turnTrack has a box for each turn, and a card in those that end with one.
func turnTrack(c page.Column, brief sheet.Brief) page.Flow {
	const openEnded, height, gap = 14, 11.0, 1.2
	turns, remark := min(brief.Turns, mostBoxes), fmt.Sprintf("ends after turn %d", brief.Turns)
	if turns <= 0 {
		turns, remark = openEnded, "no turn limit"
	}
	if len(brief.CardTurns) > 0 {
		remark = "draw a card where one is shown" + separator + remark
	}
	across := min(max(turns, 8), 16)
	width := c.Share(across, gap).Width
	boxes := make([]page.Flow, turns)
	for i := range boxes {
		boxes[i] = page.Drawing(height, func(p *ink.Pen, x, y float64) {
			p.Box(geom.NewRect(x, y, width, height), ink.Frame)
			p.Text(x+1, y+4, ink.Strong.Sized(11).Of(fmt.Sprint(i+1)))
			if slices.Contains(brief.CardTurns, i+1) {
				card := geom.NewRect(x+width-4.6, y+height-6, 3.6, 5)
				p.Box(card, ink.Thin)
				p.Shape(card.Inset(0.8).Ring(4, 1), ink.Filled(ink.Black))
			}
		})
	}
	body := page.Spaced(1.2, c.Grid(across, gap, gap, boxes), c.RunIn("Event deck.", phrase(", ", brief.Cards...)))
	return page.Join(c.Heading("Turns", remark), page.Space(0.6), body).Together()
}

// enemyHealth has Health boxes for several of a kind: more of them the frailer it is.
func enemyHealth(c page.Column, f sheet.Figure) page.Flow {
	const gap, numberWidth = 1.6, 3.2
	health := min(f.MaxHealth, mostBoxes)
	size := min(3*min(c.Scale, 1), max(2.4, (c.Width-numberWidth-0.2)/float64(max(health, 1))))
	one := c.Wide(min(c.Width, numberWidth+float64(health)*size+0.1))
	across := max(1, int((c.Width+gap)/(one.Width+gap)))
	count := 2
	if health <= 14 {
		count = max(4, min(16, 3*across, 60/max(health, 1)))
	}
	count = (count + across - 1) / across * across
	var tracks []page.Flow
	for n := 1; n <= count && health > 0; n++ {
		track := healthTrack(one.Narrowed(numberWidth), sheet.Figure{MaxHealth: health}, size)
		tracks = append(tracks, track.Indented(numberWidth).Marked(func(p *ink.Pen, x, y float64) {
			p.Label(geom.NewRect(x, y, numberWidth-0.4, size), ink.Label.Sized(6.5).Of(fmt.Sprint(n)))
		}))
	}
	return c.Grid(across, gap, 0.7, tracks)
}

// tally lists what earns experience, each with room to keep count, and a total.
func tally(c page.Column, awards []sheet.Fact) page.Flow {
	const countWidth, valueWidth = 17.0, 13.0
	if len(awards) == 0 {
		return nil
	}
	row := func(value string, label ...ink.Span) page.Flow {
		words := c.Narrowed(countWidth + valueWidth + 3).Text(label...).Indented(valueWidth + 2)
		box := page.Drawing(4.6*c.Scale, func(p *ink.Pen, x, y float64) {
			p.Box(geom.NewRect(x+c.Width-countWidth, y, countWidth, 4.6*c.Scale), ink.Thin)
		})
		return page.Beside(page.Join(page.Space(0.4), page.Beside(c.Wide(valueWidth).Right(ink.Strong.Of(value)), words)), box)
	}
	rows := page.Each(awards, func(a sheet.Fact) page.Flow { return row(a.Value, ink.Body.Of(a.Label), ink.Aside.Of(" "+a.Detail)) })
	return page.Spaced(0.8, append(rows, row("", ink.Body.Of("Anything else")), row("", ink.Strong.Of("Total")))...)
}
