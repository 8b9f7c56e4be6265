package ui

import (
	"fmt"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/persistence"
	"rangerbook/persistence/shelftest"
)

func TestTheWindowSaysThatStepsAreSetAsideAndHistoryBringsThemBack(t *testing.T) {
	s := sit(t, shelftest.Folder(t))
	s.Tap("Open the sample")
	steps, whole := s.ledger.Steps(), shelftest.Snapshot(t, s.ledger)
	s.goTo(ledger.Present, 17)
	s.menu("Write a note")
	s.Fill(0, "A fresh start")
	s.Tap("Add note")
	s.Sees("The note is in the journal.", fmt.Sprintf("%d steps set aside", steps-17))

	s.menu("History")
	s.Tap("Set aside")
	s.Tap("Bring this line back")
	s.Sees("1 step set aside")
	shelftest.Same(t, "the campaign", shelftest.Snapshot(t, s.ledger), whole)
}

func TestAnExportHoldsTheHistoryOnlyIfTicked(t *testing.T) {
	s := sit(t, shelftest.Folder(t))
	s.Tap("Open the sample")
	for _, ticked := range []bool{false, true} {
		s.campaigns.Export()
		s.Fill(0, fmt.Sprint(ticked))
		if ticked {
			s.Tap("Include the history")
		}
		s.Tap("Export")
		s.Press(fyne.KeyEscape)
		export := shelftest.Must(persistence.ReadExport(filepath.Join(s.folder.Dir(), "exports", fmt.Sprint(ticked)+persistence.Extension)))
		shelftest.Same(t, "the file has steps", len(export.Campaign.Steps) > 0, ticked)
	}
}
