package persistence_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

const shortSweep = 30

var sweepMoves = flag.Int("sweep-moves", shortSweep, "how long a campaign the sweeps damage")

const page = 4096

// files is a data folder at some moment, as a kill would leave it.
type files map[string][]byte

func filesIn(dir string) files {
	found := files{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			found[name] = Must(os.ReadFile(filepath.Join(dir, name)))
		}
		return nil
	})
	return found
}

func (f files) write(t *testing.T) string {
	dir := t.TempDir()
	for name, data := range f {
		OK(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		OK(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return dir
}

func (f files) with(name string, data []byte) files {
	changed := maps.Clone(f)
	changed[name] = data
	return changed
}

func (f files) filled(name string, at int, with byte) files {
	data := bytes.Clone(f[name])
	copy(data[at:], bytes.Repeat([]byte{with}, page))
	return f.with(name, data)
}

const (
	db      = "rangerbook.db"
	wal     = db + "-wal"
	draft   = "draft/1/note"
	longest = "The road runs on. "
)

// evenings plays two evenings on a shelf with something in every table, and gives the data
// folder after the first, killed during the second, and as if its log and last backup had then been lost.
func evenings(t *testing.T) (closed, killed, unlogged files) {
	folder, player := Folder(t), bot.New(3, 1)
	evening := func(l *ledger.Ledger, moves int) {
		play := func(moves int) {
			for range moves {
				Do(t, l, Must(player.Next(l.Campaign())).Command)
			}
		}
		play(moves)
		OK(t, l.GoTo(l.Position()-4))
		Do(t, l, campaign.Note{Text: strings.Repeat(longest, 400)}, campaign.EditNote{Note: 1, Text: fmt.Sprint("After ", moves)})
		play(3)
	}
	evening(Campaign(t, folder, "Watch", pack.Rangers, veteran...), *sweepMoves)
	Must(Noted(t, folder, "Packed", "a").Install(Pack(examplePack)))
	OK(t, folder.Shelf.Delete(Noted(t, folder, "Gone", "b", "c").ID()))
	OK(t, folder.Shelf.SetSetting(draft, strings.Repeat(longest, 100)))
	OK(t, folder.Close())
	closed = filesIn(folder.Dir())

	folder = Open(t, folder.Dir())
	evening(Must(folder.Shelf.Open(1)), min(*sweepMoves/5, 40))
	Noted(t, folder, "Newest", "d")
	killed = filesIn(folder.Dir())
	OK(t, folder.Close())
	return closed, killed, closed.with(db, filesIn(folder.Dir())[db])
}

// outcome is a shelf after a start, a step in each campaign, and another start.
type outcome struct {
	archives       map[ledger.ID]ledger.Archive
	names, deleted string
	draft, notice  string
}

func playOn(t *testing.T, f files) outcome {
	folder := Open(t, f.write(t))
	for _, c := range Must(folder.Shelf.Campaigns()) {
		if l, err := folder.Shelf.Open(c.ID); err == nil {
			Do(t, l, campaign.Note{Text: "Onward"})
		}
	}
	OK(t, folder.Close())
	folder = Open(t, folder.Dir())
	defer folder.Close()
	o := outcome{archives: Must(folder.Archives()), names: Names(t, folder.Shelf), draft: folder.Shelf.Setting(draft), notice: folder.Notice()}
	for _, c := range Must(folder.Shelf.Deleted()) {
		o.deleted += c.Name
	}
	for id, a := range o.archives {
		for i, step := range a.Steps {
			if len(step.Lines) == 1 && step.Lines[0].Text == "Onward" {
				a.Steps[i].At, a.Played = time.Time{}, time.Time{}
			}
		}
		o.archives[id] = a
	}
	return o
}

func encoded[T any](value T) string { return string(Must(json.Marshal(value))) }

// damages zeroes each page of a file in turn, and cuts it short at many lengths.
func damages(f files, name string, cut bool) map[string]files {
	all := map[string]files{}
	for at := 0; at < len(f[name]); at += page {
		all[fmt.Sprint("zero ", at/page+1)] = f.filled(name, at, 0)
		if cut {
			length := at + at/page%3*1500
			all[fmt.Sprint("cut ", length)] = f.with(name, f[name][:length])
		}
	}
	return all
}

func sweep(t *testing.T, name string, sound files, damaged map[string]files, check func(t *testing.T, got, want outcome)) {
	t.Run(name, func(t *testing.T) {
		want := playOn(t, sound)
		Same(t, "the notice without damage", want.notice, "")
		t.Log(len(damaged), "kinds of damage")
		for _, damage := range slices.Sorted(maps.Keys(damaged)) {
			t.Run(damage, func(t *testing.T) { check(t, playOn(t, damaged[damage]), want) })
		}
	})
}

func nothingLost(t *testing.T, got, want outcome) {
	Same(t, "the shelf", got.names+"; "+got.deleted, want.names+"; "+want.deleted)
	Same(t, "the draft", got.draft, want.draft)
	for id, a := range want.archives {
		if encoded(got.archives[id]) != encoded(a) {
			t.Fatalf("%s is not as it was. %s", a.Name, got.notice)
		}
	}
	for _, alarm := range []string{"has lost", "had reached", "could not be rescued"} {
		Same(t, got.notice+" says "+alarm, strings.Contains(got.notice, alarm), false)
	}
}

// lossIsTold is for damage to the only copy of something. All that a backup
// holds must still be there, and no campaign is called whole that is not.
func lossIsTold(backedUp outcome, tally map[string]int) func(*testing.T, outcome, outcome) {
	return func(t *testing.T, got, want outcome) {
		worst := "nothing lost"
		for _, id := range slices.Sorted(maps.Keys(want.archives)) {
			a, was := got.archives[id], want.archives[id]
			kept := stepsOf(a)
			for step := range stepsOf(backedUp.archives[id]) {
				if !kept[step] && !strings.Contains(step, "Onward") {
					t.Fatalf("%s has lost a step that was backed up: %.200s\n%s", was.Name, step, got.notice)
				}
			}
			if encoded(a) == encoded(was) {
				continue
			}
			told := strings.Contains(got.notice, "\n“"+a.Name+"” ") || strings.Contains(got.notice, "not named here is lost")
			if !told && !strings.HasPrefix(a.Name, "Rescued campaign") {
				t.Fatalf("%s has lost something, and the notice says: %s", was.Name, got.notice)
			}
			if !bytes.Equal(a.State, was.State) && a.Position() != was.Position() {
				worst = "a campaign set back or lost"
				Same(t, "a false claim in "+got.notice, strings.Contains(got.notice, "“"+a.Name+"” stands where"), false)
			} else if worst == "nothing lost" {
				worst = "some history, journal or a name lost"
			}
		}
		tally[strings.Fields(strings.ReplaceAll(filepath.Base(t.Name()), "_", " "))[0]+": "+worst]++
	}
}

func stepsOf(a ledger.Archive) map[string]bool {
	steps := map[string]bool{}
	for _, line := range append(a.SetAside, ledger.ArchivedBranch{Steps: a.Steps}) {
		for _, step := range line.Steps {
			steps[encoded(step)] = true
		}
	}
	return steps
}

func notes(t *testing.T, folder *persistence.Folder, count int) {
	l := Must(folder.Shelf.Open(1))
	for i := range count {
		Do(t, l, campaign.Note{Text: fmt.Sprint("Note ", i)})
	}
}

// withoutBackups puts a file where the folder of backups should be, while some work is done.
func withoutBackups(t *testing.T, dir string, work func()) {
	backups, aside := filepath.Join(dir, "backups"), filepath.Join(t.TempDir(), "backups")
	OK(t, errors.Join(os.Rename(backups, aside), os.WriteFile(backups, nil, 0o600)))
	work()
	OK(t, errors.Join(os.Remove(backups), os.Rename(aside, backups)))
}

// laterEvenings are the other ways in which steps could leave the log before a backup has them.
var laterEvenings = map[string]func(t *testing.T, killed files) files{
	"after the log has filled": func(t *testing.T, killed files) files {
		folder := Open(t, killed.write(t))
		folder.LimitLog(40)
		notes(t, folder, 25)
		return filesIn(folder.Dir())
	},
	"after a close that could make no backup": func(t *testing.T, killed files) files {
		folder := Open(t, killed.write(t))
		withoutBackups(t, folder.Dir(), func() { Refused(t, folder.Close(), "no backup could be made") })
		return filesIn(folder.Dir())
	},
	"after one of two programs has closed": func(t *testing.T, killed files) files {
		window := Open(t, killed.write(t))
		command := Open(t, window.Dir())
		notes(t, command, 1)
		OK(t, command.Close())
		notes(t, window, 3)
		return filesIn(window.Dir())
	},
	"after a rescue": func(t *testing.T, killed files) files {
		folder := Open(t, killed.with(db, nil).write(t))
		OK(t, folder.DismissNotice())
		return filesIn(folder.Dir())
	},
}

func TestNoDamageToAnyPageLosesAStep(t *testing.T) {
	closed, killed, unlogged := evenings(t)
	sweep(t, "after a clean close", closed, damages(closed, db, true), nothingLost)
	sweep(t, "after a kill", killed, damages(killed, db, true), nothingLost)

	for name, evening := range laterEvenings {
		left := evening(t, killed)
		some := damages(left, db, true)
		// To be quick, the short sweep takes the loss of the whole file and a few others.
		maps.DeleteFunc(some, func(damage string, _ files) bool {
			return *sweepMoves == shortSweep && !strings.HasSuffix(damage, " 0") && !strings.HasSuffix(damage, "1")
		})
		sweep(t, name, left, some, nothingLost)
	}

	tally := map[string]int{}
	sweep(t, "with the log and the last backup gone too", unlogged, damages(unlogged, db, true), lossIsTold(playOn(t, closed), tally))
	t.Log(tally)
}
