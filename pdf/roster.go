package pdf

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// roster lists a warband, a row for each model, and then its special rules.
func roster(b *page.Book, band sheet.Band) {
	c := b.Full()
	b.NewPage()
	b.Pour(masthead(c, band.Title, "Roster", band.Facts...))
	pourTable(b, newLineUp(c, "Model", band.Followers, 0.27), band.Followers, rosterRemarks)
	pourTable(b, newLineUp(c, "In reserve", band.Reserves, 0.27), band.Reserves, rosterRemarks)
	b.PourSection(c, "Special rules", glossary(b.Full().Half(), slices.Concat(band.Followers, band.Reserves)))
	b.PourSection(c, "Remarks", c.Text(ink.Story.Of(band.Notes)))
	b.FillWithNotes()
}

func rosterRemarks(c page.Column, f sheet.Figure) page.Flow {
	return page.Spaced(0.8,
		c.Text(ink.Body.Of(phrase(", ", namesPhrase(allEntries(f)), valuesPhrase(f.TrainedSkills())))),
		c.Text(ink.Aside.Of(f.Notes)),
		healthTrack(c, f, 4),
	)
}
