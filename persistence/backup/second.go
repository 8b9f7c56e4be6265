package backup

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"rangerbook/persistence/album"
	"rangerbook/persistence/safefile"
)

// common is the folder that Choose makes, with one inside it for each data
// folder. Nothing else makes it, so an empty mount point is seen to be empty.
const common = "Rangerbook backups"

// How long a folder that does not answer, such as one on a network, is waited for.
const (
	answerWithin = 2 * time.Second
	copyWithin   = 30 * time.Second
)

// Second is the second backup folder, such as a USB stick.
type Second struct {
	// choice is a file with a random token and the folder's path. It is not a
	// setting, because it is needed most when the database is gone.
	choice  string
	copying sync.Mutex
}

func (s *Second) read() (token, path string) {
	choice, _ := os.ReadFile(s.choice) // without it nothing is chosen
	token, path, _ = strings.Cut(string(choice), "\n")
	return token, path
}

func (s *Second) write(path string) error {
	token, _ := s.read()
	return safefile.Replace(s.choice, func(file *os.File) error {
		_, err := file.WriteString(cmp.Or(token, rand.Text()) + "\n" + path)
		return err
	})
}

// Path is the folder that was chosen, or "".
func (s *Second) Path() string {
	_, path := s.read()
	return path
}

// own is where this data folder's backups go. A copy of the data folder, in
// another place or on another computer, gets another.
func (s *Second) own() string {
	token, path := s.read()
	computer, _ := os.Hostname()
	sum := sha256.Sum256([]byte(token + computer + s.choice))
	return filepath.Join(path, common, fmt.Sprintf("%x", sum[:5]))
}

// Choose takes a folder that exists, or one that an earlier Choose made inside it.
func (s *Second) Choose(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	for _, inside := range []string{path, filepath.Dir(path)} {
		if filepath.Base(inside) == common {
			path = filepath.Dir(inside)
		}
	}
	if relative, err := filepath.Rel(filepath.Dir(s.choice), path); err == nil && filepath.IsLocal(relative) {
		return errors.New("the second backup folder must be outside the data folder")
	}
	err = within(answerWithin, func() error {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			return errors.New("there is no such folder")
		}
		return makeDir(filepath.Join(path, common))
	})
	if err != nil {
		return fmt.Errorf("%s cannot take backups: %w", path, safefile.WithoutPath(err))
	}
	return s.write(path)
}

// Forget stops the copying, and leaves the copies where they are.
func (s *Second) Forget() error { return s.write("") }

// Absent says that the chosen folder cannot be reached, and is otherwise nil.
func (s *Second) Absent() error {
	path := s.Path()
	look := func() error {
		_, err := os.Stat(filepath.Join(path, common))
		return err
	}
	if path == "" || within(answerWithin, look) == nil {
		return nil
	}
	return fmt.Errorf("the second backup folder, %s, is not there; it will catch up when it is back", path)
}

// list gives every data folder's backups, or none if the folder is away.
func (s *Second) list() []Backup {
	if s.Path() == "" {
		return nil
	}
	var all []Backup
	own := s.own()
	err := within(answerWithin, func() error {
		dirs, err := os.ReadDir(filepath.Dir(own))
		for _, entry := range dirs {
			dir, place := filepath.Join(filepath.Dir(own), entry.Name()), FromElsewhere
			if dir == own {
				place = InSecondFolder
			}
			backups, _ := list(dir, place) // a stray file hides nothing
			all = append(all, backups...)
		}
		return err
	})
	if err != nil {
		return nil
	}
	return all
}

func (s *Second) keepAllForGood() {
	for _, backup := range s.list() {
		if backup.Place == InSecondFolder {
			_ = backup.KeepForGood() // mirror tries again
		}
	}
}

// mirror copies over what is missing. last is the stamp of the backup last made.
func (s *Second) mirror(local []Backup, last string) error {
	if err := s.Absent(); err != nil || len(local) == 0 {
		return err
	}
	err := within(copyWithin, func() error {
		if !s.copying.TryLock() {
			return errors.New("an earlier copy is still being written")
		}
		defer s.copying.Unlock()
		if err := mirror(local, last, s.own()); err != nil {
			return err
		}
		// One copy serves every backup, and mends the data folder's if that is lost.
		return album.In(filepath.Dir(s.choice)).Share(album.In(s.own()))
	})
	if err != nil {
		return fmt.Errorf("the second backup folder, %s, is not up to date: %w", s.Path(), safefile.WithoutPath(err))
	}
	return nil
}

func mirror(local []Backup, last, dir string) error {
	if err := makeDir(dir); err != nil {
		return err
	}
	safefile.Sweep(dir)
	if err := catchUpOnDamage(local, dir); err != nil {
		return err
	}
	copied := false
	for _, backup := range local {
		to := filepath.Join(dir, backup.name())
		if size(to) == size(backup.Path) || !backup.Sound() {
			continue
		}
		if err := safefile.Copy(backup.Path, to); err != nil {
			return err
		}
		copied = true
	}
	there, err := list(dir, InSecondFolder)
	if latest := slices.IndexFunc(there, func(b Backup) bool { return Stamp(b.Taken) == last }); copied && latest >= 0 {
		thin(there, there[latest], func(b Backup) bool { return slices.ContainsFunc(local, b.takenWith) })
	}
	return err
}

// catchUpOnDamage keeps for good the backups from before any damage that came while the folder was away.
func catchUpOnDamage(local []Backup, dir string) error {
	if !slices.ContainsFunc(local, func(b Backup) bool { return b.Kind == BeforeDamage }) {
		return nil
	}
	there, err := list(dir, InSecondFolder)
	for _, backup := range there {
		// The oldest routine backup is the first since the damage, and is never thinned.
		since := slices.ContainsFunc(local, func(b Backup) bool { return b.Kind == Routine && !b.Taken.After(backup.Taken) })
		if !since {
			err = errors.Join(err, backup.KeepForGood())
		}
	}
	return err
}

// makeDir never makes the folders above, which may be those of a missing drive.
func makeDir(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil
	}
	return os.Mkdir(path, fs.ModePerm)
}

// size is -1 for a file that is not there.
func size(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return -1
	}
	return info.Size()
}

// within gives up waiting for work, which goes on by itself.
func within(limit time.Duration, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-time.After(limit):
		return errors.New("it does not answer")
	}
}
