// Package shelftest gives tests a real ledger in a temporary folder.
package shelftest

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/table"
	"rangerbook/persistence"
)

// Folder opens an empty data folder that goes when the test ends.
func Folder(t testing.TB) *persistence.Folder {
	t.Helper()
	return Open(t, t.TempDir())
}

// Open opens a data folder until the test ends. Opening one again is what a
// restart or a second window does.
func Open(t testing.TB, dir string) *persistence.Folder {
	t.Helper()
	folder, err := persistence.Open(dir)
	OK(t, err)
	t.Cleanup(func() { _ = folder.Close() }) // the test may have closed or damaged it
	return folder
}

// Rangers opens a new Rangers campaign called "Test" and plays the commands.
func Rangers(t testing.TB, commands ...campaign.Command) *ledger.Ledger {
	t.Helper()
	return Campaign(t, Folder(t), "Test", pack.Rangers, commands...)
}

// Campaign adds a campaign whose dice are the same in every run, and plays the commands.
func Campaign(t testing.TB, folder *persistence.Folder, name, game string, commands ...campaign.Command) *ledger.Ledger {
	t.Helper()
	rehearsal, err := folder.Shelf.Rehearse(name, game, 1)
	OK(t, err)
	l, err := folder.Shelf.Add(rehearsal.Archive())
	OK(t, err)
	Do(t, l, commands...)
	return l
}

// Do plays commands and fails the test at the first refusal.
func Do(t testing.TB, l *ledger.Ledger, commands ...campaign.Command) {
	t.Helper()
	for _, command := range commands {
		if _, err := l.Do(command); err != nil {
			t.Fatalf("%s: %v", command.Verb(), err)
		}
	}
}

// Settle gives the plainest answer to each question until none waits.
func Settle(t testing.TB, l *ledger.Ledger) {
	t.Helper()
	for prompt := l.View().Prompt(); prompt != nil; prompt = l.View().Prompt() {
		Do(t, l, bot.Plainest(prompt))
	}
}

// SettleByHand skips each question until none waits, so that nothing comes of them.
func SettleByHand(t testing.TB, l *ledger.Ledger) {
	t.Helper()
	for prompt := l.View().Prompt(); prompt != nil; prompt = l.View().Prompt() {
		Do(t, l, table.Answer{Frame: prompt.Frame, ByHand: true})
	}
}

// Reopen reads a campaign afresh through a second connection to its data folder.
func Reopen(t testing.TB, dir, name string) *ledger.Ledger {
	t.Helper()
	shelf := Open(t, dir).Shelf
	found, err := shelf.Find(name)
	OK(t, err)
	l, err := shelf.Open(found.ID)
	OK(t, err)
	return l
}

// Noted adds a Rangers campaign with one step for each of the notes.
func Noted(t testing.TB, folder *persistence.Folder, name string, notes ...string) *ledger.Ledger {
	t.Helper()
	l := Campaign(t, folder, name, pack.Rangers)
	for _, note := range notes {
		Do(t, l, campaign.Note{Text: note})
	}
	return l
}

// Names joins the names of the campaigns on a shelf with commas, in order of name.
func Names(t testing.TB, shelf *ledger.Shelf) string {
	t.Helper()
	var names []string
	for _, summary := range Must(shelf.Campaigns()) {
		names = append(names, summary.Name)
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

// Pack reads a pack's folder, ready to install.
func Pack(folder fs.FS) pack.Files { return Must(pack.Read(folder)) }
