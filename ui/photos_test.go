package ui

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"rangerbook/core/photo/phototest"
	"rangerbook/core/sheet"
	"rangerbook/persistence/shelftest"
	"rangerbook/ui/photos"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

func cameraFile(t *testing.T, name string, content []byte) fyne.URI {
	path := filepath.Join(t.TempDir(), name)
	shelftest.OK(t, os.WriteFile(path, content, 0o600))
	return storage.NewFileURI(path)
}

func snapshot(t *testing.T, seed int) fyne.URI {
	return cameraFile(t, "IMG_0001.JPG", phototest.Camera(phototest.Scene(480, 360, seed), 1))
}

func atTheSample(t *testing.T) *sitting {
	folder := shelftest.Folder(t)
	shelftest.Must(folder.AddSample())
	return sit(t, folder)
}

func (s *sitting) drop(at fyne.Position, files ...fyne.URI) {
	s.dropped(at, files)
	s.developed()
}

func (s *sitting) developed() {
	for s.Wait(); strings.Contains(s.Text(), "Reading the photo"); {
		s.Wait()
	}
}

func (s *sitting) ranger() sheet.Figure { return *s.View().Bands()[0].Leader }

func TestAPhotoIsDroppedOnACardAndCroppedByDragging(t *testing.T) {
	s := atTheSample(t)
	s.Go(screen.Route{Page: screen.Company})
	s.Sees(s.ranger().Name)
	card, _ := widgets.Find[*sheetview.FigureCard](s.body)
	s.drop(fyne.CurrentApp().Driver().AbsolutePositionForObject(card).AddXY(30, 30), snapshot(t, 1))
	s.Sees("A photo of " + s.ranger().Name)

	cropper, _ := widgets.Find[*photos.Cropper](widgets.TopDialog(s.window.window))
	drag := func(from, by fyne.Position) {
		cropper.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: from.Add(by)}, Dragged: fyne.NewDelta(by.X, by.Y)})
		cropper.DragEnd()
	}
	shelftest.Same(t, "the first frame", cropper.Frame(), image.Rect(90, 30, 390, 330))
	frame := cropper.Spots()[0].Box
	drag(fyne.NewPos(frame.X+frame.W, frame.Y+frame.H), fyne.NewPos(-frame.W/2, -frame.H*0.6))
	if got := cropper.Frame(); got.Min != image.Pt(90, 30) || got.Dx() != got.Dy() || got.Dx() < 147 || got.Dx() > 153 {
		t.Fatalf("half the frame, and still square, is not %v", got)
	}
	drag(fyne.NewPos(frame.X+60, frame.Y+60), fyne.NewPos(0, -900))
	shelftest.Same(t, "the frame stops at the top", cropper.Frame().Min, image.Pt(90, 0))
	for range 8 {
		s.Press(fyne.KeyRight)
	}
	s.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown)
	s.Shot("photo-crop")
	side := cropper.Frame().Dx()
	s.Press(fyne.KeyReturn)

	stored := shelftest.Must(jpeg.Decode(bytes.NewReader(shelftest.Must(s.ledger.Photo(s.ranger().Portrait.Photo)))))
	red, _, blue, _ := stored.At(side/2, side/2).RGBA()
	if stored.Bounds().Dx() != side || red < blue+0x2000 {
		t.Errorf("the stored %v does not have the face in its middle", stored.Bounds())
	}
	s.Wait()
	s.Wait()
	s.Shot("photo-company")
	s.Tap("Photo of " + s.ranger().Name)
	s.Shot("photo-empty")
	s.Tap("Remove the photo")
	shelftest.Same(t, "removed", s.ranger().Portrait.Photo, "")
	s.undo()
	shelftest.Must(s.ledger.Photo(s.ranger().Portrait.Photo))
}

func TestPhotosDroppedOnNothingAskWhoseTheyAre(t *testing.T) {
	s := atTheSample(t)
	s.drop(fyne.Position{}, snapshot(t, 2), snapshot(t, 3), snapshot(t, 4))
	s.Sees("Whose photo is it?", "IMG_0001.JPG")
	s.Tap("Creatures and kinds")
	s.Shot("photo-kinds")
	s.Tap("Photo of Giant Rat")
	s.developed()
	s.Tap("Keep the photo")
	s.Tap("Games")
	s.Tap("The Deserted Village")
	for range 2 {
		s.developed()
		s.Sees("A photo of the table: game 1")
		s.Tap("Keep the photo")
	}
	shelftest.Same(t, "the game's photos", len(s.View().TablePhotos(1)), 2)
	for _, kind := range s.View().Kinds() {
		shelftest.Same(t, kind.Name+" has a photo", kind.Own != "", kind.Name == "Giant Rat")
	}
	s.Go(screen.Route{Page: screen.Journal})
	s.Tap("The Deserted Village")
	s.Wait()
	s.Wait()
	s.Shot("photo-journal")
	s.Tap("Photo 1 of game 1")
	s.Tap("Remove the photo")
	shelftest.Same(t, "the game's photos", len(s.View().TablePhotos(1)), 1)
}

func TestAnIPhonesPhotoSaysWhatToDoAndTheDialogTakesAnother(t *testing.T) {
	s := atTheSample(t)
	steps := s.ledger.Steps()
	photos.Browse(s.window)
	s.Shot("photo-browse")
	s.Tap("Photo of " + s.ranger().Name)
	s.drop(fyne.Position{}, cameraFile(t, "IMG_2.HEIC", []byte("\x00\x00\x00\x18ftypheic....")))
	s.Sees("IMG_2.HEIC", "export it as a JPEG", "Most Compatible")
	shelftest.Same(t, "steps", s.ledger.Steps(), steps)
	s.drop(fyne.Position{}, snapshot(t, 5))
	s.SeesNo("Most Compatible")
	s.Tap("Keep the photo")
	shelftest.Same(t, "the step", s.ledger.UndoLabel(), "A photo of "+s.ranger().Name)
}

func TestACampaignWithPhotosIsPrintedExportedAndImportedInTheBackground(t *testing.T) {
	s := atTheSample(t)
	shelftest.Do(t, s.ledger, shelftest.Photographs(t, s.View(), s.ledger.Album().Keep, 9)...)
	until := func(words string) {
		for deadline := time.Now().Add(time.Minute); !strings.Contains(s.Text(), words) && time.Now().Before(deadline); {
			s.Wait()
		}
		s.Sees(words)
	}
	s.Print("chronicle")
	until("Ready to print")
	s.Tap("Close")
	s.campaigns.Export()
	s.Press(fyne.KeyReturn)
	until("Exported")

	// Spaces make it large enough to be read in the background.
	sent := append(shelftest.Must(os.ReadFile(filepath.Join(s.folder.Dir(), "exports", "Sample.rangerbook"))), bytes.Repeat([]byte(" "), 4<<20)...)
	s = sit(t, shelftest.Folder(t))
	s.dropped(fyne.Position{}, []fyne.URI{cameraFile(t, "Sample.rangerbook", sent)})
	until("Imported as")
	shelftest.Must(s.ledger.Photo(s.View().TablePhotos(1)[0]))
}
