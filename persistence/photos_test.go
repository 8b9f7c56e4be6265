package persistence_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/photo"
	"rangerbook/core/photo/phototest"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
	"rangerbook/persistence"
	. "rangerbook/persistence/shelftest"
)

func keepPhoto(t *testing.T, l *ledger.Ledger, seed int) sheet.Photo {
	return Must(l.Album().Keep(phototest.Portrait(t, seed)))
}

func leader(l *ledger.Ledger) sheet.Figure { return *l.View().Bands()[0].Leader }

// photographed is the sample, in which the ranger has photo 2 in place of 1, rats have 3, game 1 has 4, and 5 is undone.
func photographed(t *testing.T, folder *persistence.Folder) (l *ledger.Ledger, photos [6]sheet.Photo) {
	l = Must(folder.AddSample())
	for seed := 1; seed < len(photos); seed++ {
		photos[seed] = keepPhoto(t, l, seed)
	}
	ranger := leader(l).Name
	Do(t, l, campaign.SetPhoto{Figure: ranger, Photo: photos[1]}, campaign.SetPhoto{Figure: ranger, Photo: photos[2]},
		campaign.SetPhoto{Kind: "Giant Rat", Photo: photos[3]}, campaign.AddTablePhoto{Game: 1, Photo: photos[4]}, campaign.AddTablePhoto{Photo: photos[5]})
	Must(l.Undo())
	return l, photos
}

func hasPhotos(t *testing.T, l *ledger.Ledger, all [6]sheet.Photo, want ...int) {
	t.Helper()
	for seed := 1; seed < len(all); seed++ {
		if _, err := l.Photo(all[seed]); (err == nil) != slices.Contains(want, seed) {
			t.Errorf("photo %d: %v, and those wanted are %v", seed, err, want)
		}
	}
}

func photoFiles(dir string) (paths []string) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(path, ".jpg") {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func TestAnExportCarriesThePhotosInUseAndNoMetadata(t *testing.T) {
	l, photos := photographed(t, Folder(t))
	path := filepath.Join(t.TempDir(), "sent.rangerbook")
	for name, c := range map[string]struct {
		write func() error
		want  []int
	}{
		"as it stands": {func() error { return persistence.ExportCampaign(path, l, false) }, []int{2, 3, 4}},
		"history":      {func() error { return persistence.ExportCampaign(path, l, true) }, []int{1, 2, 3, 4, 5}},
		"no photos":    {func() error { return persistence.ExportWithoutPhotos(path, l, true) }, nil},
		"one ranger":   {func() error { return persistence.ExportRanger(path, l, leader(l).ID) }, []int{2}},
	} {
		t.Run(name, func(t *testing.T) {
			OK(t, c.write())
			export := Must(persistence.ReadExport(path))
			for _, file := range export.Photos {
				for _, mark := range []string{phototest.Secret, "Exif", "xmpmeta"} {
					Same(t, "a photo holds "+mark, bytes.Contains(file, []byte(mark)), false)
				}
			}
			Same(t, "the text holds the place", bytes.Contains(Must(os.ReadFile(path)), []byte(phototest.Secret)), false)
			arrived := Must(Folder(t).Import(export, nil))
			hasPhotos(t, arrived, photos, c.want...)
			Same(t, "the ranger's photo", leader(arrived).Portrait.Photo, photos[2])
		})
	}
}

func TestAPhotoWithMetadataIsNeverStored(t *testing.T) {
	l, photos := photographed(t, Folder(t))
	camera := phototest.Camera(phototest.Scene(64, 64, 1), 1)
	_, err := l.Album().Keep(camera)
	Same(t, "kept as it came", errors.Is(err, photo.ErrNotClean), true)
	_, err = l.Do(campaign.SetPhoto{Figure: leader(l).ID, Photo: "../rangerbook.db"})
	Refused(t, err, "not in the data folder")

	path := filepath.Join(t.TempDir(), "sent.rangerbook")
	OK(t, persistence.ExportCampaign(path, l, false))
	encoded := base64.StdEncoding.EncodeToString
	edited := strings.NewReplacer(encoded(Must(l.Photo(photos[2]))), encoded(camera), string(photos[2]), string(photo.Name(camera))).Replace(string(Must(os.ReadFile(path))))
	OK(t, os.WriteFile(path, []byte(edited), 0o600))
	_, err = persistence.ReadExport(path)
	Refused(t, err, "is not as it was written")
}

func TestAPhotoTakenOnAVisitComesHome(t *testing.T) {
	home, photos := photographed(t, Folder(t))
	path := filepath.Join(t.TempDir(), "ranger.rangerbook")
	OK(t, persistence.ExportRanger(path, home, leader(home).ID))
	away := Must(Folder(t).Import(Must(persistence.ReadExport(path)), nil))
	friend, taken := away.View().Bands()[0].Followers[0].Name, keepPhoto(t, away, 9)
	Do(t, away, campaign.SetPhoto{Figure: friend, Photo: taken})
	Do(t, home, campaign.SetPhoto{Figure: leader(home).ID, Photo: photos[1]})
	OK(t, persistence.ExportRanger(path, away, leader(away).ID))
	Must(Must(persistence.ReadExport(path)).Welcome(home, transfer.Arrive{}))
	Same(t, "the companion's", home.View().Bands()[0].Followers[0].Portrait.Photo, taken)
	Same(t, "the ranger's, changed at home", leader(home).Portrait.Photo, photos[1])
	Must(home.Photo(taken))
}

func TestPhotosAreBackedUpOnceAndComeBack(t *testing.T) {
	dir, stick := t.TempDir(), t.TempDir()
	folder := Open(t, dir)
	l, photos := photographed(t, folder)
	OK(t, folder.Backups.Second.Choose(stick))
	for range 3 {
		Do(t, l, campaign.Note{Text: "More."})
		OK(t, folder.UpdateSecond())
	}
	Same(t, "files at home", len(photoFiles(dir)), 5)
	Same(t, "files on the stick", len(photoFiles(stick)), 5)

	// One is lost, one is cut short, and one rots.
	files := photoFiles(dir)
	OK(t, errors.Join(os.Remove(files[0]), os.Truncate(files[1], 100), os.WriteFile(files[2], make([]byte, len(Must(os.ReadFile(files[2])))), 0o600)))
	_, err := l.Photo(sheet.Photo(strings.TrimSuffix(filepath.Base(files[2]), ".jpg")))
	Refused(t, err, "not in the data folder")
	OK(t, folder.UpdateSecond())
	hasPhotos(t, l, photos, 1, 2, 3, 4, 5)

	elsewhere := Folder(t)
	OK(t, elsewhere.Backups.Second.Choose(stick))
	restored := Must(elsewhere.Restore(Must(elsewhere.CopiesOf(l.Name()))[0]))
	hasPhotos(t, restored, photos, 1, 2, 3, 4, 5)

	OK(t, errors.Join(folder.Close(), os.WriteFile(filepath.Join(dir, "rangerbook.db"), bytes.Repeat([]byte("rot."), 4096), 0o600)))
	rescued := Reopen(t, dir, l.Name())
	Same(t, "the rescued ranger's photo", leader(rescued).Portrait.Photo, photos[2])
	hasPhotos(t, rescued, photos, 1, 2, 3, 4, 5)
}
