// Package album keeps photos as files in a folder, each named by its digest. So
// one is stored once, whatever shows it. None is removed, for an undo may want it.
package album

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"rangerbook/core/photo"
	"rangerbook/core/sheet"
	"rangerbook/persistence/safefile"
)

// ErrMissing is for a photo that is not there, or is damaged.
var ErrMissing = errors.New("that photo is not in the data folder")

const ending = ".jpg"

// Album is a folder of photos. It may be used from any goroutine.
type Album struct{ dir string }

// In is the album of a data folder, or of a folder of its backups. It touches no file.
func In(parent string) Album { return Album{filepath.Join(parent, "photos")} }

func (a Album) path(name sheet.Photo) string { return filepath.Join(a.dir, string(name)+ending) }

// Keep stores what a photo.Picture has made, and refuses anything else.
func (a Album) Keep(file []byte) (sheet.Photo, error) {
	if _, err := photo.Measure(file); err != nil {
		return "", err
	}
	name := photo.Name(file)
	if _, err := a.Read(name); err == nil {
		return name, nil
	}
	// The folder above is never made: it may be that of a missing drive.
	err := os.Mkdir(a.dir, 0o700)
	if err == nil || errors.Is(err, fs.ErrExist) {
		err = safefile.Replace(a.path(name), func(to *os.File) error {
			_, err := to.Write(file)
			return err
		})
	}
	if err != nil {
		return "", fmt.Errorf("the photo could not be saved: %w", safefile.WithoutPath(err))
	}
	return name, nil
}

// Read gives a photo's JPEG. A damaged one is set aside, so that a sound copy can take its place.
func (a Album) Read(name sheet.Photo) ([]byte, error) {
	if !photo.IsName(name) {
		return nil, ErrMissing
	}
	file, err := os.ReadFile(a.path(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrMissing
	case err != nil:
		return nil, fmt.Errorf("the photo %s could not be read: %w", a.path(name), safefile.WithoutPath(err))
	case photo.Name(file) != name:
		_ = os.Rename(a.path(name), a.path(name)+".damaged") // or else it is found damaged again
		return nil, ErrMissing
	}
	return file, nil
}

// sizes lists the photos that are there.
func (a Album) sizes() map[sheet.Photo]int64 {
	files, _ := os.ReadDir(a.dir) // there is no folder until there is a photo
	sizes := map[sheet.Photo]int64{}
	for _, file := range files {
		name, named := strings.CutSuffix(file.Name(), ending)
		if info, err := file.Info(); err == nil && named {
			sizes[sheet.Photo(name)] = info.Size()
		}
	}
	return sizes
}

// Take copies some photos from another album, as far as that has them.
func (a Album) Take(from Album, names ...sheet.Photo) error {
	return Each(slices.Values(names), func(name sheet.Photo) error {
		if file, err := from.Read(name); err == nil {
			if _, err := a.Keep(file); !errors.Is(err, photo.ErrNotClean) {
				return err
			}
		}
		return nil
	})
}

// Each works on several photos at once, as each has its digest to take and the disk to wait for.
func Each(names iter.Seq[sheet.Photo], work func(sheet.Photo) error) error {
	const atOnce = 4
	var workers errgroup.Group
	workers.SetLimit(atOnce)
	for name := range names {
		workers.Go(func() error { return work(name) })
	}
	return workers.Wait()
}

// Share gives each of two albums whatever it lacks of the other's, or has cut short.
func (a Album) Share(with Album) error {
	safefile.Sweep(a.dir)
	safefile.Sweep(with.dir)
	mine, theirs := a.sizes(), with.sizes()
	return cmp.Or(a.Take(with, differing(theirs, mine)...), with.Take(a, differing(mine, theirs)...))
}

func differing(these, those map[sheet.Photo]int64) (names []sheet.Photo) {
	for name, size := range these {
		if those[name] != size {
			names = append(names, name)
		}
	}
	return names
}

// ReadPicture reads a player's own file, from anywhere.
func ReadPicture(path string) (photo.Picture, error) { return readWith(photo.Decode, path) }

// ReadThumbnail is a small copy of a player's file.
func ReadThumbnail(path string) (*image.RGBA, error) {
	picture, err := readWith(photo.Thumbnail, path)
	return picture.RGBA, err
}

func readWith(decode func(io.Reader) (photo.Picture, error), path string) (picture photo.Picture, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		picture, err = decode(file)
	}
	if err != nil {
		return picture, fmt.Errorf("“%s”: %w", filepath.Base(path), safefile.WithoutPath(err))
	}
	return picture, nil
}
