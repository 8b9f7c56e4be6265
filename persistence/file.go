package persistence

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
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
		return fmt.Errorf("%s could not be written: %w", path, explain(err))
	}
	return nil
}

func checkTarget(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil // nothing to protect, or writing will say what is wrong
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is a folder or a device; give a file's name", path)
	case isDatabaseName(filepath.Base(path)):
		return fmt.Errorf("%s holds your campaigns; choose another name", path)
	}
	return nil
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
