package persistence

import (
	"database/sql"
	"errors"
	"math/rand/v2"
	"time"

	"modernc.org/sqlite"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/core/trial"
	"rangerbook/resources"
)

// Throwaway is a campaign that lives in memory, with a ready-made company and one pack.
type Throwaway struct {
	*ledger.Ledger
	// Mission is the id of the pack's first.
	Mission string

	db *sql.DB
}

// NewThrowaway checks a pack, and raises a company to play it with.
func NewThrowaway(files pack.Files) (*Throwaway, error) {
	content, err := resources.Content()
	if err != nil {
		return nil, err
	}
	tried, err := trial.New(content, files)
	if err != nil {
		return nil, err
	}
	connector, err := sqlite.NewConnector("file::memory:")
	if err != nil {
		return nil, err
	}
	memory := &store{db: sql.OpenDB(connector)}
	memory.db.SetMaxOpenConns(1) // each connection would have a database of its own
	t := &Throwaway{Mission: tried.Mission(), db: memory.db}
	if err = memory.migrate(migrations); err == nil {
		_, err = memory.db.Exec(`INSERT INTO sqlite_sequence (name, seq) VALUES ('campaigns', ?)`, ledger.ThrowawayID-1)
	}
	if err == nil {
		t.Ledger, err = mustered(ledger.NewShelf(memory, noAlbum{}, content, time.Now, rand.Uint32), tried, files)
	}
	if err != nil {
		t.Discard()
		return nil, err
	}
	return t, nil
}

func mustered(shelf *ledger.Shelf, tried *trial.Trial, files pack.Files) (*ledger.Ledger, error) {
	seed := rand.Uint32()
	commands, err := tried.Muster(seed)
	if err != nil {
		return nil, err
	}
	rehearsal, err := shelf.Rehearse("Test game", pack.Rangers, seed)
	if err == nil {
		_, err = rehearsal.Borrow(files)
	}
	for i := 0; err == nil && i < len(commands); i++ {
		_, err = rehearsal.Do(commands[i])
	}
	if err != nil {
		return nil, err
	}
	archive := rehearsal.Archive()
	archive.Steps = nil // Undo stops at the start of play
	return shelf.Add(archive)
}

// Discard forgets it.
func (t *Throwaway) Discard() { _ = t.db.Close() } // there is nothing to lose

type noAlbum struct{}

var errNoAlbum = errors.New("a test game keeps no photos")

func (noAlbum) Keep([]byte) (sheet.Photo, error) { return "", errNoAlbum }

func (noAlbum) Read(sheet.Photo) ([]byte, error) { return nil, errNoAlbum }
