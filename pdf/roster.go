package pdf

import (
	"slices"

	"rangerbook/core/sheet"
)

// roster lists a warband, a row for each model, and then its special rules.
func (b *book) roster(band sheet.Band) {
	c := b.full()
	b.newPage()
	b.pour(c.masthead(band.Title, "Warband roster", band.Facts...))
	b.table(c.lineUp("Model", band.Followers, 0.27), band.Followers, column.rosterRemarks)
	b.table(c.lineUp("In reserve", band.Reserves, 0.27), band.Reserves, column.rosterRemarks)
	b.pourSection(c, "Special rules", b.full().half().glossary(slices.Concat(band.Followers, band.Reserves)))
	b.pourSection(c, "Remarks", c.text(storyStyle.of(band.Notes)))
	b.fillWithNotes()
}

func (c column) rosterRemarks(f sheet.Figure) flow {
	return spaced(0.8,
		c.text(bodyStyle.of(phrase(", ", namesPhrase(allEntries(f)), valuesPhrase(f.TrainedSkills())))),
		c.text(asideStyle.of(f.Notes)),
		c.healthTrack(f, 4),
	)
}
