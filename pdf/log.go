package pdf

import (
	"fmt"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/pdf/ink"
	"rangerbook/pdf/page"
)

// missionLog is the map with its route, then the clue journal and the games in two columns.
func missionLog(b *page.Book, log sheet.MissionLog) {
	const mapHeight = 140
	c, half := b.Full(), b.Full().Half()
	b.NewPage()
	b.Pour(page.Spaced(2.5, masthead(c, log.Title, log.Standing), c.Text(ink.Story.Sized(10).Of(log.Ending))))
	if log.Plan != nil {
		b.Pour(c.Section("The route", page.Spaced(2.5, planPicture(c, *log.Plan, mapHeight), c.RunIn("The final search.", log.Searched))))
	}
	b.PourSection(c, "Clue journal", page.Spaced(2.5, slice.Map(sheet.PinnedFirst(log.Clues), func(one sheet.Clue) page.Flow { return clueText(half, one) })...))
	b.PourColumns(page.Spaced(4, slice.Map(log.Games, func(r sheet.Report) page.Flow {
		return reportText(half, r).Together().Unbroken()
	})...))
	b.FillWithNotes()
}

func clueText(c page.Column, clue sheet.Clue) page.Flow {
	where := clue.Where
	if clue.Pinned {
		where = sheet.Dotted(where, "pinned")
	}
	name := c.Text(ink.Strong.Of(fmt.Sprintf("Note %d  ", clue.Note)), ink.Aside.Of(where))
	return page.Join(name.LeadingIn(), page.Spaced(1.2, c.Text(ink.Body.Of(clue.Text)), quotation(c, clue.Remark)))
}
