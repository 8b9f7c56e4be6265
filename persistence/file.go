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

	"rangerbook/persistence/safefile"
)

// WriteFile writes beside the target and renames, so that a failure leaves an
// older file as it was. It never replaces a database.
func WriteFile(path string, write func(io.Writer) error) error {
	if err := checkTarget(path); err != nil {
		return err
	}
	err := safefile.Replace(path, func(file *os.File) error {
		buffer := bufio.NewWriter(file)
		if err := write(buffer); err != nil {
			return err
		}
		return errors.Join(buffer.Flush(), file.Chmod(0o644))
	})
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the folder %s does not exist", filepath.Dir(path))
	} else if err != nil {
		return fmt.Errorf("%s could not be written: %w", path, explain(safefile.WithoutPath(err)))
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
