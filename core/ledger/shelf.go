package ledger

import (
	"fmt"
	"slices"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/edition"
	"rangerbook/core/rangers/ruleset"
	"rangerbook/core/text"
)

// Shelf holds any number of campaigns. It is for one goroutine at a time.
type Shelf struct {
	store    Store
	album    Album
	library  library
	now      func() time.Time
	seed     func() uint32
	location string
	alsoMade func() []Made
	// collections counts the times that what has been made may have changed.
	collections int
}

// NewShelf takes from outside all that core may not reach for itself.
func NewShelf(store Store, album Album, builtIn *pack.Content, now func() time.Time, seed func() uint32) *Shelf {
	return &Shelf{store: store, album: album, library: library{builtIn: builtIn}, now: now, seed: seed}
}

// Games lists the games that Create takes.
func (s *Shelf) Games() []pack.Manifest { return s.library.builtIn.Games() }

// Campaigns lists the campaigns, the last played first.
func (s *Shelf) Campaigns() ([]Summary, error) { return s.list(false) }

// Deleted lists the campaigns that Restore can bring back.
func (s *Shelf) Deleted() ([]Summary, error) { return s.list(true) }

func (s *Shelf) list(deleted bool) ([]Summary, error) {
	all, err := s.store.Campaigns()
	return slices.DeleteFunc(all, func(c Summary) bool { return c.Deleted != deleted }), err
}

// Editions lists those in which a game can be played, the usual one first.
func (s *Shelf) Editions(game string) []ruleset.Edition {
	if content, err := s.library.builtIn.Game(game); err == nil && content.Rangers != nil {
		return content.Rangers.Book.Editions()
	}
	return nil
}

// Create starts an empty campaign of a game and opens it.
func (s *Shelf) Create(name, game string) (*Ledger, error) { return s.CreateIn(name, game, "") }

// CreateIn is Create in one of the game's Editions. The choice is no step, so Undo never takes it back.
func (s *Shelf) CreateIn(name, game, editionID string) (*Ledger, error) {
	name, err := checkName(name)
	if err != nil {
		return nil, err
	}
	rehearsal, err := s.Rehearse(name, game, s.seed())
	if err != nil {
		return nil, err
	}
	if all := s.Editions(game); editionID != "" && (all == nil || editionID != all[0].ID) {
		if _, err := rehearsal.Do(edition.Change{To: editionID}); err != nil {
			return nil, err
		}
		rehearsal.archive.Steps = nil
	}
	id, err := s.store.Add(rehearsal.Archive())
	if err != nil {
		return nil, err
	}
	return s.Open(id)
}

// Open reads a campaign. ErrDamaged means that this one cannot be read, and
// says nothing of the others.
func (s *Shelf) Open(id ID) (*Ledger, error) {
	head, err := s.store.Head(id)
	if err != nil {
		return nil, err
	}
	if head.Deleted {
		return nil, fmt.Errorf("“%s” has been deleted; restore it to play on", head.Name)
	}
	current, err := s.bind(head.State, s.packsOf(id), nil)
	if err != nil {
		// Reading its packs may have set off a rescue, which leaves another state.
		if revision, fault := s.store.Revision(id); fault == nil && revision != head.Revision {
			return s.Open(id)
		}
		return nil, fmt.Errorf("“%s” cannot be opened: %w", head.Name, err)
	}
	return &Ledger{shelf: s, head: head, campaign: current}, nil
}

// Find looks a campaign up by its name, in any letter case.
func (s *Shelf) Find(name string) (Summary, error) {
	campaigns, err := s.Campaigns()
	if err != nil {
		return Summary{}, err
	}
	return Named(campaigns, name)
}

// Named picks the first campaign of a name, in any letter case.
func Named(campaigns []Summary, name string) (Summary, error) {
	key := text.Key(name)
	for _, c := range campaigns {
		if text.Key(c.Name) == key {
			return c, nil
		}
	}
	return Summary{}, fmt.Errorf("there is no campaign called “%s”", name)
}

// Rename refuses a name that another campaign has.
func (s *Shelf) Rename(id ID, name string) error {
	name, err := checkName(name)
	if err != nil {
		return err
	}
	return s.store.Shelve(id, name, false)
}

// Duplicate copies a campaign with its history and opens the copy.
func (s *Shelf) Duplicate(id ID) (*Ledger, error) {
	original, err := s.Open(id)
	if err != nil {
		return nil, err
	}
	return s.openUnderFreeName(original.Name(), func(name string) (ID, error) { return s.store.Copy(id, name) })
}

// openUnderFreeName opens the campaign that add stores.
func (s *Shelf) openUnderFreeName(name string, add func(name string) (ID, error)) (*Ledger, error) {
	var id ID
	err := withFreeName(name, func(name string) (err error) {
		id, err = add(name)
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.Open(id)
}

// Delete takes a campaign off the shelf, and keeps it for Restore.
func (s *Shelf) Delete(id ID) error {
	head, err := s.store.Head(id)
	if err != nil {
		return err
	}
	s.Recollect()
	return s.store.Shelve(id, head.Name, true)
}

// Restore brings back a deleted campaign, numbered if its name has been taken.
func (s *Shelf) Restore(id ID) error {
	head, err := s.store.Head(id)
	if err != nil {
		return err
	}
	s.Recollect()
	return withFreeName(head.Name, func(name string) error { return s.store.Shelve(id, name, false) })
}

// Setting reads a preference. One that is unset or unreadable is empty.
func (s *Shelf) Setting(key string) string {
	value, _ := s.store.Setting(key)
	return value
}

// SetSetting keeps a preference.
func (s *Shelf) SetSetting(key, value string) error { return s.store.SetSetting(key, value) }

// packsOf adds to a campaign's stored packs any that are about to be stored.
func (s *Shelf) packsOf(id ID, arriving ...pack.Files) packSource {
	return func(digests []string) ([]pack.Files, error) {
		packs, err := s.store.Packs(id, digests)
		return append(packs, arriving...), err
	}
}

func (s *Shelf) bind(encoded []byte, packs packSource, held []string) (*campaign.Campaign, error) {
	state, err := campaign.Decode(encoded)
	if err != nil {
		return nil, err
	}
	content, err := s.library.content(state.Packs, held, packs)
	if err != nil {
		return nil, err
	}
	return campaign.Bind(state, content)
}
