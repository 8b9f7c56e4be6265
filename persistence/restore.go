package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"rangerbook/core/ledger"
)

// Campaigns lists the campaigns that a backup holds.
func (b Backup) Campaigns() (campaigns []ledger.Summary, err error) {
	err = b.read(func(_ *store, held []ledger.Summary) error {
		campaigns = held
		return nil
	})
	return campaigns, err
}

// read works on a copy, which can be migrated while the backup stays as it is.
func (b Backup) read(work func(*store, []ledger.Summary) error) error {
	dir, err := os.MkdirTemp("", "rangerbook-")
	if err != nil {
		return explain(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, databaseName)
	if err := copyFile(b.Path, path); err != nil {
		return explain(err)
	}
	if err := copyFile(b.Path+"-wal", path+"-wal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return explain(err)
	}
	s, err := connect(path, readWrite)
	if err != nil {
		return err
	}
	defer s.db.Close()
	var campaigns []ledger.Summary
	if err = s.migrate(migrations); err == nil {
		campaigns, err = s.Campaigns()
	}
	if errors.Is(err, ErrDamaged) {
		return errDamagedBackup
	} else if err != nil {
		return err
	}
	return work(s, slices.DeleteFunc(campaigns, func(c ledger.Summary) bool { return c.Deleted }))
}

var errDamagedBackup = errors.New("that backup is damaged; try an older one")

func copyFile(from, to string) error {
	contents, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, contents, 0o600)
}

// Restore adds the named campaigns of a backup to the shelf, or all of them if
// none is named. It overwrites nothing: a name that is taken gets a number.
// One that cannot be read is reported and stops no other.
func (f *Folder) Restore(backup Backup, names ...string) (restored []*ledger.Ledger, err error) {
	err = backup.read(func(source *store, campaigns []ledger.Summary) error {
		campaigns, err := pick(campaigns, names)
		if err != nil {
			return fmt.Errorf("in that backup %w", err)
		}
		var failures []error
		for _, campaign := range campaigns {
			if l, err := f.copyFrom(source, campaign.ID); err != nil {
				failures = append(failures, fmt.Errorf("“%s” could not be restored: %w", campaign.Name, err))
			} else {
				restored = append(restored, l)
			}
		}
		return errors.Join(failures...)
	})
	if err == nil {
		err = f.DismissNotice()
	}
	return restored, err
}

func pick(campaigns []ledger.Summary, names []string) (picked []ledger.Summary, err error) {
	if len(names) == 0 {
		return campaigns, nil
	}
	for _, name := range names {
		campaign, err := ledger.Named(campaigns, name)
		if err != nil {
			return nil, err
		}
		picked = append(picked, campaign)
	}
	return picked, nil
}

func (f *Folder) copyFrom(source *store, id ledger.ID) (*ledger.Ledger, error) {
	archive, err := source.Archive(id)
	if errors.Is(err, ErrDamaged) {
		return nil, errDamagedBackup
	} else if err != nil {
		return nil, err
	}
	return f.Shelf.Add(archive)
}

// RestoreLatest puts the newest sound backup of a campaign in its place.
// The campaign that was there goes among the deleted.
func (f *Folder) RestoreLatest(id ledger.ID) (*ledger.Ledger, error) {
	head, err := f.store.Head(id)
	if err != nil {
		return nil, err
	}
	backups, err := f.Backups()
	if err != nil {
		return nil, err
	}
	for _, backup := range backups {
		if restored, _ := f.Restore(backup, head.Name); len(restored) > 0 {
			return f.supplant(head.Summary, restored[0].ID())
		}
	}
	return nil, fmt.Errorf("no backup holds a sound copy of “%s”", head.Name)
}

func (f *Folder) supplant(old ledger.Summary, id ledger.ID) (*ledger.Ledger, error) {
	if err := f.Shelf.Delete(old.ID); err != nil {
		return nil, err
	}
	if err := f.Shelf.Rename(id, old.Name); err != nil {
		return nil, err
	}
	return f.Shelf.Open(id)
}
