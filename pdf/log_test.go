package pdf_test

import (
	"testing"

	"rangerbook/core/sheet"
	"rangerbook/pdf"
)

func TestAMissionLogHoldsItsGamesCluesAndRemarks(t *testing.T) {
	log := sheet.MissionLog{
		Title: "Low Water", Standing: "Cut short after game 4",
		Games: []sheet.Report{{Number: 4, Title: "The Drowned Mill", Outcome: "The wheel turns on."}},
		Clues: []sheet.Clue{{Note: 12, Where: "The Weir", Text: "A wet boot.", Remark: "Whose *boot*?", Pinned: true}},
	}
	printAndRead(t, sheet.Document{Log: &log}, pdf.Letter).mustSay(t,
		"Cut short after game 4", "The wheel turns on.", "Note 12", "The Weir · pinned", "A wet boot.", "Whose *boot*?")
}
