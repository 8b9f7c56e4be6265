package pdf

import (
	"slices"

	"rangerbook/core/sheet"
)

// rangerSheet starts a page with the leader and follows him with his companions.
// A figure with no name is a blank one, and gets more lines to write on.
func (b *book) rangerSheet(band sheet.Band) {
	attempt := func(scale float64) func() { return func() { b.company(b.full().scaled(scale), band) } }
	if !b.fit(1, attempt(1), attempt(0.94), attempt(0.88)) {
		attempt(1)()
	}
	// The panels only name a companion's gear; its rules follow if there is room.
	c := b.full()
	gear := c.half().scaled(0.9).glossary(each(band.Followers, func(f sheet.Figure) sheet.Figure { return sheet.Figure{Gear: f.Gear} }))
	if gear.height()*0.6+2*pencilLine < b.room() {
		b.pourSection(c, "Companions’ gear", gear)
	}
	b.fillWithNotes()
}

func (b *book) company(c column, band sheet.Band) {
	ranger := *band.Leader
	b.newPage()
	b.pour(c.masthead(ranger.Name, ranger.Caption(), ranger.Facts...))
	b.pour(spaced(1.6,
		c.statBoxes(ranger.Stats, 15*c.scale, 2),
		c.healthTrack(ranger, 8*c.scale),
		c.workings(ranger.Stats),
	))
	b.pour(c.section("Skills", c.skillGrid(ranger.Skills)))
	b.pourColumns(c.half().rangerLists(ranger))
	b.panels(c, c.heading("Companions", factsPhrase(band.Facts)), c.heading(phrase(": ", ranger.Name, "companions"), ""), band.Followers)
	b.panels(c, c.heading("In reserve", ""), c.heading(phrase(": ", ranger.Name, "reserves"), ""), band.Reserves)
}

// rangerLists has powers on the left and items on the right, and evens them up with the rest.
func (c column) rangerLists(f sheet.Figure) flow {
	var toWrite flow
	if f.Name == "" {
		toWrite = c.section("Abilities and spells", c.ruled(9)).unbroken()
	}
	carried := spaced(0.5, c.entries(slices.Concat(f.Gear, f.Items)), c.ruled(freeSlots(f)))
	const gap = 2.5
	section := func(title string, body flow) flow { return c.section(title, body).unbroken() }
	left := spaced(gap, toWrite,
		section("Heroic abilities", c.entries(f.Abilities)),
		section("Spells", c.entries(f.Spells)),
		section("Traits", c.entries(f.Traits)),
	)
	right := join(c.heading("Items", slotsPhrase(f)), carried).unbroken()
	for _, extra := range []flow{
		section("Injuries and conditions", join(c.entries(slices.Concat(f.Injuries, f.Conditions)), c.ruled(1))),
		section("Remarks", c.text(storyStyle.of(f.Notes))),
	} {
		if left.height() < right.height() {
			left = spaced(gap, left, extra)
		} else {
			right = spaced(gap, right, extra)
		}
	}
	return spaced(gap, left, right)
}
