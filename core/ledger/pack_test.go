package ledger_test

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	. "rangerbook/persistence/shelftest"
)

var examplePack = os.DirFS("../../docs/example-pack")

func knowsExample(l *ledger.Ledger) bool {
	return l.Campaign().Game.Library.Scenarios["withy-ford"] != nil
}

func TestAPackIsKeptWithItsCampaignAlone(t *testing.T) {
	folder := Folder(t)
	l := Noted(t, folder, "Test")
	Must(l.Install(Pack(examplePack)))
	other := Noted(t, folder, "Other")
	Same(t, "known at once", knowsExample(l), true)
	Same(t, "known after a restart", knowsExample(Reopen(t, folder.Dir(), "Test")), true)
	Same(t, "known to a duplicate", knowsExample(Must(folder.Shelf.Duplicate(l.ID()))), true)
	Same(t, "known to another", knowsExample(other), false)
	Refused(t, second(other.Do(campaign.UsePack{Digest: l.Campaign().State.Packs[0]})), "not in this campaign")
}

func TestInstallingAPackCanBeUndone(t *testing.T) {
	l := Rangers(t)
	Must(l.Install(Pack(examplePack)))
	Refused(t, second(l.Install(Pack(examplePack))), "installed already")
	Must(l.Undo())
	Same(t, "known after undo", knowsExample(l), false)
	Must(l.Redo())
	Same(t, "known after redo", knowsExample(l), true)
}

func TestAnEditedPackReplacesItsOlderCopy(t *testing.T) {
	l := Rangers(t)
	Must(l.Install(Pack(examplePack)))
	edited := Must(pack.Read(examplePack))
	edited["pack.toml"] += "# second printing\n"
	Must(l.Install(edited))
	packs := Must(l.Packs())
	Same(t, "packs", len(packs), 1)
	Same(t, "the pack", packs[0].Digest(), edited.Digest())
}

func TestAFaultyPackChangesNothing(t *testing.T) {
	l := Rangers(t)
	faulty := Must(pack.Read(examplePack))
	faulty["extra.toml"] = "colour = 3\n"
	Refused(t, second(l.Install(faulty)), "extra.toml")
	Same(t, "steps and stored packs", l.Steps()+len(Must(l.Archive()).Packs), 0)
}

// revised is a campaign in which a pack has been installed so many times, with a step after that.
func revised(t testing.TB, installs int) (*ledger.Shelf, *ledger.Ledger) {
	folder := Folder(t)
	l := Noted(t, folder, "Test")
	for n := range installs {
		files := Must(pack.Read(examplePack))
		files["padding.toml"] = fmt.Sprintf("# %03d%s", n, strings.Repeat(".", 100_000))
		Must(l.Install(files))
	}
	Do(t, l, campaign.Note{Text: "a"})
	return folder.Shelf, l
}

func TestOldCopiesOfAPackAreNotRead(t *testing.T) {
	allocated := func(installs int) uint64 {
		shelf, l := revised(t, installs)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		Must(l.Undo())
		Do(t, l, campaign.Note{Text: "b"})
		Must(shelf.Open(l.ID()))
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	// The old copies are 8.5 MB in all.
	if one, many := allocated(1), allocated(86); many > one+3<<20 {
		t.Errorf("an undo, a step and an open took %d bytes after one install, and %d after 86", one, many)
	}
}
