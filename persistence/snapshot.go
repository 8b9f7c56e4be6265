package persistence

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"rangerbook/persistence/safefile"
)

// Changes implements backup.Source. Settings do not count.
func (s *store) Changes() (int64, error) { return value[int64](s, selectChanges) }

const selectChanges = `SELECT coalesce(sum(revision), 0) FROM (SELECT revision FROM campaigns UNION ALL SELECT revision FROM drafts)`

// Snapshot implements backup.Source. A plain copy of an open database would miss its last commits.
func (s *store) Snapshot(path string) error {
	return s.use(func() error {
		if err := os.Truncate(path, 0); err != nil { // this may be the second try
			return err
		}
		if _, err := s.db.Exec(`VACUUM INTO ?`, path); err != nil {
			return err
		}
		return checkPages(path)
	})
}

// scratch is a file in a temporary folder.
type scratch struct{ path string }

func newScratch() (scratch, error) {
	dir, err := os.MkdirTemp("", "rangerbook-")
	return scratch{filepath.Join(dir, databaseName)}, explain(err)
}

func (s scratch) remove() { _ = os.RemoveAll(filepath.Dir(s.path)) } // the system clears it in the end

// upgradedCopy opens a copy of a database that must itself stay as it is.
func upgradedCopy(original string) (s *store, discard func(), err error) {
	file, err := newScratch()
	if err != nil {
		return nil, nil, err
	}
	if s, err = connect(file.path, unshared); err != nil {
		file.remove()
		return nil, nil, err
	}
	discard = func() {
		s.db.Close()
		file.remove()
	}
	err = safefile.Copy(original+logEnding, file.path+logEnding)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = safefile.Copy(original, file.path)
	}
	if err == nil {
		err = s.migrate(migrations)
	}
	if err != nil {
		discard()
	}
	return s, discard, explain(err)
}
