// Package workshop is where players make packs of their own: drafts that are saved at
// every edit, and the pages on which a draft is shown and changed.
package workshop

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"

	"rangerbook/core/pack"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/script"
	"rangerbook/core/text"
)

// ID names a draft within its data folder.
type ID int64

// Summary is a draft's line in the list.
type Summary struct {
	ID      ID
	Title   string
	Edited  time.Time
	Deleted bool
	// Revision rises with every save.
	Revision int64
}

// Saved is a draft as it is stored. Files and History are JSON.
type Saved struct {
	Summary
	Files, History []byte
}

// Store keeps the drafts.
type Store interface {
	// List has the deleted too, and the last edited first.
	List() ([]Summary, error)
	Load(ID) (Saved, error)
	// Save adds a draft that has no ID. Any other must be at the revision before its own, or the error is ErrStale.
	Save(Saved) (ID, error)
}

// ErrStale says that another window has saved a draft since this one read it.
var ErrStale = errors.New("another window has changed this mission")

var errDamaged = text.Refuse("That mission is damaged, and cannot be opened.")

// Workshop is one data folder's drafts, of which one is open at a time.
type Workshop struct {
	// Spare, if it is set, lists what the player has made elsewhere. A draft offers
	// it all in its blanks, and takes a copy of whatever it comes to name.
	Spare func() catalog.Section
	// OnMade, if it is set, is called when Made may have changed.
	OnMade func()

	store   Store
	content *pack.Content
	now     func() time.Time
	random  func() uint32
	builtIn func() (*builtIn, error)
	open    *Draft
	shelved []*shelved
}

// New reads nothing until it is asked to.
func New(store Store, content *pack.Content, now func() time.Time, random func() uint32) *Workshop {
	return &Workshop{store: store, content: content, now: now, random: random, builtIn: sync.OnceValues(func() (*builtIn, error) { return readBuiltIn(content) })}
}

// List has the deleted too, and the last edited first.
func (w *Workshop) List() ([]Summary, error) {
	w.Save()
	return w.store.List()
}

// Save writes any typing that the open draft still holds. A failure is the draft's Unsaved.
func (w *Workshop) Save() {
	if w.open != nil {
		w.open.save()
	}
}

// New starts a mission with one scenario.
func (w *Workshop) New(title string) (*Draft, error) {
	source, err := w.blank(cmp.Or(text.Tidy(title), "My mission"))
	if err != nil {
		return nil, err
	}
	addScenario(source, source.Parts[0], &pack.Part{Play: pack.Play{Scenario: firstScenario()}})
	return w.start(source)
}

// blank is a pack with a mission that has no scenario yet. Its title is numbered if another draft has it.
func (w *Workshop) blank(title string) (*pack.Source, error) {
	others, err := w.List()
	if err != nil {
		return nil, err
	}
	title = catalog.Numbered(title, " ", func(title string) bool {
		return slices.ContainsFunc(others, func(s Summary) bool { return !s.Deleted && s.Title == title })
	})
	// The random part keeps two players' "Night Watch" from replacing each other.
	id := cmp.Or(slug(title), "mission") + "-" + strconv.FormatUint(uint64(w.random()), 36)
	return &pack.Source{
		Manifest: pack.Manifest{Format: pack.Format, ID: id, Game: pack.Rangers, Title: title},
		Parts:    []*pack.Part{{Name: "mission.toml", Play: pack.Play{Mission: &script.Mission{ID: id, Title: title}}}},
	}, nil
}

// Copy starts a draft from any pack.
func (w *Workshop) Copy(files pack.Files) (*Draft, error) {
	source, err := files.Source()
	if err != nil {
		return nil, err
	}
	fresh, err := w.blank(source.Manifest.Title + " (copy)")
	if err != nil {
		return nil, err
	}
	becomeCopy(source, fresh.Manifest)
	return w.start(source)
}

func (w *Workshop) start(source *pack.Source) (*Draft, error) {
	d, err := w.draft(Summary{}, source.Files(), history{})
	if err != nil {
		return nil, err
	}
	d.dirty = true
	if d.save(); d.unsaved != nil {
		return nil, d.unsaved
	}
	return w.enter(d)
}

// Open reads a draft, with all that can be undone in it.
func (w *Workshop) Open(id ID) (*Draft, error) {
	if w.Save(); w.open != nil && w.open.ID() == id && w.open.unsaved != nil {
		return w.open, nil
	}
	saved, err := w.store.Load(id)
	if err != nil {
		return nil, err
	}
	files, past, ok := decodeSaved(saved)
	if !ok {
		return nil, errDamaged
	}
	d, err := w.draft(saved.Summary, files, past)
	if err != nil {
		return nil, err
	}
	return w.enter(d)
}

func (w *Workshop) enter(d *Draft) (*Draft, error) {
	if w.Save(); w.open != nil && w.open.unsaved != nil {
		return nil, text.Refuse("%s has edits that could not be saved: %v.", w.open.Title(), w.open.unsaved)
	}
	w.open = d
	return d, nil
}

// SetDeleted puts a draft among the deleted, or brings it back.
func (w *Workshop) SetDeleted(id ID, deleted bool) error {
	w.Save()
	saved, err := w.store.Load(id)
	if err != nil {
		return err
	}
	saved.Deleted, saved.Revision = deleted, saved.Revision+1
	if _, err = w.store.Save(saved); w.OnMade != nil {
		w.OnMade()
	}
	return err
}
