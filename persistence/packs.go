package persistence

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"rangerbook/core/pack"
	"rangerbook/persistence/safefile"
)

// PackExtension ends the name of a pack that is shared as one file.
const PackExtension = ".zip"

// IsPack reports whether a path is meant as a pack: a folder, a zip or a TOML file.
func IsPack(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || hasExtension(path, PackExtension) || hasExtension(path, ".toml")
}

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}

// ReadPack reads a pack from its zip, its folder, or a TOML file beside its pack.toml.
func ReadPack(path string) (pack.Files, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the pack cannot be read: %w", safefile.WithoutPath(err))
	case info.IsDir():
		return pack.Read(os.DirFS(filepath.Clean(path)))
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is neither a folder nor a zip file", filepath.Base(path))
	case hasExtension(path, ".toml"):
		return pack.Read(os.DirFS(filepath.Dir(path)))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("the pack cannot be read: %w", safefile.WithoutPath(err))
	}
	defer file.Close()
	return pack.Unzip(file, info.Size())
}

// WritePack saves a pack as a zip.
func WritePack(path string, files pack.Files) error {
	packed, err := files.Zip()
	if err != nil {
		return err
	}
	return WriteFile(path, func(w io.Writer) error {
		_, err := w.Write(packed)
		return err
	})
}
