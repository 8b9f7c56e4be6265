package files_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"rangerbook/core/photo"
	"rangerbook/core/photo/phototest"
	"rangerbook/persistence/album"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/files"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen/screentest"
)

type blank struct{}

func (blank) Content() fyne.CanvasObject { return paint.Column() }
func (blank) Refresh()                   {}

// sitting is a player with a folder of files, each a minute newer than the last.
type sitting struct {
	*screentest.Player
	host        *screentest.Host
	dir, chosen string
}

func sit(t *testing.T, content []byte, names ...string) *sitting {
	host := screentest.NewHost(t, shelftest.Rangers(t))
	s := &sitting{Player: host.Show(blank{}), host: host, dir: t.TempDir()}
	for i, name := range names {
		path, when := filepath.Join(s.dir, name), time.Unix(1.7e9+60*int64(i), 0)
		shelftest.OK(t, os.MkdirAll(filepath.Dir(path), 0o700))
		shelftest.OK(t, os.WriteFile(path, content, 0o600))
		shelftest.OK(t, os.Chtimes(path, when, when))
	}
	return s
}

func (s *sitting) choose(wanted files.Wanted, from string) {
	files.Choose(s.host, wanted, from, func(path string) { s.chosen = path })
}

var export = files.Wanted{Title: "Choose a file", Extensions: []string{".rangerbook"}}

func TestOnlyFoldersAndWantedFilesAreOfferedNewestFirst(t *testing.T) {
	s := sit(t, nil, "old.rangerbook", "NEW.RANGERBOOK", "notes.txt", ".hidden.rangerbook", "Zoë/Mira.rangerbook")
	s.choose(export, s.dir)
	s.SeesNo("notes.txt", ".hidden")
	if order := []int{s.Find("Zoë", 0), s.Find("NEW.RANGERBOOK", 0), s.Find("old.rangerbook", 0)}; !slices.IsSorted(order) {
		t.Errorf("the folder, the new file and the old stand at %v", order)
	}
	s.Shot("chooser-files")
	s.Tap("Zoë", "Mira.rangerbook")
	shelftest.Same(t, "the choice", s.chosen, filepath.Join(s.dir, "Zoë", "Mira.rangerbook"))
	s.SeesNo(export.Title)

	s.choose(export, "")
	s.Sees("Mira.rangerbook")
	s.Tap(filepath.Base(s.dir))
	s.Sees("old.rangerbook")
}

func TestTheExportsAreOneClickAway(t *testing.T) {
	s, wanted := sit(t, nil, ".data/exports/Mira.rangerbook"), export
	wanted.Exports = filepath.Join(s.dir, ".data", "exports")
	s.choose(wanted, s.dir)
	s.Sees("There is no .rangerbook file in this folder.")
	s.Tap("Your exports", "Mira.rangerbook")
	shelftest.Same(t, "the choice", s.chosen, filepath.Join(wanted.Exports, "Mira.rangerbook"))
}

func TestAFolderThatHasGoneIsReportedAndAnotherCanBeChosen(t *testing.T) {
	s := sit(t, nil, "stick/a", "synced/a")
	s.choose(files.Wanted{Title: "Choose a folder"}, filepath.Join(s.dir, "not made yet"))
	shelftest.OK(t, os.RemoveAll(filepath.Join(s.dir, "stick")))
	s.Tap("stick")
	s.Sees("“stick” cannot be opened")
	s.Tap("synced", "Choose this folder")
	shelftest.Same(t, "the choice", s.chosen, filepath.Join(s.dir, "synced"))
}

func TestEscapeChoosesNothing(t *testing.T) {
	s := sit(t, nil, "Mira.rangerbook")
	s.choose(export, s.dir)
	s.Press(fyne.KeyEscape)
	s.SeesNo("Mira.rangerbook")
	shelftest.Same(t, "the choice", s.chosen, "")
}

func TestThumbnailsAreMadeOnlyOfThePhotosInView(t *testing.T) {
	var names []string
	for n := range 100 {
		names = append(names, fmt.Sprintf("IMG_%03d.jpg", n))
	}
	const heldUpright = 6
	s := sit(t, phototest.Camera(phototest.Scene(480, 360, 1), heldUpright), names...)
	shelftest.OK(t, os.WriteFile(filepath.Join(s.dir, "broken.jpg"), []byte("no picture"), 0o600))
	made := map[string]*image.RGBA{}
	s.choose(files.Wanted{Title: "Choose a photo", Extensions: photo.Extensions, Thumbnail: func(path string) (*image.RGBA, error) {
		pixels, err := album.ReadThumbnail(path)
		made[filepath.Base(path)] = pixels
		return pixels, err
	}}, s.dir)
	s.Sees("IMG_099.jpg", "Cannot be read")
	s.Shot("chooser-photos")
	if len(made) < 10 || len(made) > 30 {
		t.Fatalf("%d thumbnails were made for one screenful", len(made))
	}
	shelftest.Same(t, "the newest one's size", made["IMG_099.jpg"].Rect.Size(), image.Pt(180, 240))
}

func TestANewFolderIsMadeAndOpenedUnlessSomeSystemWouldRefuseItsName(t *testing.T) {
	s := sit(t, nil, "notes")
	s.choose(files.Wanted{Title: "Choose a folder"}, s.dir)
	s.Tap("New folder")
	for name, refusal := range map[string]string{" ": "name is needed", "../up": "cannot hold", "..": "with a dot", "aux": "Windows keeps", "notes": "A file here"} {
		s.Fill(0, name)
		s.Tap("Make it")
		s.Sees(refusal)
	}
	shelftest.Same(t, "what the folder holds", len(shelftest.Must(os.ReadDir(s.dir))), 1)
	s.Fill(0, " Zoë's games ")
	s.Tap("Make it", "Choose this folder")
	shelftest.Same(t, "the choice", s.chosen, filepath.Join(s.dir, "Zoë's games"))
	shelftest.Same(t, "it is a folder", shelftest.Must(os.Stat(s.chosen)).IsDir(), true)
}
