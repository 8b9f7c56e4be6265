package persistence

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"rangerbook/core/ledger"
	"rangerbook/persistence/backup"
	"rangerbook/persistence/rescue"
	"rangerbook/persistence/stored"
)

// Restore adds a backup's copy of a campaign to the shelf. It overwrites
// nothing: a name that is taken gets a number.
func (f *Folder) Restore(c backup.Copy) (*ledger.Ledger, error) {
	archive, err := f.Fetch(c)
	if err != nil {
		return nil, err
	}
	return f.RestoreFetched(archive)
}

// Fetch is the slow half of Restore, which reads a copy and stores its photos. Any goroutine may call it.
func (f *Folder) Fetch(c backup.Copy) (ledger.Archive, error) {
	archive, err := readCopy(c)
	if errors.Is(err, ErrDamaged) {
		err = backup.ErrDamaged
	}
	if err == nil {
		err = f.restorePhotos(archive, c.Backup)
	}
	if err != nil {
		return archive, notRestored(c.Name, err)
	}
	return archive, nil
}

// RestoreFetched is the other half.
func (f *Folder) RestoreFetched(archive ledger.Archive) (*ledger.Ledger, error) {
	restored, err := f.Shelf.Add(archive)
	if err != nil {
		return nil, notRestored(archive.Name, err)
	}
	return restored, f.DismissNotice()
}

func notRestored(name string, cause error) error {
	return fmt.Errorf("“%s” could not be restored: %w", name, cause)
}

func readCopy(c backup.Copy) (ledger.Archive, error) {
	source, discard, err := upgradedCopy(c.Backup.Path)
	if err != nil {
		return ledger.Archive{}, err
	}
	defer discard()
	return source.Archive(c.ID)
}

// CopiesOf finds the backups of the campaign that has a name now, or else of one that once had it.
func (f *Folder) CopiesOf(name string) (backup.Series, error) {
	backups, err := f.Backups.List()
	if err != nil {
		return nil, err
	}
	all := backup.ByCampaign(backups)
	for _, list := range []func() ([]ledger.Summary, error){f.Shelf.Campaigns, f.Shelf.Deleted} {
		campaigns, _ := list() // the backups' own names may still do
		if found, err := ledger.Named(campaigns, name); err == nil {
			if series := f.among(all, found.ID); series != nil {
				return series, nil
			}
		}
	}
	if series := backup.Named(all, name); series != nil {
		return series, nil
	}
	return nil, fmt.Errorf("no backup holds a sound copy of “%s”", name)
}

// among picks out the copies of a campaign on the shelf, if there are any.
func (f *Folder) among(all []backup.Series, id ledger.ID) backup.Series {
	head, err := f.store.Head(id)
	if err != nil {
		return nil
	}
	return backup.Of(all, stored.Campaign{Summary: head.Summary, State: head.State})
}

// Rebuild replaces a campaign that will not open with one made from its backups
// and the steps played since. The one that was there goes among the deleted.
func (f *Folder) Rebuild(id ledger.ID) (*ledger.Ledger, error) {
	head, err := f.store.Head(id)
	if err != nil {
		return nil, err
	}
	rebuilt, err := f.rebuilt(id)
	if err != nil {
		if rebuilt, err = f.bestThatOpens(head.Name); err != nil {
			return nil, err
		}
	}
	if err := f.Shelf.Delete(id); err != nil {
		return nil, err
	}
	if err := f.Shelf.Rename(rebuilt.ID(), head.Name); err != nil {
		return nil, err
	}
	return f.Shelf.Open(rebuilt.ID())
}

func (f *Folder) rebuilt(id ledger.ID) (*ledger.Ledger, error) {
	file, err := newScratch()
	if err != nil {
		return nil, err
	}
	defer file.remove()
	if err := errors.Join(os.WriteFile(file.path, nil, 0o600), f.store.Snapshot(file.path)); err != nil {
		return nil, err
	}
	backups, _ := f.Backups.List() // its own steps may be enough
	result, err := rescue.From(file.path, backups)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(result.Campaigns, func(c rescue.Campaign) bool { return c.ID == id })
	if at < 0 {
		return nil, ledger.ErrMissing
	}
	return f.Shelf.Add(result.Campaigns[at].Archive)
}

// bestThatOpens is for a state that reads well and still makes no sense to the rules.
func (f *Folder) bestThatOpens(name string) (restored *ledger.Ledger, err error) {
	series, err := f.CopiesOf(name)
	for _, c := range series {
		if restored, err = f.Restore(c); err == nil {
			break
		}
	}
	return restored, err
}
