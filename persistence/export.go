package persistence

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
)

const (
	// Extension ends the name of an export file.
	Extension = ".rangerbook"
	// MaxExport is the largest export file, in bytes.
	MaxExport = 256 << 20

	exportFormat  = "rangerbook"
	exportVersion = 2
)

// Export is an export file's content: a campaign or one ranger.
type Export struct {
	// Format comes first, so that even a file that is cut short can be recognised.
	Format   string              `json:"format"`
	Version  int                 `json:"version"`
	Campaign *ledger.Archive     `json:"campaign,omitempty"`
	Ranger   *transfer.Traveller `json:"ranger,omitempty"`
	// Packs are those that the ranger needs. A campaign holds its own.
	Packs []pack.Files `json:"packs,omitempty"`
	// Photos are the JPEGs that the rest of the file names.
	Photos map[sheet.Photo][]byte `json:"photos,omitempty"`
}

// ExportCampaign writes a campaign with its journal, its games, its photos and the packs that
// it uses. Only with its history does the file hold anything undone or erased.
func ExportCampaign(path string, l *ledger.Ledger, history bool) error {
	return ExportLater(path, l, history, l.Album())()
}

// ExportWithoutPhotos is ExportCampaign for a file that must be small. Its figures show their emblems.
func ExportWithoutPhotos(path string, l *ledger.Ledger, history bool) error {
	return ExportLater(path, l, history, nil)()
}

// ExportLater reads the campaign now, and leaves the photos and the writing to a function that any goroutine may call.
func ExportLater(path string, l *ledger.Ledger, history bool, photos ledger.Album) (write func() error) {
	gather := l.WithoutHistory
	if history {
		gather = l.Archive
	}
	archive, err := gather()
	return func() error {
		if err != nil {
			return err
		}
		return Export{Campaign: &archive}.write(path, photos)
	}
}

// roughSize errs on the large side, for memory that is never written to costs nothing.
func (e Export) roughSize() (size int) {
	if e.Campaign != nil {
		for _, step := range e.Campaign.Steps {
			size += len(step.Forward) + len(step.Backward)
		}
	}
	for _, file := range e.Photos {
		size += len(file)
	}
	return 2 * size
}

func (e Export) write(path string, photos ledger.Album) error {
	e.Format, e.Version = exportFormat, exportVersion
	text, err := campaign.WriteJSON(e, e.roughSize())
	if err == nil && photos != nil {
		if e.Photos, err = gatherPhotos(text, photos); len(e.Photos) > 0 {
			text, err = campaign.WriteJSON(e, e.roughSize())
		}
	}
	if err != nil {
		return err
	}
	if len(text) >= MaxExport {
		return fmt.Errorf("this would export as %d MB, and no import can be over %d MB; leave out the photos or the history", len(text)>>20, MaxExport>>20)
	}
	return WriteFile(path, func(w io.Writer) error {
		_, err := io.Copy(w, io.MultiReader(bytes.NewReader(text), strings.NewReader("\n")))
		return err
	})
}
