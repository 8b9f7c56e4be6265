package persistence_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

// convent holds moves.jsonl, with the database and the export that 1.0.0 made of them.
const convent = "testdata/convent"

const conventLogs = `1 The Missing, Finished with game 2: The Deserted Village, The Infected Trees; route []; searched ; .
2 Burning Light, Cut short after game 3: The Gatehouse; route [the-gatehouse]; searched ; 472 "", 963 "A way in?".
3 Burning Light, Cut short after game 5: The Ruined Chapel, The Courtyard; route [the-ruined-chapel the-courtyard]; searched ; 649 "".
4 Burning Light, Finished with game 8: The Courtyard, The Herb Store, The Final Showdown; route [the-courtyard the-herb-store]; searched The Herb Store; 649 "Moved *where*, Zoë?" pinned, 533 "", 851 "".
`

func logsOf(l *ledger.Ledger) string {
	var all strings.Builder
	for _, log := range Must(l.MissionLogs()) {
		var games, clues []string
		for _, game := range log.Games {
			games = append(games, game.Title)
		}
		for _, clue := range log.Clues {
			clues = append(clues, fmt.Sprintf("%d %q", clue.Note, clue.Remark)+map[bool]string{true: " pinned"}[clue.Pinned])
		}
		fmt.Fprintf(&all, "%d %s, %s: %s; route %v; searched %s; %s.\n",
			log.Number, log.Title, log.Standing, strings.Join(games, ", "), cmp.Or(log.Plan, &sheet.Plan{}).Route, log.Searched, strings.Join(clues, ", "))
	}
	return all.String()
}

func playConvent(t *testing.T, folder *persistence.Folder) *ledger.Ledger {
	l := Campaign(t, folder, "Convent", pack.Rangers)
	for line := range strings.Lines(contents(filepath.Join(convent, "moves.jsonl"))) {
		Do(t, l, Must(campaign.DecodeCommand([]byte(line))))
		for p := l.View().Prompt(); p != nil; p = l.View().Prompt() {
			Do(t, l, table.Answer{Frame: p.Frame, ByHand: true})
		}
	}
	return l
}

func TestAMissionThatIsOverKeepsItsRouteCluesAndRemarks(t *testing.T) {
	l := playConvent(t, Folder(t))
	Same(t, "the logs", logsOf(l), conventLogs)
	Must(l.Undo())
	Same(t, "the mission, with its end undone", Must(l.MissionLogs())[3].Standing, "Under way")
	Do(t, l, campaign.Note{Text: "Another way"})
	OK(t, l.BringBack(l.LatestBranch()))
	Same(t, "the logs, brought back", logsOf(l), conventLogs)
}

func TestMissionsEndedIn100ComeBackFromTheirHistory(t *testing.T) {
	upgraded := Reopen(t, conventOf100(t), "Convent")
	imported := Must(importText(Folder(t), contents(filepath.Join(convent, "1.0.0.rangerbook"))))
	played := Must(playConvent(t, Folder(t)).Missions())
	for _, l := range []*ledger.Ledger{upgraded, imported} {
		Same(t, "the logs", logsOf(l), conventLogs)
		Same(t, "the records", fmt.Sprint(Must(l.Missions())), fmt.Sprint(played))
		OK(t, l.GoTo(1))
		Same(t, "the logs at the start", logsOf(l), "")
	}
}

func TestAPastRemarkIsAStepAndTravelsInItsLatestWords(t *testing.T) {
	folder := Folder(t)
	l := playConvent(t, folder)
	remark := func(mission, note int) error {
		_, err := l.Do(campaign.AnnotatePast{Mission: mission, Annotate: table.Annotate{Note: note, Remark: "No."}})
		return err
	}
	Refused(t, remark(5, 963), "no past mission 5")
	Refused(t, remark(4, 963), "not read note 963")
	OK(t, remark(2, 963))
	Must(l.Undo())
	Same(t, "the logs, undone", logsOf(l), conventLogs)
	Must(l.Redo())

	want, path := strings.Replace(conventLogs, "A way in?", "No.", 1), filepath.Join(t.TempDir(), "sent")
	for _, history := range []bool{true, false} {
		OK(t, persistence.ExportCampaign(path, l, history))
		Same(t, "the old remark is in the file", strings.Contains(contents(path), "A way in?"), history)
		Same(t, "the logs, imported", logsOf(Must(importText(folder, contents(path)))), want)
	}
}

func TestPastMissionsComeBackFromABackupOfEitherVersion(t *testing.T) {
	played := Folder(t)
	playConvent(t, played)
	OK(t, played.BackUp())
	for _, folder := range []*persistence.Folder{played, Open(t, conventOf100(t))} {
		Same(t, "the logs, restored", logsOf(Must(folder.Restore(best(folder, "Convent")))), conventLogs)
	}
}

func conventOf100(t *testing.T) (dir string) {
	dir = t.TempDir()
	OK(t, os.WriteFile(database(dir), []byte(contents(filepath.Join(convent, "1.0.0.db"))), 0o600))
	return dir
}

func TestUndoTellsAPinFromARemark(t *testing.T) {
	l := playConvent(t, Folder(t))
	for _, step := range []struct {
		remark string
		pinned bool
		label  string
	}{
		{"", true, "Pin note 533"},
		{"Here", true, "Remark on note 533"},
		{"Here", false, "Unpin note 533"},
		{"", false, "Remove the remark on note 533"},
		{"There", true, "Pin and remark on note 533"},
	} {
		mark := table.Annotate{Note: 533, Remark: step.remark, Pinned: step.pinned}
		Same(t, "the step", Must(l.Do(campaign.AnnotatePast{Mission: 4, Annotate: mark})).Label, step.label)
	}
}
