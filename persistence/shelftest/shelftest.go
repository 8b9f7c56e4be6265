// Package shelftest gives tests a real ledger in a temporary folder.
package shelftest

import (
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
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
	if err != nil {
		t.Fatal(err)
	}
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
	draft, err := folder.Shelf.Draft(name, game, 1)
	if err != nil {
		t.Fatal(err)
	}
	l, err := folder.Shelf.Add(draft.Archive())
	if err != nil {
		t.Fatal(err)
	}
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
