package pack

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of one pack.
const (
	MaxFiles     = 200
	MaxFileBytes = 128 << 10
	MaxFileLines = 4000
	MaxBytes     = 2 << 20

	// maxEntries stops the search of a folder that is plainly not a pack.
	maxEntries = 5000
)

// Files is a pack: the text of each TOML file, by its path from pack.toml.
type Files map[string]string

// Read gathers the pack whose pack.toml is at the root of fsys, or in the only
// folder there. It drops byte-order marks and carriage returns, so that they change no digest.
func Read(fsys fs.FS) (Files, error) {
	fsys, err := unwrapped(fsys)
	if err != nil {
		return nil, err
	}
	files, seen := Files{}, 0
	err = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && isLitter(name)
		switch seen++; {
		case err != nil:
			return err
		case seen > maxEntries:
			return fmt.Errorf("this folder holds more than %d files; give the pack a folder of its own", maxEntries)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		case !hasExtension(name, ".toml"):
			return misnamed(name)
		}
		if files[name], err = readText(fsys, name); err != nil {
			return Fault{File: name, Cause: err.Error()}
		}
		return files.WithinLimits()
	})
	if err != nil {
		return nil, err
	}
	return files, nil
}

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }

// isLitter reports a path that is hidden, or that a Mac adds to a zip.
func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || strings.EqualFold(part, "__MACOSX")
	})
}

// unwrapped goes down through the folders that zipping and unzipping put around a pack.
func unwrapped(fsys fs.FS) (fs.FS, error) {
	for dir := "."; ; {
		entries, err := fs.ReadDir(fsys, dir)
		if err != nil {
			return nil, fmt.Errorf("the pack's folder cannot be read: %w", cmp.Or(errors.Unwrap(err), err))
		}
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isLitter(e.Name()) })
		if err := oneManifest(entries); err == nil {
			return fs.Sub(fsys, dir)
		} else if !errors.Is(err, errNoManifest) {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && !hasExtension(e.Name(), ".toml") })
		if len(entries) != 1 || !entries[0].IsDir() {
			return nil, manifestAstray(fsys, dir, entries)
		}
		dir = path.Join(dir, entries[0].Name())
	}
}

// manifestAstray says where the packs are, in a folder that is not one itself.
func manifestAstray(fsys fs.FS, dir string, entries []fs.DirEntry) error {
	const mostNamed = 3
	var packs []string
	for _, entry := range entries[:min(len(entries), MaxFiles)] {
		if !entry.IsDir() {
			continue
		}
		if inner, _ := fs.ReadDir(fsys, path.Join(dir, entry.Name())); oneManifest(inner) == nil {
			packs = append(packs, entry.Name())
		}
	}
	switch len(packs) {
	case 0:
		return errNoManifest
	case 1:
		return fmt.Errorf("%s is in the folder %s, and there is more beside it; use that folder by itself", manifestName, packs[0])
	}
	return fmt.Errorf("this holds %d packs, such as %s; take them one at a time", len(packs), strings.Join(packs[:min(len(packs), mostNamed)], ", "))
}

func oneManifest(entries []fs.DirEntry) error {
	var found []string
	missing := errNoManifest
	for _, entry := range entries {
		if name := entry.Name(); isManifest(name) {
			found = append(found, name)
		} else if strings.HasPrefix(strings.ToLower(name), "pack.") {
			missing = cmp.Or(misnamed(name), missing)
		}
	}
	switch len(found) {
	case 0:
		return missing
	case 1:
		return nil
	}
	return Fault{File: found[0], Cause: "the pack has " + found[1] + " too; keep one of them"}
}

// nearMiss matches the ending that an editor or a slip of the finger gives a
// TOML file. It leaves alone the backups that editors make, such as items.toml.bak.
var nearMiss = regexp.MustCompile(`(?i)\.(toml[. ]+(txt|text|rtf|docx?|odt)?|tml|tom|tolm|tmol|otml)$`)

// misnamed refuses a file that was plainly meant to be part of the pack.
func misnamed(name string) error {
	if !nearMiss.MatchString(name) {
		return nil
	}
	return Fault{File: name, Cause: "this file would not be read; save it as plain text called " + path.Base(nearMiss.ReplaceAllString(name, ".toml"))}
}

func readText(fsys fs.FS, name string) (string, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil || !info.Mode().IsRegular() {
		return "", errors.New("it is not an ordinary file")
	}
	file, err := fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, min(max(info.Size(), 0), MaxFileBytes)+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, MaxFileBytes+1)); err != nil {
		return "", fmt.Errorf("it is damaged, or cannot be read: %w", err)
	}
	if data.Len() > MaxFileBytes {
		return "", errFileTooBig
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), data.String())
	return strings.ReplaceAll(text, "\r\n", "\n"), err
}

var errFileTooBig = fmt.Errorf("a file can be %d kB and %d lines at most", MaxFileBytes>>10, MaxFileLines)

// WithinLimits refuses a pack that is too large.
func (f Files) WithinLimits() error {
	if len(f) > MaxFiles {
		return fmt.Errorf("a pack can have %d files at most", MaxFiles)
	}
	total := 0
	for name, text := range f {
		if len(text) > MaxFileBytes || strings.Count(text, "\n") > MaxFileLines {
			return Fault{File: name, Cause: errFileTooBig.Error()}
		}
		total += len(text)
	}
	if total > MaxBytes {
		return fmt.Errorf("a pack can be %d MB at most", MaxBytes>>20)
	}
	return nil
}

// Digest names a pack by its content.
func (f Files) Digest() string {
	hash := sha256.New()
	for _, name := range f.names() {
		fmt.Fprintf(hash, "%q%q", name, f[name])
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

func (f Files) names() []string { return slices.Sorted(maps.Keys(f)) }
