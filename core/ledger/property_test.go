package ledger_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/table"
	. "rangerbook/persistence/shelftest"
)

func encoded(c *campaign.Campaign) string { return string(Must(campaign.Encode(c.State))) }

// moment is all that a ledger shows without reading its journal.
func moment(l *ledger.Ledger) string {
	return fmt.Sprint(l.Position(), l.JournalLength(), l.UndoLabel(), len(Must(l.Reports())), encoded(l.Campaign()))
}

func TestRandomPlayReloadsUndoesAndRedoesExactly(t *testing.T) {
	for _, party := range []int{2, 4} {
		t.Run(fmt.Sprint(party, " rangers"), func(t *testing.T) { playExactly(t, pack.Rangers, party) })
	}
	for _, manifest := range Folder(t).Shelf.Games() {
		t.Run(manifest.Game, func(t *testing.T) { playExactly(t, manifest.Game, 1) })
	}
}

// playExactly goes on until a game has been finished, and in Rangers for some time after.
func playExactly(t *testing.T, game string, party int) {
	t.Parallel()
	folder := Folder(t)
	l := Campaign(t, folder, "Test", game)
	player := bot.New(uint32(party), party)
	player.PaperOneIn = 2
	moments := []string{moment(l)}
	for len(Must(l.Reports())) == 0 || game == pack.Rangers && l.Position() < 150 {
		move := Must(player.Next(l.Campaign()))
		Do(t, l, move.Command)
		Same(t, "the saved state", string(Must(campaign.Encode(Anonymous(l.Campaign())))), string(Must(campaign.Encode(Anonymous(move.Next)))))
		before, after := moments[len(moments)-1], moment(l)
		moments = append(moments, after)

		Refused(t, second(l.Do(table.Answer{Frame: -1})), "answered already")
		Same(t, "after a refusal", moment(l), after)
		Same(t, "reloaded", moment(Must(folder.Shelf.Open(l.ID()))), after)
		Must(l.Undo())
		Same(t, "undone", moment(l), before)
		Must(l.Redo())
		Same(t, "redone", moment(l), after)
	}
	leapAbout(t, l, moments)
}

func leapAbout(t *testing.T, l *ledger.Ledger, moments []string) {
	end, random := Snapshot(t, l), rand.New(rand.NewPCG(1, 2))
	for _, position := range append(random.Perm(len(moments))[:min(len(moments), 20)], 0, l.Steps()) {
		OK(t, l.GoTo(position))
		Same(t, "after a leap", moment(l), moments[position])
	}
	Same(t, "the story", Snapshot(t, l), end)
}
