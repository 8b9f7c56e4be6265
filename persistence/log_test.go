package persistence_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func loggedPages(folder *persistence.Folder) int { return len(filesIn(folder.Dir())[wal]) / page }

func TestTheDatabaseTakesInNoStepThatABackupLacks(t *testing.T) {
	folder := Folder(t)
	l, before := Noted(t, folder, "Watch", "a"), filesIn(folder.Dir())[db]
	const sqlitesOwnLimit = 1000
	for range sqlitesOwnLimit / 8 {
		Do(t, l, campaign.Note{Text: strings.Repeat("語", 10_000)})
	}
	OK(t, folder.TidyLog())
	Same(t, "the log is past SQLite's limit", loggedPages(folder) > sqlitesOwnLimit, true)
	Same(t, "the database is untouched", bytes.Equal(filesIn(folder.Dir())[db], before), true)

	folder.LimitLog(4 * sqlitesOwnLimit)
	OK(t, folder.TidyLog())
	Same(t, "steps in the backup", Must(folder.CopiesOf("Watch"))[0].Position, l.Position())
	Same(t, "the database is untouched still", bytes.Equal(filesIn(folder.Dir())[db], before), false)
	OK(t, folder.Close())
	Same(t, "logs left by a clean close", len(Must(filepath.Glob(filepath.Join(folder.Dir(), db+"-*")))), 0)
}

func TestTheLogStaysBounded(t *testing.T) {
	const limit = 100
	check := func(folder *persistence.Folder) {
		t.Helper()
		if pages := loggedPages(folder); pages > 2*limit {
			t.Fatalf("the log has %d pages", pages)
		}
	}
	folder := Folder(t)
	var programs sync.WaitGroup
	for i, program := range []*persistence.Folder{folder, Open(t, folder.Dir())} {
		program.LimitLog(limit)
		l := Noted(t, program, fmt.Sprint("Watch ", i), "a")
		programs.Go(func() {
			for range limit {
				if _, err := l.Do(campaign.Note{Text: "b"}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	programs.Wait()
	check(folder)
	withoutBackups(t, folder.Dir(), func() { notes(t, folder, limit) })
	check(folder)
}
