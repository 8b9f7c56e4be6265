package journal_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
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

func (s *saga) History(_, from, to int) (moments []ledger.Moment, _ error) {
	s.read += to - from
	for n := from + 1; n <= min(to, sagaSteps); n++ {
		moments = append(moments, ledger.Moment{Number: n, Label: fmt.Sprint("Step ", n)})
	}
	return moments, nil
}

type host struct {
	*screentest.Host
	record *saga
}

func (h host) Record() screen.Record { return h.record }

func open(t *testing.T, goTo func(int)) (*screentest.Player, *saga) {
	h := host{screentest.NewHost(t, nil), &saga{}}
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
	player, _ := open(t, func(position int) { target = position })
	player.Tap("History")
	player.Sees("Step 10000", "undone")
	player.Press(fyne.KeyTab, fyne.KeyTab)
	for range 40 {
		player.Press(fyne.KeyDown)
	}
	player.Press(fyne.KeyReturn)
	player.Sees("This undoes 39 steps.")
	player.Tap("Go back to here")
	if target != 9960 {
		t.Errorf("went to %d", target)
	}
}
