package persistence

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"testing"

	"rangerbook/core/ledger"
)

// LimitGrowth makes the database fail as a full disk does past so many pages.
func (f *Folder) LimitGrowth(pages int) error {
	f.store.db.SetMaxOpenConns(1)
	_, err := f.store.db.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages))
	return err
}

// LimitLog has a write wait for the log to be emptied once that has so many pages.
func (f *Folder) LimitLog(pages int64) { f.store.log.long, f.store.log.full = pages/4, pages }

// TidyLog does what is otherwise done every few seconds.
func (f *Folder) TidyLog() error { return f.store.log.tidy() }

// Upgrade opens a data folder as a later version with one more migration would.
func Upgrade(dir, migration string) error {
	f, err := open(dir, append(slices.Clone(migrations), migration))
	if err != nil {
		return err
	}
	return f.Close()
}

// Archives is every campaign, the deleted too, by id.
func (f *Folder) Archives() (map[ledger.ID]ledger.Archive, error) {
	campaigns, err := f.store.Campaigns()
	archives := map[ledger.ID]ledger.Archive{}
	for _, c := range campaigns {
		if archives[c.ID], err = f.store.Archive(c.ID); err != nil {
			break
		}
	}
	return archives, err
}

// DecodeExport lets the fuzzer do without files.
func DecodeExport(r io.Reader) (Export, error) { return decodeExport(r, 0) }

func TestAPathIsEscapedInTheDSN(t *testing.T) {
	for path, want := range map[string]string{
		"/a b/é?#%/x.db":       "file:///a%20b/%C3%A9%3F%23%25/x.db?mode=ro",
		"C:/Users/Zo/x.db":     "file:///C:/Users/Zo/x.db?mode=ro",
		"//server/share/x.db":  "file:////server/share/x.db?mode=ro",
		`/with\backslash/x.db`: "file:///with%5Cbackslash/x.db?mode=ro",
	} {
		if got := dsn(path, "mode=ro"); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestRescueKnowsEveryColumn(t *testing.T) {
	f, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	const read = "branch_steps 7, branches 5, campaigns 9, drafts 6, lines 5, packs 3, records 4, reports 3, settings 2, steps 6"
	got, err := value[string](f.store, `SELECT group_concat(name || ' ' || ncol, ', ' ORDER BY name) FROM pragma_table_list WHERE name NOT LIKE 'sqlite%'`)
	if err != nil || got != read {
		t.Errorf("the tables are now %s (%v); packages stored and rescue must learn the change, or a rescue will drop it", got, err)
	}
}

func TestCommitsAreFlushedPastAMacsDriveCache(t *testing.T) {
	s, err := connect(filepath.Join(t.TempDir(), databaseName), readWrite)
	if err != nil {
		t.Fatal(err)
	}
	defer s.db.Close()
	if on, err := value[bool](s, "PRAGMA fullfsync"); !on {
		t.Errorf("fullfsync is off: %v", err)
	}
}
