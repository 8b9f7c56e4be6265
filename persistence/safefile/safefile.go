// Package safefile writes files so that a kill or a full disk leaves the old
// one or the new one, and never a part of either.
package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// unfinished begins the name of a file that is still being written.
const unfinished = ".unfinished-"

// Replace fills a new file, and gives it its name once it is safely on the disk.
func Replace(path string, fill func(*os.File) error) error {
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
	return rename(file.Name(), path)
}

// Copy replaces one file with the contents of another.
func Copy(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	return Replace(to, func(file *os.File) error {
		_, err := io.Copy(file, source)
		return err
	})
}

// Sweep removes from a folder what a process that was killed in Replace left there.
func Sweep(dir string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), unfinished) {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, file.Name())) // tried again next time
		}
	}
}

// WithoutPath drops from a system error the name of the file, which may be a temporary one.
func WithoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
