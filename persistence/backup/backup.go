// Package backup makes, lists and thins out copies of the database, in the data
// folder and in a second one.
package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Kind is why a backup is kept. It ends the file's name.
type Kind string

// Only Routine backups are ever removed.
const (
	Routine       Kind = ".db"
	BeforeUpgrade Kind = "-before-upgrade.db"
	BeforeDamage  Kind = "-before-damage.db"
)

// Place is where a backup lies.
type Place int

// The places.
const (
	InDataFolder Place = iota
	InSecondFolder
	FromElsewhere // in the second folder, and made by another data folder
)

// Backup is a copy of the whole database.
type Backup struct {
	Path  string
	Taken time.Time
	Kind  Kind
	Place Place
}

const stampLayout = "2006-01-02T150405.000Z"

// Stamp writes a time for a file's name.
func Stamp(t time.Time) string { return t.UTC().Format(stampLayout) }

// Stamped reads the time from a file's name, if that is a Stamp and ".db".
func Stamped(name string) (at time.Time, ok bool) {
	stamp, ok := strings.CutSuffix(name, string(Routine))
	at, err := time.Parse(stampLayout, stamp)
	return at, ok && err == nil
}

// Remarks says in a few words what sets a backup apart.
func (b Backup) Remarks() []string {
	kinds := map[Kind]string{BeforeUpgrade: "before an upgrade", BeforeDamage: "before the damage"}
	places := map[Place]string{InSecondFolder: "in the second folder", FromElsewhere: "from another data folder"}
	return slices.DeleteFunc([]string{kinds[b.Kind], places[b.Place]}, func(remark string) bool { return remark == "" })
}

func (b Backup) name() string { return filepath.Base(b.Path) }

func (b Backup) takenWith(other Backup) bool { return b.Taken.Equal(other.Taken) }

// KeepForGood marks a routine backup as one from before the damage.
func (b Backup) KeepForGood() error {
	if b.Kind != Routine {
		return nil
	}
	return os.Rename(b.Path, strings.TrimSuffix(b.Path, string(Routine))+string(BeforeDamage))
}

// list gives a folder's backups, the newest first. It passes over any other file.
func list(dir string, place Place) (backups []Backup, err error) {
	files, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range slices.Backward(files) {
		stamp := file.Name()[:min(len(stampLayout), len(file.Name()))]
		kind := Kind(file.Name()[len(stamp):])
		if taken, err := time.Parse(stampLayout, stamp); err == nil && slices.Contains([]Kind{Routine, BeforeUpgrade, BeforeDamage}, kind) {
			backups = append(backups, Backup{filepath.Join(dir, file.Name()), taken.Local(), kind, place})
		}
	}
	return backups, err
}
