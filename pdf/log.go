package pdf

import (
	"fmt"

	"rangerbook/core/sheet"
)

// missionLog is the map with its route, then the clue journal and the games in two columns.
func (b *book) missionLog(log sheet.MissionLog) {
	const mapHeight = 140
	c, half := b.full(), b.full().half()
	b.newPage()
	b.pour(spaced(2.5, c.masthead(log.Title, log.Standing), c.text(storyStyle.sized(10).of(log.Ending))))
	if log.Plan != nil {
		b.pour(c.section("The route", spaced(2.5, c.plan(*log.Plan, mapHeight), c.runIn("The final search.", log.Searched))))
	}
	b.pourSection(c, "Clue journal", spaced(2.5, each(sheet.PinnedFirst(log.Clues), half.clue)...))
	b.pourColumns(spaced(4, each(log.Games, func(r sheet.Report) flow {
		return half.chapter(sheet.Chapter{Number: r.Number, Title: r.Title, Report: &r}).together()
	})...))
	b.fillWithNotes()
}

func (c column) clue(clue sheet.Clue) flow {
	where := clue.Where
	if clue.Pinned {
		where = phrase(separator, where, "pinned")
	}
	name := c.text(strongStyle.of(fmt.Sprintf("Note %d  ", clue.Note)), asideStyle.of(where))
	return join(name.leadingIn(), spaced(1.2, c.text(bodyStyle.of(clue.Text)), c.quotation(clue.Remark)))
}
