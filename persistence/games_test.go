package persistence_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rangerbook/core/bot"
	"rangerbook/core/campaign"
	"rangerbook/core/fate"
	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

var oldFolder = flag.String("old-folder", "", "a data folder of 1.0.0, with NAME.rangerbook for each campaign, to check in place of games.zip")

// oldGames unpacks a data folder that 1.0.0 wrote, with a backup. It has a campaign
// of every game, each stopped at a prompt and exported beside it.
func oldGames(t *testing.T) (dir string) {
	if *oldFolder == "" {
		return unzipped(t, "testdata/1.0.0/games.zip")
	}
	dir = t.TempDir()
	OK(t, os.CopyFS(dir, os.DirFS(*oldFolder)))
	return dir
}

func TestEveryGameOfTheFirstReleaseUndoesRedoesAndPlaysOn(t *testing.T) {
	dir, games := oldGames(t), map[string]bool{}
	backup := Must(filepath.Glob(filepath.Join(dir, "backups", "*.db")))
	folder := Open(t, dir)
	Same(t, "the notice", folder.Notice(), "")
	for _, path := range Must(filepath.Glob(filepath.Join(dir, "*"+persistence.Extension))) {
		written := *Must(persistence.ReadExport(path)).Campaign
		games[written.Game] = true
		copies := Must(folder.CopiesOf(written.Name))
		for len(copies) > 1 && copies[0].Backup.Path != backup[len(backup)-1] {
			copies = copies[1:] // past the one made for the upgrade
		}
		for source, l := range map[string]*ledger.Ledger{
			"database": Reopen(t, dir, written.Name),
			"export":   Must(importText(Folder(t), contents(path))),
			"backup":   Must(folder.Restore(copies[0])),
		} {
			t.Run(written.Name+"/"+source, func(t *testing.T) { travels(t, l, written, source == "database") })
		}
	}
	Same(t, "games covered", len(games), len(folder.Shelf.Games()))
}

// travels goes to the first step and back, both before and after playing on in today's format.
func travels(t *testing.T, l *ledger.Ledger, written ledger.Archive, stepByStep bool) {
	var lines []sheet.Line
	var reports []sheet.Report
	for _, step := range written.Steps {
		lines, reports = append(lines, step.Lines...), append(reports, step.Reports...)
	}
	told, reported, err := l.Story()
	OK(t, err)
	Same(t, "the story is whole", reflect.DeepEqual(told, lines) && reflect.DeepEqual(reported, reports), true)
	Same(t, "steps", l.Position(), len(written.Steps))
	keepsAll(t, l, written.State)
	waiting, whole := l.View().Prompt(), Snapshot(t, l)
	Same(t, "a question is waiting", waiting != nil, true)

	player := bot.New(3, 1)
	for moves := 0; moves < 10 && l.View().Outlook().Ending == ""; moves++ {
		Do(t, l, Must(player.Next(l.Campaign())).Command)
	}
	Same(t, "it was answered", cmp.Or(l.View().Prompt(), &sheet.Prompt{}).Frame != waiting.Frame, true)
	played, state := Snapshot(t, l), []byte(written.State)
	OK(t, l.GoTo(len(written.Steps)))
	Same(t, "undone to the upgrade", Snapshot(t, l), whole)
	for stepByStep && l.Position() > 0 {
		state = Must(ledger.ApplyPatches(state, [][]byte{written.Steps[l.Position()-1].Backward}))
		Must(l.Undo())
		keepsAll(t, l, state)
		l.View().Prompt()
		l.View().Outlook()
	}
	OK(t, l.GoTo(0))
	Same(t, "bands and lines at the start", len(l.View().Bands())+l.JournalLength(), 0)
	for stepByStep && l.Position() < l.Steps() {
		Must(l.Redo())
	}
	OK(t, l.GoTo(l.Steps()))
	Same(t, "redone", Snapshot(t, l), played)

	OK(t, l.GoTo(len(written.Steps)/2))
	Do(t, l, Must(player.Next(l.Campaign())).Command)
	OK(t, l.BringBack(l.LatestBranch()))
	Same(t, "brought back", Snapshot(t, l), played)
}

// keepsAll fails if the campaign has lost or changed anything of a state as 1.0.0 stored it.
func keepsAll(t *testing.T, l *ledger.Ledger, stored []byte) {
	t.Helper()
	parse := func(text []byte) (state map[string]any) {
		OK(t, json.Unmarshal(text, &state))
		delete(state, "version")
		company, _ := state["rangers"].(map[string]any)
		rules, _ := company["rules"].(map[string]any)
		for key, setting := range rules {
			if setting == true {
				rules[key] = 1.0 // a house rule's switch is now a number
			}
		}
		return state
	}
	if !reflect.DeepEqual(parse(Must(campaign.Encode(l.Campaign().State))), parse(stored)) {
		t.Fatalf("at step %d the state is\n%s\nand 1.0.0 stored\n%s", l.Position(), Must(campaign.Encode(l.Campaign().State)), stored)
	}
}

// betweenGames opens one of the old campaigns, and undoes its game in hand.
func betweenGames(t *testing.T, dir, name string) *ledger.Ledger {
	l := Reopen(t, dir, name)
	for l.View().Stage() != sheet.Between {
		Must(l.Undo())
	}
	return l
}

func told(l *ledger.Ledger, command campaign.Command) string {
	return fmt.Sprint(Must(l.Do(command)).Lines)
}

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Fatalf("%q is not in:\n%s", phrase, text)
		}
	}
}

// In the-fallen, the archer Bo dies with a pendant in game 1. Ada dies in game 2, and her new recruit, also Bo, withdraws.
func TestADeathOfTheFirstReleaseIsCorrectedFromItsHistory(t *testing.T) {
	dir := oldGames(t)
	l := betweenGames(t, dir, "the-fallen")
	bare := Must(Folder(t).Shelf.Add(Must(l.WithoutHistory())))
	says(t, told(l, fate.Revive{Hero: "Ada"}), "Ada still has Hand Weapon; Rope.", "Bo joins Ada's band", "that game's 20 XP")
	says(t, told(l, fate.Revive{Entry: 1}), "goes by Bo 2", "Bo 2 still has Sunfire Pendant.")
	says(t, told(bare, fate.Revive{Hero: "Ada"}), "no record of what Ada carried", "Bo joins Ada's band", "that game's 20 XP")
	Same(t, "the fallen", fmt.Sprint(l.View().Outlook().Fallen, bare.View().Outlook().Fallen), "[] [Bo]")
}

func TestEveryModelThatFellInTheFirstReleaseComesBack(t *testing.T) {
	dir := oldGames(t)
	for _, name := range []string{"the-flowering", "the-lost-colossus", "the-mists"} {
		l := Reopen(t, dir, name)
		models := func() (count int) {
			for _, band := range l.Campaign().State.Warband.Bands {
				count += len(band.Models)
			}
			return count
		}
		for len(Must(l.Reports())) > 0 {
			Must(l.Undo())
		}
		fielded := models()
		Must(l.Redo())
		Same(t, name+" has lost models", models() < fielded, true)
		for range fate.NewRoll(Must(l.Reports())).Entries() {
			Do(t, l, fate.Revive{Entry: 1})
		}
		Same(t, name+"'s models", models(), fielded)
	}
}
