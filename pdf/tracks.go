package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/geom"
	"rangerbook/core/sheet"
)

// turnTrack has a box for each turn, and a card in those that end with one.
func (c column) turnTrack(brief sheet.Brief) flow {
	const openEnded, height, gap = 14, 11.0, 1.2
	turns, remark := min(brief.Turns, mostBoxes), fmt.Sprintf("ends after turn %d", brief.Turns)
	if turns <= 0 {
		turns, remark = openEnded, "no turn limit"
	}
	if len(brief.CardTurns) > 0 {
		remark = "draw a card where one is shown" + separator + remark
	}
	across := min(max(turns, 8), 16)
	width := c.share(across, gap).width
	boxes := make([]flow, turns)
	for i := range boxes {
		boxes[i] = drawing(height, func(p *pen, x, y float64) {
			p.box(geom.NewRect(x, y, width, height), frameInk)
			p.text(x+1, y+4, strongStyle.sized(11).of(fmt.Sprint(i+1)))
			if slices.Contains(brief.CardTurns, i+1) {
				card := geom.NewRect(x+width-4.6, y+height-6, 3.6, 5)
				p.box(card, boxInk)
				p.shape(card.Inset(0.8).Ring(4, 1), filled(black))
			}
		})
	}
	body := spaced(1.2, c.grid(across, gap, gap, boxes), c.runIn("Event deck.", phrase(", ", brief.Cards...)))
	return join(c.heading("Turns", remark), space(0.6), body).together()
}

// enemyHealth has Health boxes for several of a kind: more of them the frailer it is.
func (c column) enemyHealth(f sheet.Figure) flow {
	const gap, numberWidth = 1.6, 3.2
	health := min(f.MaxHealth, mostBoxes)
	size := min(3*min(c.scale, 1), max(2.4, (c.width-numberWidth-0.2)/float64(max(health, 1))))
	one := c.wide(min(c.width, numberWidth+float64(health)*size+0.1))
	across := max(1, int((c.width+gap)/(one.width+gap)))
	count := 2
	if health <= 14 {
		count = max(4, min(16, 3*across, 60/max(health, 1)))
	}
	count = (count + across - 1) / across * across
	var tracks []flow
	for n := 1; n <= count && health > 0; n++ {
		track := one.narrowed(numberWidth).healthTrack(sheet.Figure{MaxHealth: health}, size)
		tracks = append(tracks, track.indented(numberWidth).marked(func(p *pen, x, y float64) {
			p.label(geom.NewRect(x, y, numberWidth-0.4, size), labelStyle.sized(6.5).of(fmt.Sprint(n)))
		}))
	}
	return c.grid(across, gap, 0.7, tracks)
}

// tally lists what earns experience, each with room to keep count, and a total.
func (c column) tally(awards []sheet.Fact) flow {
	const countWidth, valueWidth = 17.0, 13.0
	if len(awards) == 0 {
		return nil
	}
	row := func(value string, label ...span) flow {
		words := c.narrowed(countWidth + valueWidth + 3).text(label...).indented(valueWidth + 2)
		box := drawing(4.6*c.scale, func(p *pen, x, y float64) {
			p.box(geom.NewRect(x+c.width-countWidth, y, countWidth, 4.6*c.scale), boxInk)
		})
		return beside(join(space(0.4), beside(c.wide(valueWidth).right(strongStyle.of(value)), words)), box)
	}
	rows := each(awards, func(a sheet.Fact) flow { return row(a.Value, bodyStyle.of(a.Label), asideStyle.of(" "+a.Detail)) })
	return spaced(0.8, append(rows, row("", bodyStyle.of("Anything else")), row("", strongStyle.of("Total")))...)
}
