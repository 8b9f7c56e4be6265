package phone

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"rangerbook/core/ledger"
	"rangerbook/core/seat"
	"rangerbook/persistence/safefile"
)

// evening is how long an invitation stands after a phone was last heard from.
const evening = 6 * time.Hour

// ErrHosted refuses a second invitation to one campaign.
var ErrHosted = errors.New("another Rangerbook has invited phones to this campaign; end that first")

// invitation is what outlives a restart. It has a file of its own, which only
// its owner can read, so that no export or backup holds a secret.
type invitation struct {
	Secret    string         `json:"secret"`
	Addresses []string       `json:"addresses"`
	Attended  bool           `json:"attended"`
	Heard     time.Time      `json:"heard"`
	Joined    int            `json:"joined"`
	Guests    []guest        `json:"guests"`
	Removed   []string       `json:"removed"`
	Receipts  []seat.Receipt `json:"receipts"`
}

func (i invitation) lapsed(now time.Time) bool { return now.Sub(i.Heard).Abs() > evening }

func invitationFile(dir string, id ledger.ID) string {
	return filepath.Join(dir, "phones", fmt.Sprintf("invitation-%d.json", id))
}

// readInvitation gives the one that stands, or else a new one.
func readInvitation(o Options, id ledger.ID) invitation {
	fresh := invitation{Secret: rand.Text(), Heard: o.Now()}
	var kept invitation
	data, err := os.ReadFile(invitationFile(o.Dir, id))
	if err != nil || json.Unmarshal(data, &kept) != nil || len(kept.Secret) < len(fresh.Secret) || kept.lapsed(o.Now()) {
		return fresh
	}
	return kept
}

// Withdraw ends a campaign's invitation while nothing is listening for it.
func Withdraw(dir string, id ledger.ID) error {
	k, err := newKeeper(dir, id)
	if err != nil {
		return err
	}
	defer k.release()
	return k.forget()
}

// keeper writes the invitation's file, for one process at a time.
type keeper struct {
	path string
	lock *flock.Flock

	writing sync.Mutex
	done    bool
}

func newKeeper(dir string, id ledger.ID) (*keeper, error) {
	path := invitationFile(dir, id)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, notKept(err)
	}
	safefile.Sweep(filepath.Dir(path))
	k := &keeper{path: path, lock: flock.New(path + ".lock")}
	if locked, err := k.lock.TryLock(); err != nil {
		return nil, notKept(err)
	} else if !locked {
		return nil, ErrHosted
	}
	return k, nil
}

func notKept(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("the invitation cannot be written to the data folder (%w)", safefile.WithoutPath(err))
}

// save encodes once it has its turn, so that an older state never overwrites a newer.
func (k *keeper) save(encode func() ([]byte, error)) error {
	k.writing.Lock()
	defer k.writing.Unlock()
	if k.done {
		return nil
	}
	return notKept(safefile.Replace(k.path, func(file *os.File) error {
		data, err := encode()
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	}))
}

func (k *keeper) stop() {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.done = true
}

func (k *keeper) forget() error {
	k.stop()
	if err := os.Remove(k.path); !errors.Is(err, fs.ErrNotExist) {
		return notKept(err)
	}
	return nil
}

func (k *keeper) release() {
	k.stop()
	_ = k.lock.Unlock() // it goes with the process at the latest
}
