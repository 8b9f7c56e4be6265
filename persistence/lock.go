package persistence

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// lock is shared by every process that has the data folder open, and held alone
// by one that may rescue. The system lets go of it when a process dies.
//
// Where there can be no lock, as in a read-only folder, each process counts as
// alone: it could not write a rescue there, and must still be let in to read.
type lock struct{ file *flock.Flock }

func newLock(dir string) lock {
	return lock{flock.New(filepath.Join(dir, "rangerbook.lock"), flock.SetPermissions(0o644))}
}

// alone does some work with the folder to itself, unless another process is there.
// Windows cannot turn one kind of lock into the other, so none is held afterwards.
func (l lock) alone(work func()) (done bool) {
	if !l.seize() {
		return false
	}
	defer l.release()
	work()
	return true
}

// seize gives up any share, and takes the folder for this process unless another is there.
func (l lock) seize() bool {
	l.release()
	locked, err := l.file.TryLock()
	return locked || err != nil
}

// share waits for any process that has the folder to itself.
func (l lock) share() error {
	patience, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	if _, err := l.file.TryRLockContext(patience, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return ErrBusy
	}
	return nil
}

func (l lock) release() { _ = l.file.Unlock() } // it goes with the process at the latest
