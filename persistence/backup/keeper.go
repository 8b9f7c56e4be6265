package backup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"rangerbook/persistence/safefile"
)

// Source is the database that is backed up.
type Source interface {
	// Changes rises with every change to any campaign or draft.
	Changes() (int64, error)
	// Snapshot writes a sound copy into an empty file, or fails.
	Snapshot(path string) error
}

// Keeper looks after one data folder's backups. It may be used from any goroutine.
type Keeper struct {
	Second Second

	dir     string
	receipt string // a file that names the last backup, and counts the changes in it
	source  Source
	now     func() time.Time
	making  sync.Mutex
}

// NewKeeper touches no file.
func NewKeeper(dataDir string, source Source, now func() time.Time) *Keeper {
	return &Keeper{
		Second: Second{choice: filepath.Join(dataDir, "second-backup-folder")},
		dir:    filepath.Join(dataDir, "backups"), receipt: filepath.Join(dataDir, "last-backup"), source: source, now: now,
	}
}

// Local lists the backups in the data folder, the newest first.
func (k *Keeper) Local() ([]Backup, error) { return list(k.dir, InDataFolder) }

// List adds to Local what only the second folder has, if that is there. The one
// last made comes first, whatever the clock said, and other data folders' come last.
func (k *Keeper) List() ([]Backup, error) {
	local, err := k.Local()
	all := slices.Clone(local)
	for _, backup := range k.Second.list() {
		if backup.Place == FromElsewhere || !slices.ContainsFunc(local, backup.takenWith) {
			all = append(all, backup)
		}
	}
	last, _ := k.last()
	rank := func(b Backup) int {
		switch {
		case b.Place == FromElsewhere:
			return 2
		case Stamp(b.Taken) != last:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(all, func(a, b Backup) int { return b.Taken.Compare(a.Taken) })
	slices.SortStableFunc(all, func(a, b Backup) int { return rank(a) - rank(b) })
	return all, err
}

// last reads the receipt. Without one, a backup is owed.
func (k *Keeper) last() (stamp string, changes int64) {
	receipt, _ := os.ReadFile(k.receipt)
	_, _ = fmt.Sscan(string(receipt), &stamp, &changes)
	return stamp, changes
}

// Holds reports that the last backup is there, and has every change up to a count of them.
func (k *Keeper) Holds(changes int64) bool {
	stamp, held := k.last()
	_, err := os.Stat(filepath.Join(k.dir, stamp+string(Routine)))
	return changes == 0 || held == changes && err == nil
}

// MakeIfOwed makes a backup unless the last holds every change, whichever process made them.
func (k *Keeper) MakeIfOwed() error {
	k.making.Lock()
	defer k.making.Unlock()
	changes, err := k.source.Changes()
	if err != nil || k.Holds(changes) {
		return err
	}
	made, err := k.AddLatest(changes, k.source.Snapshot)
	if err != nil {
		return err
	}
	backups, err := k.Local()
	thin(backups, made, func(Backup) bool { return false })
	safefile.Sweep(k.dir)
	return err
}

// AddLatest adds a routine backup, and records that it holds so many changes.
func (k *Keeper) AddLatest(changes int64, write func(path string) error) (Backup, error) {
	made, err := k.Add(Routine, k.now(), write)
	if err == nil {
		_ = os.WriteFile(k.receipt, fmt.Appendln(nil, Stamp(made.Taken), changes), 0o600) // at worst one backup too many is made
	}
	return made, err
}

// Make makes a backup now.
func (k *Keeper) Make(kind Kind) (Backup, error) {
	return k.Add(kind, k.now(), k.source.Snapshot)
}

// Add shelves as a backup the database that write puts in an empty file.
func (k *Keeper) Add(kind Kind, taken time.Time, write func(path string) error) (Backup, error) {
	made := Backup{Taken: taken.Truncate(time.Millisecond), Kind: kind}
	made.Path = filepath.Join(k.dir, Stamp(made.Taken)+string(kind))
	if err := os.MkdirAll(k.dir, 0o700); err != nil {
		return made, err
	}
	return made, safefile.Replace(made.Path, func(file *os.File) error { return write(file.Name()) })
}

// KeepAllForGood marks every backup so far as one from before the damage.
func (k *Keeper) KeepAllForGood() error {
	backups, err := k.Local()
	for _, backup := range backups {
		err = errors.Join(err, backup.KeepForGood())
	}
	k.Second.keepAllForGood()
	return err
}

// CatchUp brings the second folder up to date, if one is chosen. Its error is only for telling.
func (k *Keeper) CatchUp() error {
	if k.Second.Path() == "" {
		return nil
	}
	local, err := k.Local()
	if err != nil {
		return err
	}
	last, _ := k.last()
	return k.Second.mirror(local, last)
}

// Watch keeps the backups up to date, and does a chore every few seconds, until it is stopped.
// Failures wait for the caller's own MakeIfOwed and CatchUp at the end, which report any that last.
func (k *Keeper) Watch(chore func() error) (stop func()) {
	const (
		settled     = 10 * time.Second // soon, for the sake of a run that was killed
		backUpEvery = 15 * time.Minute
		lookEvery   = time.Minute
	)
	stopped := make(chan struct{})
	repeat := func(every time.Duration, work func() error) {
		for wait := settled; ; wait = every {
			select {
			case <-stopped:
				return
			case <-time.After(wait):
				_ = work()
			}
		}
	}
	go repeat(backUpEvery, k.MakeIfOwed)
	go repeat(lookEvery, k.CatchUp)
	go repeat(settled, chore)
	return func() { close(stopped) }
}
