package pdf

import (
	"slices"

	"rangerbook/core/sheet"
)

// rangerSheet starts a page with the leader and follows him with his companions.
// A figure with no name is a blank one, and gets more lines to write on.
func (b *book) rangerSheet(band sheet.Band) {
	b.fit(1, []float64{1, 0.94, 0.88}, func(scale float64) {
		c, ranger := b.full().scaled(scale), *band.Leader
		b.newPage()
		b.pour(c.masthead(ranger.Name, ranger.Caption(), ranger.Facts...))
		b.pour(spaced(1.6,
			c.statBoxes(ranger.Stats, 15*scale, 2),
			c.healthTrack(ranger, 8*scale),
			c.workings(ranger.Stats),
		))
		b.pour(c.section("Skills", c.skillGrid(ranger.Skills)))
		b.pourColumns(c.share(2, gutter).rangerLists(ranger))
		b.panels(c, "Companions", factsPhrase(band.Facts), band.Followers)
		b.panels(c, "In reserve", "", band.Reserves)
	})
	b.fillWithNotes()
}

func (c column) rangerLists(f sheet.Figure) flow {
	var toWrite flow
	if f.Name == "" {
		toWrite = c.section("Abilities and spells", c.ruled(9))
	}
	carried := spaced(0.5, c.entries(slices.Concat(f.Gear, f.Items)), c.ruled(freeSlots(f)))
	return spaced(2.5, each([]flow{
		toWrite,
		c.section("Heroic abilities", c.entries(f.Abilities)),
		c.section("Spells", c.entries(f.Spells)),
		c.section("Traits", c.entries(f.Traits)),
		join(c.heading("Items", slotsPhrase(f)), carried),
		c.section("Injuries and conditions", join(c.entries(slices.Concat(f.Injuries, f.Conditions)), c.ruled(1))),
		c.section("Remarks", c.text(storyStyle.of(f.Notes))),
	}, flow.unbroken)...)
}
