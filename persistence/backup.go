package persistence

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"rangerbook/persistence/safefile"
)

const (
	keepLatest = 5
	keepDays   = 10 // the last backup of each of this many days of play

	stampLayout = "2006-01-02T150405.000Z"

	// A backup's name is its time and one of these endings.
	routine       = ".db"
	beforeUpgrade = "-before-upgrade.db"
)

// Backup is a copy of the whole database.
type Backup struct {
	Path          string
	Taken         time.Time
	BeforeUpgrade bool // kept for good
}

func (f *Folder) backupDir() string { return filepath.Join(f.dir, "backups") }

func stamp() string { return time.Now().UTC().Format(stampLayout) }

// Backups lists the backups, the newest first.
func (f *Folder) Backups() ([]Backup, error) {
	files, err := os.ReadDir(f.backupDir())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var backups []Backup
	for _, file := range slices.Backward(files) {
		name, upgrade := strings.CutSuffix(file.Name(), beforeUpgrade)
		if taken, err := time.Parse(stampLayout, strings.TrimSuffix(name, routine)); err == nil {
			backups = append(backups, Backup{filepath.Join(f.backupDir(), file.Name()), taken.Local(), upgrade})
		}
	}
	return backups, err
}

func (f *Folder) backUp(ending string) error {
	err := os.MkdirAll(f.backupDir(), 0o700)
	if err == nil {
		// A plain copy of an open database would miss its last commits.
		err = safefile.Replace(filepath.Join(f.backupDir(), stamp()+ending), func(file *os.File) error {
			_, err := f.store.db.Exec(`VACUUM INTO ?`, file.Name())
			return err
		})
	}
	if err != nil {
		if isDamage(err) {
			f.markSuspect()
		}
		return fmt.Errorf("every step is saved, but no backup could be made: %w", err)
	}
	return f.rotate()
}

func (f *Folder) rotate() error {
	backups, err := f.Backups()
	for _, backup := range expired(backups) {
		_ = os.Remove(backup.Path) // tried again after the next backup
	}
	safefile.Sweep(f.backupDir())
	return err
}

// expired takes backups newest first.
func expired(backups []Backup) (old []Backup) {
	days := map[string]bool{}
	for i, backup := range slices.DeleteFunc(slices.Clone(backups), func(b Backup) bool { return b.BeforeUpgrade }) {
		day := backup.Taken.Format(time.DateOnly)
		if i >= keepLatest && (days[day] || len(days) >= keepDays) {
			old = append(old, backup)
		}
		days[day] = true
	}
	return old
}
