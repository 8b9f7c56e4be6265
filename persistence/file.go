package persistence

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// WriteFile writes beside the target and renames, so that a failure leaves an
// older file as it was. It never replaces a database.
func WriteFile(path string, write func(io.Writer) error) error {
	if err := checkTarget(path); err != nil {
		return err
	}
	err := replace(path, func(file *os.File) error {
		buffer := bufio.NewWriter(file)
		if err := write(buffer); err != nil {
			return err
		}
		return errors.Join(buffer.Flush(), file.Chmod(0o644))
	})
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	} else if err != nil {
		return fmt.Errorf("%s could not be written: %w", path, explain(withoutPath(err)))
	}
	return nil
}

// databaseFile matches the database, its backups and the files that SQLite keeps
// beside them. One of those that does not exist yet is no safer to write: SQLite
// would take it for its own.
var databaseFile = regexp.MustCompile(`(?i)\.db(-wal|-shm|-journal)?$`)

func checkTarget(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is a folder or a device; give a file's name", path)
	}
	if databaseFile.MatchString(path) {
		return fmt.Errorf("%s is named like a file that holds your campaigns; choose another ending", path)
	}
	return nil
}

// withoutPath drops from a system error the name of the file, which may be a temporary one.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

// unfinished begins the name of a file that is still being written.
const unfinished = ".unfinished-"

// replace fills a new file, and gives it its name once it is safely on the disk.
func replace(path string, fill func(*os.File) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), unfinished)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
