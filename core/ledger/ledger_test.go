package ledger_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/camp"
	"rangerbook/core/rangers/catalog"
	. "rangerbook/persistence/shelftest"
)

func create(name string) campaign.Command {
	return camp.CreateRanger{Build: catalog.Build{Name: name, Spells: []string{"heal"}}}
}

func second[T any](_ T, err error) error { return err }

func TestUndoAndRedoNameTheirStepAcrossARestart(t *testing.T) {
	folder := Folder(t)
	l := Campaign(t, folder, "Test", pack.Rangers, create("Mira"), create("Oren"))
	Same(t, "the undone step", Must(l.Undo()), "Create Oren")
	OK(t, folder.Close())

	l = Reopen(t, folder.Dir(), "Test")
	Same(t, "the labels", l.UndoLabel()+", "+l.RedoLabel(), "Create Mira, Create Oren")
	Same(t, "the redone step", Must(l.Redo()), "Create Oren")
	Same(t, "rangers", len(l.View().Bands()), 2)
}

func TestHistoryHasEnds(t *testing.T) {
	l := Rangers(t)
	Refused(t, second(l.Undo()), "nothing to undo")
	Refused(t, second(l.Redo()), "nothing to redo")
	Refused(t, l.GoTo(1), "from step 0 to step 0")
	Refused(t, l.GoTo(-1), "from step 0 to step 0")
}

func TestANewStepTakesThePlaceOfThoseUndone(t *testing.T) {
	l := Noted(t, Folder(t), "Test", "a", "b", "c")
	OK(t, l.GoTo(1))
	Same(t, "the journal while undone", Notes(t, l), "a")
	Same(t, "steps in the history while undone", len(Must(l.History(ledger.Present, 0, 10))), 3)
	Do(t, l, campaign.Note{Text: "d"})
	Same(t, "the journal", Notes(t, l), "a d")
	Same(t, "steps", l.Steps(), 2)
	Same(t, "the redo label", l.RedoLabel(), "")
}

func TestJournalAndHistoryComeInPages(t *testing.T) {
	l := Noted(t, Folder(t), "Test", "a", "b", "c", "d", "e")
	Must(l.Undo())
	Same(t, "a page", fmt.Sprint(Must(l.Journal(1, 2))), "[{{note b} 1 2} {{note c} 2 3}]")
	Same(t, "the last page", fmt.Sprint(Must(l.Journal(3, 10))), "[{{note d} 3 4}]")
	listed := Must(l.History(ledger.Present, 3, 10))
	Same(t, "the last steps", fmt.Sprint(len(listed), listed[0].Number, listed[1].Number), "2 4 5")
}

func TestTwoWindowsLoseNoStep(t *testing.T) {
	folder := Folder(t)
	Noted(t, folder, "Test")
	var windows sync.WaitGroup
	for _, letter := range []string{"x", "y"} {
		l := Reopen(t, folder.Dir(), "Test")
		windows.Go(func() {
			for range 40 {
				if _, err := l.Do(campaign.Note{Text: letter}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	windows.Wait()
	notes := Notes(t, Reopen(t, folder.Dir(), "Test"))
	Same(t, "notes from each", [2]int{strings.Count(notes, "x"), strings.Count(notes, "y")}, [2]int{40, 40})
}

func TestAStaleWindowPlaysOnTheLatestState(t *testing.T) {
	folder := Folder(t)
	stale := Noted(t, folder, "Test")
	Do(t, Reopen(t, folder.Dir(), "Test"), create("Mira"))
	Do(t, stale, camp.Recruit{Ranger: "Mira", Type: "archer"})
	Same(t, "companions", len(stale.View().Bands()[0].Followers), 1)
}

func TestAStaleWindowUndoesNothingThatItHasNotShown(t *testing.T) {
	folder := Folder(t)
	stale := Noted(t, folder, "Test", "mine")
	Do(t, Reopen(t, folder.Dir(), "Test"), campaign.Note{Text: "theirs"})
	Same(t, "stale", errors.Is(second(stale.Undo()), ledger.ErrStale), true)
	Same(t, "the journal", Notes(t, stale), "mine theirs")
}

func TestRefreshReportsOnlyRealChanges(t *testing.T) {
	folder := Folder(t)
	l := Noted(t, folder, "Test", "a")
	Same(t, "changed after its own step", Must(l.Refresh()), false)
	OK(t, folder.Shelf.Rename(l.ID(), "Renamed"))
	Same(t, "changed after a rename", Must(l.Refresh()), true)
	Same(t, "the name", l.Name(), "Renamed")
}

func TestADamagedStepBlocksOnlyUndoPastIt(t *testing.T) {
	for name, damage := range map[string]struct{ patch, sql string }{
		"garbled":  {patch: `[{"op`},
		"misfit":   {patch: `[{"op":"remove","path":"/no/such"}]`},
		"ruinous":  {patch: `[{"op":"remove","path":"/rangers"}]`},
		"swelling": {patch: `[{"op":"copy","from":"/rangers","path":"/twin"}]`},
		"rotted":   {`[]`, `UPDATE steps SET patches = substr(patches, 1, length(patches) - 1) WHERE number = 2`},
		"lost":     {`[]`, `DELETE FROM steps WHERE number = 2`},
	} {
		t.Run(name, func(t *testing.T) {
			archive, folder := Must(Noted(t, Folder(t), "Test", "a", "b", "c").Archive()), Folder(t)
			archive.Steps[1].Backward = []byte(damage.patch)
			original := Must(folder.Shelf.Add(archive))
			Tamper(t, folder.Dir(), damage.sql)
			for _, l := range []*ledger.Ledger{Must(folder.Shelf.Duplicate(original.ID())), Reopen(t, folder.Dir(), "Test")} {
				Refused(t, l.GoTo(0), "history is damaged")
				Must(l.Undo())
				Refused(t, second(l.Undo()), "history is damaged")
				Do(t, l, campaign.Note{Text: "d"})
				Same(t, "the position", l.Position(), 3)
			}
		})
	}
}

func TestHistoryFromAnOlderFormatStillUndoes(t *testing.T) {
	archive := Must(Noted(t, Folder(t), "Test", "a").Archive())
	archive.State = append([]byte(`{"retired_field":1,`), archive.State[1:]...)
	archive.Steps[0].Forward = []byte(`[{"op":"add","path":"/retired_field","value":1}]`)
	archive.Steps[0].Backward = []byte(`[{"op":"remove","path":"/retired_field"}]`)
	l := Must(Folder(t).Shelf.Add(archive))
	Do(t, l, create("Mira"))
	end := Snapshot(t, l)
	OK(t, l.GoTo(0))
	OK(t, l.GoTo(2))
	Same(t, "the campaign", Snapshot(t, l), end)
}

func TestALedgerKnowsWhatItHasSavedWithoutReadingItBack(t *testing.T) {
	folder := Folder(t)
	l := Noted(t, folder, "Test", "one", "two")
	standing := func(l *ledger.Ledger) [7]any {
		return [...]any{l.Revision(), l.Position(), l.Steps(), l.JournalLength(), l.LatestBranch(), l.UndoLabel(), l.RedoLabel()}
	}
	Same(t, "after a step", standing(l), standing(Reopen(t, folder.Dir(), "Test")))
	Must(l.Undo())
	Do(t, l, campaign.Note{Text: "three"})
	Same(t, "after one that sets another aside", standing(l), standing(Reopen(t, folder.Dir(), "Test")))
}
