package ledger_test

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/fate"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func note(text string) campaign.Command { return campaign.Note{Text: text} }

func TestPlayingOnSetsUndoneStepsAside(t *testing.T) {
	l := Noted(t, Folder(t), "Test", "a", "b", "c")
	OK(t, l.GoTo(2))
	Do(t, l, note("d"), note("e"))
	OK(t, l.GoTo(1))
	Do(t, l, note("f"))
	Same(t, "the branches", fmt.Sprint(Must(l.Branches())), "[{1 2 2 3} {2 0 1 4}]")

	OK(t, l.BringBack(1))
	Same(t, "the journal", Notes(t, l), "a b c")
	Same(t, "the branches", fmt.Sprint(Must(l.Branches())), "[{3 0 1 2} {4 0 2 4}]")
	Refused(t, l.BringBack(1), "no set-aside line 1")
	Refused(t, l.BringBack(ledger.Present), "no set-aside line 0")
	OK(t, l.BringBack(4))
	Same(t, "the journal", Notes(t, l), "a b d e")
}

func TestALineComesBackWithItsPack(t *testing.T) {
	l := Rangers(t)
	Must(l.Install(Pack(examplePack)))
	Must(l.Undo())
	Do(t, l, note("a"))
	OK(t, l.BringBack(l.LatestBranch()))
	Same(t, "the pack is known", knowsExample(l), true)
}

func TestAStaleWindowBringsNothingBack(t *testing.T) {
	folder := Folder(t)
	stale := Noted(t, folder, "Test", "a")
	Must(stale.Undo())
	Do(t, stale, note("b"))
	Do(t, Reopen(t, folder.Dir(), "Test"), note("theirs"))
	Same(t, "stale", errors.Is(stale.BringBack(1), ledger.ErrStale), true)
	Same(t, "the journal", Notes(t, stale), "b theirs")
}

func TestADamagedLineStaysAsideAndChangesNothing(t *testing.T) {
	folder := Folder(t)
	l := Noted(t, folder, "Test", "a", "b", "c")
	Tamper(t, folder.Dir(), `DELETE FROM steps WHERE number = 2`)
	Tamper(t, folder.Dir(), `UPDATE campaigns SET position = 0, revision = revision + 1`)
	Do(t, l, note("d"))
	Refused(t, l.BringBack(1), "history is damaged")
	Same(t, "the journal", Notes(t, Must(folder.Shelf.Duplicate(l.ID()))), "d")
}

func TestBranchesThatDoNotJoinTheHistoryAreRefused(t *testing.T) {
	folder := Folder(t)
	l := Noted(t, folder, "Test", "a", "b")
	Must(l.Undo())
	Do(t, l, note("c"))
	for _, branches := range [][]ledger.Branch{
		{{ID: 0, Fork: 1, Last: 2}},
		{{ID: 1, Fork: 3, Last: 4}},
		{{ID: 1, Fork: -1, Last: 0}},
		{{ID: 1, Fork: 1, Last: 9}},
		{{ID: 1, Parent: 1, Fork: 1, Last: 2}},
		{{ID: 1, Parent: 7, Fork: 1, Last: 2}},
		{{ID: 1, Fork: 1, Last: 2}, {ID: 1, Fork: 0, Last: 1}},
	} {
		archive := Must(l.Archive())
		steps := archive.SetAside[0].Steps
		archive.SetAside = nil
		for _, branch := range branches {
			archive.SetAside = append(archive.SetAside, ledger.ArchivedBranch{Branch: branch, Steps: steps})
		}
		Refused(t, second(folder.Shelf.Add(archive)), "does not join the history")
	}
}

func TestNotesAreEditedAndDeletedAsSteps(t *testing.T) {
	l := Noted(t, Folder(t), "Test", "a", "b", "c")
	Do(t, l, campaign.DeleteNote{Note: 1}, campaign.EditNote{Note: 2, Text: " B "}, campaign.EditNote{Note: 2, Text: "Bee"})
	Same(t, "the journal", Notes(t, l), "Bee c")
	Same(t, "a page", fmt.Sprint(Must(l.Journal(0, 2))), "[{{note Bee} 1 2}]")
	Refused(t, second(l.Do(campaign.DeleteNote{Note: 1})), "no note 1")
	Refused(t, second(l.Do(campaign.EditNote{Note: 4, Text: "d"})), "no note 4")
	Refused(t, second(l.Do(campaign.EditNote{Note: 3, Text: " "})), "empty")
	for _, want := range []string{"B c", "b c", "a b c"} {
		Must(l.Undo())
		Same(t, "undone", Notes(t, l), want)
	}
}

// wanderer plays, undoes and plays on, and remembers every step that was acknowledged.
type wanderer struct {
	t      *testing.T
	folder *persistence.Folder
	l      *ledger.Ledger
	player *bot.Bot
	// line holds what the campaign showed at each step of the present line.
	line, ever []string
}

func (w *wanderer) do(command campaign.Command) {
	Do(w.t, w.l, command)
	shown := Snapshot(w.t, w.l)
	w.line, w.ever = append(w.line[:w.l.Position()], shown), append(w.ever, shown)
}

func (w *wanderer) actions() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"play": func(r *rapid.T) {
			for range rapid.IntRange(1, 8).Draw(r, "moves") {
				w.do(Must(w.player.Next(w.l.Campaign())).Command)
			}
		},
		"write": func(r *rapid.T) {
			text := fmt.Sprint("words ", len(w.ever))
			commands := []campaign.Command{note(text)}
			for _, n := range Must(w.l.Notes()) {
				commands = append(commands, campaign.EditNote{Note: n.Number, Text: text}, campaign.DeleteNote{Note: n.Number})
			}
			w.do(rapid.SampledFrom(commands).Draw(r, "command"))
		},
		// A line that forks at a game's last step must leave that game's report behind.
		"turn back after a game": func(*rapid.T) {
			for games := len(Must(w.l.Reports())); len(Must(w.l.Reports())) == games; {
				w.do(Must(w.player.Next(w.l.Campaign())).Command)
			}
			w.do(note("one way"))
			Must(w.l.Undo())
			w.do(note("another"))
		},
		"correct a death": func(r *rapid.T) {
			for _, command := range []campaign.Command{fate.Revive{Entry: 1}, fate.MarkDead{Hero: fmt.Sprint("h", rapid.IntRange(1, 3).Draw(r, "hero"))}} {
				if _, refusal := w.l.Foretell(command); refusal == nil {
					w.do(command)
					return
				}
			}
		},
		"go to": func(r *rapid.T) { OK(w.t, w.l.GoTo(w.l.Steps()-rapid.IntRange(0, w.l.Steps()).Draw(r, "undone"))) },
		"bring back": func(r *rapid.T) {
			if branches := Must(w.l.Branches()); len(branches) > 0 {
				OK(w.t, w.l.BringBack(rapid.SampledFrom(branches).Draw(r, "branch").ID))
				w.line = w.walk(w.l, -1)
			}
		},
		"carry over": func(r *rapid.T) { w.carryOver(rapid.IntRange(0, 3).Draw(r, "way")) },
	}
}

func (w *wanderer) carryOver(way int) {
	switch way {
	case 0:
		OK(w.t, w.folder.Close())
		w.folder = Open(w.t, w.folder.Dir())
		w.l = Must(w.folder.Shelf.Open(w.l.ID()))
	case 1:
		w.l = Must(w.folder.Shelf.Duplicate(w.l.ID()))
	case 2:
		Must(w.folder.Shelf.Duplicate(w.l.ID())) // a change, so that closing makes a backup
		w.carryOver(0)
		w.l = Must(w.folder.Restore(Must(w.folder.CopiesOf(w.l.Name()))[0]))
	default:
		path := filepath.Join(w.folder.Dir(), "out"+persistence.Extension)
		OK(w.t, persistence.ExportCampaign(path, w.l, true))
		w.l = Must(w.folder.Shelf.Import(*Must(persistence.ReadExport(path)).Campaign))
	}
}

// walk lists what the campaign shows at each step after one.
func (w *wanderer) walk(l *ledger.Ledger, after int) (shown []string) {
	for step := after + 1; step <= l.Steps(); step++ {
		OK(w.t, l.GoTo(step))
		shown = append(shown, Snapshot(w.t, l))
	}
	return shown
}

func TestEveryStepEverAcknowledgedCanBeReached(t *testing.T) {
	defer flag.Set("rapid.checks", flag.Lookup("rapid.checks").Value.String()) //nolint:errcheck // it was valid before
	OK(t, flag.Set("rapid.checks", "8"))                                       // each one opens dozens of databases
	rapid.Check(t, func(r *rapid.T) {
		w := &wanderer{t: t, folder: Folder(t), player: bot.New(rapid.Uint32().Draw(r, "seed"), 1)}
		w.player.PaperOneIn = 1 // so that games get finished
		w.l = Campaign(t, w.folder, "Test", pack.Rangers)
		w.line = []string{Snapshot(t, w.l)}
		w.ever = slices.Clone(w.line)
		actions := w.actions()
		for range 20 {
			actions[rapid.SampledFrom(slices.Sorted(maps.Keys(actions))).Draw(r, "action")](r)
			Same(t, "the campaign", Snapshot(t, w.l), w.line[w.l.Position()])
		}

		// However the draws fell, there is a line to find.
		w.do(note("last"))
		OK(t, w.l.GoTo(rapid.IntRange(0, w.l.Position()-1).Draw(r, "back to")))
		w.do(note("after all"))

		var reached []string
		for _, branch := range Must(w.l.Branches()) {
			twin := Must(w.folder.Shelf.Duplicate(w.l.ID()))
			OK(t, twin.BringBack(branch.ID))
			reached = append(reached, w.walk(twin, branch.Fork)...)
		}
		reached = append(reached, w.walk(w.l, -1)...)
		slices.Sort(reached)
		slices.Sort(w.ever)
		Same(t, "each step is reached exactly once", slices.Equal(reached, w.ever), true)
	})
}
