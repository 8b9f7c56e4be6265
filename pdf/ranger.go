package pdf

import (
	"slices"

	"rangerbook/core/sheet"
)

// rangerSheet starts a page with the leader and follows him with his companions.
// A figure with no name is a blank one, and gets more lines to write on.
func (b *book) rangerSheet(band sheet.Band) {
	c, ranger := b.full(), *band.Leader
	b.newPage()
	b.pour(spaced(2,
		c.masthead(ranger.Name, ranger.Caption()),
		c.factBoxes(ranger.Facts),
	))
	b.pour(spaced(1.6,
		c.statBoxes(ranger.Stats, 16, 2),
		c.healthTrack(ranger, 8),
		c.workings(ranger.Stats),
	))
	b.pour(c.section("Skills", c.skillGrid(ranger.Skills)))
	b.pourColumns(b.half().rangerLists(ranger))
	b.panels("Companions", factsPhrase(band.Facts), band.Followers)
	b.panels("In reserve", "", band.Reserves)
	b.fillWithNotes()
}

func (c column) rangerLists(f sheet.Figure) flow {
	var toWrite flow
	if f.Name == "" {
		toWrite = c.section("Abilities and spells", c.ruled(9))
	}
	carried := spaced(0.5, c.entries(slices.Concat(f.Gear, f.Items)), c.ruled(freeSlots(f)))
	return spaced(2.5,
		toWrite,
		c.section("Heroic abilities", c.entries(f.Abilities)),
		c.section("Spells", c.entries(f.Spells)),
		c.section("Traits", c.entries(f.Traits)),
		join(c.heading("Items", slotsPhrase(f)), carried),
		c.section("Injuries and conditions", join(c.entries(slices.Concat(f.Injuries, f.Conditions)), c.ruled(1))),
		c.section("Remarks", c.text(storyStyle.of(f.Notes))),
	)
}
