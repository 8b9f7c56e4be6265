package journal_test

import (
	"errors"
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	. "rangerbook/persistence/shelftest"
	"rangerbook/ui/journal"
	"rangerbook/ui/screen"
	"rangerbook/ui/screen/screentest"
)

// saga is a record of 100 games and 10,000 steps, with one line for each step.
type saga struct {
	screen.Record
	read int // lines and steps
}

const sagaSteps = 10_000

func (*saga) JournalLength() int { return sagaSteps }
func (*saga) Revision() int64    { return 1 }
func (*saga) Steps() int         { return sagaSteps }
func (*saga) Position() int      { return sagaSteps - 1 }

func (s *saga) Journal(from, count int) (entries []ledger.Entry, _ error) {
	s.read += count
	for i := from; i < from+count; i++ {
		entries = append(entries, ledger.Entry{Line: sheet.Line{Text: fmt.Sprintf("<line> *%d*.", i)}, Index: i})
	}
	return entries, nil
}

func (*saga) JournalOf(kinds ...sheet.LineKind) (entries []ledger.Entry, _ error) {
	for game := range 100 {
		entries = append(entries, ledger.Entry{Line: sheet.Line{Kind: kinds[0], Text: fmt.Sprint("Game ", game+1)}, Index: game * 100})
	}
	return entries, nil
}

func (*saga) Reports() (reports []sheet.Report, _ error) {
	for game := 1; game <= 100; game++ {
		growth := []sheet.Growth{{ID: "m", Name: "Mira", Level: game / 3, XP: 50 * game}, {ID: "t", Name: "Tam", XP: 40 * game}}
		reports = append(reports, sheet.Report{Number: game, Title: fmt.Sprint("Game ", game), XP: 50, Growth: growth})
	}
	reports[6].Fallen = []sheet.Fallen{{Name: "Brannoc", Kind: "Guardsman", Fate: "Died of his wounds."}}
	return reports, nil
}

func (s *saga) History(_, from, to int) (steps []ledger.ListedStep, _ error) {
	s.read += to - from
	for n := from + 1; n <= min(to, sagaSteps); n++ {
		steps = append(steps, ledger.ListedStep{Number: n, Label: fmt.Sprint("Step ", n)})
	}
	return steps, nil
}

func (*saga) Branches() ([]ledger.Branch, error) { return nil, nil }

func (*saga) Games() (games []ledger.Game, _ error) {
	for game := range 100 {
		games = append(games, ledger.Game{Number: game + 1, Title: fmt.Sprint("Battle ", game+1, "."), Step: game*100 + 1})
	}
	return games, nil
}

type host struct {
	*screentest.Host
	record *saga
}

func (h host) Record() screen.Record { return h.record }

func open(t *testing.T, goTo func(branch, step int)) (*screentest.Player, *saga) {
	h := host{screentest.NewHost(t, Rangers(t)), &saga{}}
	return h.Show(journal.New(h, goTo)), h.record
}

func TestStoryOpensAtTheLatestGameAndTurnsItsPages(t *testing.T) {
	player, _ := open(t, nil)
	player.Sees("<line> *9901*.", "Page 1 of 2")
	player.Tap("Later")
	player.Sees("<line> *9999*.")
	player.Tap("Game 99")
	player.Sees("<line> *9801*.")
	player.SeesNo("*9901*")
}

func TestLongCampaignIsReadAPageAtATime(t *testing.T) {
	player, record := open(t, nil)
	player.Tap("History")
	player.Sees("Step 9999")
	if record.read > 500 {
		t.Errorf("read %d lines and steps", record.read)
	}
}

func TestGrowthAndTheFallenAreShown(t *testing.T) {
	player, _ := open(t, nil)
	player.Tap("Growth")
	player.Sees("Mira level 33, 5000 XP in all", "Brannoc Guardsman · game 7 Died of his wounds.")
	player.Shot("deeds")
}

func TestHistoryIsWalkedByKeyboardPastTheFirstScreenful(t *testing.T) {
	target := 0
	player, _ := open(t, func(_, step int) { target = step })
	player.Tap("History")
	player.Sees("Step 10000", "undone")
	player.Press(fyne.KeyTab, fyne.KeyTab)
	for range 40 {
		player.Press(fyne.KeyDown)
	}
	player.Press(fyne.KeyReturn)
	player.Sees("This undoes 38 steps.")
	player.Tap("Go back to here")
	if target != 9961 {
		t.Errorf("went to %d", target)
	}
}

func TestHistoryFoldsByGame(t *testing.T) {
	player, _ := open(t, nil)
	player.Tap("History")
	player.Tap("Game 100: Battle 100.")
	player.SeesNo("Step 9999")
	player.Tap("Game 98: Battle 98.")
	player.Sees("Step 9799", "This undoes 199 steps.")
}

// openReal shows the journal of a real campaign.
func openReal(t *testing.T, l *ledger.Ledger) *screentest.Player {
	h := screentest.NewHost(t, l)
	return h.Show(journal.New(h, func(branch, step int) {
		OK(t, errors.Join(l.BringBack(branch), l.GoTo(step)))
		h.Refresh()
	}))
}

func TestALineInsideASetAsideLineIsBroughtBackByMouse(t *testing.T) {
	l := Noted(t, Folder(t), "Test", "a", "b", "c")
	Do(t, l, campaign.DeleteNote{Note: 1})
	OK(t, l.GoTo(2))
	Do(t, l, campaign.EditNote{Note: 1, Text: "A"})
	OK(t, l.GoTo(1))
	Do(t, l, campaign.Note{Text: "d"})
	player := openReal(t, l)
	player.Tap("History")
	player.Sees("2 lines set aside")
	player.SeesNo("Delete the note ‘a’")
	player.Tap("Set aside: up to “Edit the note ‘A’”")
	player.Tap("Set aside: up to “Delete the note ‘a’”")
	player.Sees("returns to step 1 and brings back 3 steps")
	player.Tap("Bring this line back")
	Same(t, "the journal", Notes(t, l), "b c")
	player.Sees("The campaign stands here")
}

func TestNotesAreEditedAndDeletedByMouse(t *testing.T) {
	l := Noted(t, Folder(t), "Test", "first", "second", "third")
	player := openReal(t, l)
	player.Tap("Delete note")
	player.SeesNo("first")
	player.TapNth("Edit note", 1)
	player.Fill(0, "half a thought")
	player.Press(fyne.KeyEscape)
	player.TapNth("Edit note", 1)
	player.Sees("Your draft is as you left it.")
	player.Tap("Save")
	player.Sees("second", "half a thought")
	Same(t, "the journal", Notes(t, l), "second half a thought")
}
