package persistence

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"

	"rangerbook/core/ledger"
	"rangerbook/core/photo"
	"rangerbook/core/sheet"
	"rangerbook/persistence/album"
	"rangerbook/persistence/backup"
)

// gatherPhotos reads those that an export names, and so none that has been withdrawn from it.
func gatherPhotos(text []byte, from ledger.Album) (map[sheet.Photo][]byte, error) {
	photos := map[sheet.Photo][]byte{}
	for _, name := range photo.NamedIn(text) {
		if file, err := from.Read(name); err == nil {
			photos[name] = file
		} else if !errors.Is(err, album.ErrMissing) {
			return nil, err
		}
	}
	return photos, nil
}

func (e Export) checkPhotos() error {
	return album.Each(maps.Keys(e.Photos), func(name sheet.Photo) error {
		if _, err := photo.Measure(e.Photos[name]); err != nil || photo.Name(e.Photos[name]) != name {
			return fmt.Errorf("%w: its photo %.40q is not as it was written", ErrExportDamaged, name)
		}
		return nil
	})
}

// keepPhotos comes before the step or the campaign that names them.
func (e Export) keepPhotos(in ledger.Album) error {
	return album.Each(maps.Keys(e.Photos), func(name sheet.Photo) error {
		_, err := in.Keep(e.Photos[name])
		return explain(err)
	})
}

// ReadWithPhotos is ReadExport for a file of many photos, which it stores as well. Any goroutine may call it.
func (f *Folder) ReadWithPhotos(path string) (Export, error) {
	export, err := ReadExport(path)
	if err == nil {
		err = export.keepPhotos(album.In(f.dir))
	}
	export.Photos = nil
	return export, err
}

// restorePhotos fetches a campaign's photos from beside a backup in the second folder.
func (f *Folder) restorePhotos(archive ledger.Archive, from backup.Backup) error {
	if from.Place == backup.InDataFolder {
		return nil
	}
	text, err := json.Marshal(archive)
	if err != nil {
		return err
	}
	return explain(album.In(f.dir).Take(album.In(filepath.Dir(from.Path)), photo.NamedIn(text)...))
}
