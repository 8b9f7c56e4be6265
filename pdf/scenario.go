package pdf

import (
	"fmt"
	"slices"

	"rangerbook/core/sheet"
)

// scenarioAid is for setting a scenario up and then for playing it. The type
// shrinks, within reason, to keep it to the two sides of one sheet.
func (b *book) scenarioAid(brief sheet.Brief) {
	b.fit(2, []float64{1, 0.93, 0.86, 0.8}, func(scale float64) { b.layOutAid(brief, scale) })
	b.fillWithNotes()
}

func (b *book) layOutAid(brief sheet.Brief, scale float64) {
	c, half := b.full().scaled(scale), b.half().scaled(scale)
	b.newPage()
	b.pour(spaced(2.5,
		c.masthead(brief.Title, phrase(separator, brief.Mission, pageRef(brief.Page))),
		c.text(storyStyle.sized(10).of(brief.Briefing)),
	))
	b.pour(c.tableSetUp(brief))
	b.pourSection(c, "Set-up", half.numbered(brief.Setup))
	b.pourSection(c, "Special rules", half.entries(brief.Rules))
	b.pour(c.turnTrack(brief))
	b.table(c.lineUp("Enemies", brief.Enemies, 0.24), brief.Enemies, column.enemyHealth)
	b.pourColumns(half.scaled(0.9).glossary(brief.Enemies))
	b.pourSection(c, "Experience", half.tally(brief.Awards))
	b.pour(c.section("Afterwards", c.text(bodyStyle.of(brief.Afterwards))))
	b.pour(c.section("The map so far", c.plan(brief.Plan)))
}

// tableSetUp is the diagram, beside its legend and the things to fetch.
func (c column) tableSetUp(brief sheet.Brief) flow {
	needs := func(c column) flow {
		return c.section("You will need", spaced(1,
			c.runIn("Miniatures.", phrase("; ", brief.Miniatures...)),
			c.runIn("Terrain.", phrase("; ", brief.Terrain...)),
		))
	}
	d := brief.Diagram
	if d == nil || d.Width <= 0 || d.Height <= 0 {
		return needs(c)
	}
	picture, width := diagram(*d, 104*c.scale)
	side := c.narrowed(width + gutter)
	return beside(picture, spaced(2.5, side.section("The table", side.legend(*d)), needs(side)).indented(width+gutter))
}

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
	across := min(max(turns, 10), 16)
	width := c.share(across, gap).width
	boxes := make([]flow, turns)
	for i := range boxes {
		boxes[i] = drawing(height, func(p *pen, x, y float64) {
			p.box(rect{x, y, width, height}, frameInk)
			p.text(x+1, y+4, strongStyle.sized(11).of(fmt.Sprint(i+1)))
			if slices.Contains(brief.CardTurns, i+1) {
				card := rect{x + width - 4.6, y + height - 6, 3.6, 5}
				p.box(card, boxInk)
				p.shape(card.inset(0.8).ring(4, 1), filled(black))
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
	size := 3 * c.scale
	one := c.wide(min(c.width, numberWidth+float64(health)*size+0.1))
	across := max(1, int((c.width+gap)/(one.width+gap)))
	count := 2
	if health <= 14 {
		count = min(12, across*max(2, 4/across))
	}
	var tracks []flow
	for n := 1; n <= count && health > 0; n++ {
		track := one.narrowed(numberWidth).healthTrack(sheet.Figure{MaxHealth: health}, size)
		tracks = append(tracks, track.indented(numberWidth).marked(func(p *pen, x, y float64) {
			p.label(rect{x, y, numberWidth - 0.4, size}, labelStyle.sized(6.5).of(fmt.Sprint(n)))
		}))
	}
	return spaced(0.8, c.grid(across, gap, 0.8, tracks), c.text(asideStyle.of(namesPhrase(allEntries(f)))))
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
			p.box(rect{x + c.width - countWidth, y, countWidth, 4.6 * c.scale}, boxInk)
		})
		return beside(join(space(0.4), beside(c.wide(valueWidth).right(strongStyle.of(value)), words)), box)
	}
	rows := each(awards, func(a sheet.Fact) flow { return row(a.Value, bodyStyle.of(a.Label), asideStyle.of(" "+a.Detail)) })
	return spaced(0.8, append(rows, row("", strongStyle.of("Total")))...)
}
