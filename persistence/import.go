package persistence

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/rangers/transfer"
	"rangerbook/persistence/album"
	"rangerbook/persistence/safefile"
)

// Why a file cannot be imported, for errors.Is. Each follows the file's name.
var (
	ErrForeign       = errors.New("is not a Rangerbook export")
	ErrTruncated     = errors.New("is empty or cut short; ask for it again, or export it afresh")
	ErrOversized     = fmt.Errorf("is too large: an export can be %d MB at most", MaxExport>>20)
	ErrExportTooNew  = errors.New("was exported by a newer Rangerbook; update Rangerbook to import it")
	ErrExportDamaged = errors.New("is a damaged export")
)

// ReadExport reads an export file and changes nothing.
func ReadExport(path string) (Export, error) {
	file, err := os.Open(path)
	if err != nil {
		return Export{}, fmt.Errorf("%s could not be read: %w", path, safefile.WithoutPath(err))
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return Export{}, err
	case info.IsDir():
		return Export{}, fmt.Errorf("%s is a folder, not an export file", path)
	case info.Size() > MaxExport:
		return Export{}, fmt.Errorf("%s %w", filepath.Base(path), ErrOversized)
	}
	export, err := decodeExport(file, info.Size())
	if err != nil {
		return Export{}, fmt.Errorf("%s %w", filepath.Base(path), err)
	}
	return export, nil
}

// Text decodes UTF-8, or UTF-16 that begins with a byte order mark.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

func decodeExport(r io.Reader, size int64) (Export, error) {
	read := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := read.ReadFrom(io.LimitReader(Text(r), MaxExport+1)); err != nil {
		return Export{}, fmt.Errorf("could not be read: %w", err)
	}
	text := read.Bytes()
	if len(text) > MaxExport {
		return Export{}, ErrOversized
	}
	export, err := campaign.ReadJSON[Export](text)
	switch _, malformed := errors.AsType[*json.SyntaxError](err); {
	case malformed:
		return Export{}, diagnose(bytes.TrimSpace(text))
	case export.Format != exportFormat:
		return Export{}, ErrForeign
	case export.Version > exportVersion:
		return Export{}, ErrExportTooNew
	case !utf8.Valid(text):
		return Export{}, fmt.Errorf("%w: it has been saved in an encoding other than UTF-8", ErrExportDamaged)
	case err != nil:
		return Export{}, damagedExport(err)
	case export.Version < 1 || (export.Campaign == nil) == (export.Ranger == nil):
		return Export{}, fmt.Errorf("%w: it needs a version, and either a campaign or a ranger", ErrExportDamaged)
	case export.Campaign != nil:
		// The state is stored as it comes, so any spacing goes.
		export.Campaign.State, err = json.Marshal(export.Campaign.State)
	}
	return export, cmp.Or(err, export.checkPhotos())
}

var formatMark = regexp.MustCompile(`"format"\s*:\s*"` + exportFormat + `"`)

// diagnose says why text that is not JSON cannot be imported.
func diagnose(text []byte) error {
	if bytes.HasPrefix([]byte(`{"format":"`+exportFormat+`"`), text) {
		return ErrTruncated
	}
	if !formatMark.Match(text[:min(len(text), 1000)]) {
		return ErrForeign
	}
	var whole json.RawMessage
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&whole)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return ErrTruncated
	case err == nil:
		return fmt.Errorf("%w: there is more text after its end", ErrExportDamaged)
	}
	return damagedExport(err)
}

func damagedExport(cause error) error {
	return fmt.Errorf("%w: %s", ErrExportDamaged, campaign.JSONFault(cause))
}

// Import overwrites nothing. A campaign goes on the shelf, numbered if its name
// is taken. A ranger joins into, or without a Rangers campaign there starts his
// own; a homecoming with a clash is refused, and Export.Welcome takes the answers.
func (f *Folder) Import(export Export, into *ledger.Ledger) (*ledger.Ledger, error) {
	if err := export.keepPhotos(album.In(f.dir)); err != nil {
		return nil, err
	}
	switch {
	case export.Campaign != nil:
		return f.Shelf.Import(*export.Campaign)
	case into == nil || !into.View().Takes(transfer.Arrive{}):
		return f.settle(export)
	}
	_, err := export.Welcome(into, transfer.Arrive{})
	return into, err
}
