package ledger

import (
	"fmt"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
)

// Add shelves a whole campaign and opens it. It overwrites nothing: a name that
// is taken gets a number.
func (s *Shelf) Add(archive Archive) (*Ledger, error) {
	name, err := checkName(archive.Name)
	if err != nil {
		return nil, err
	}
	current, err := s.examine(archive)
	if err != nil {
		return nil, err
	}
	archive.Game = current.State.Game
	var id ID
	err = withFreeName(name, func(name string) (err error) {
		archive.Name = name
		id, err = s.store.Add(archive)
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.Open(id)
}

// Import is Add for a campaign from someone else, whose packs have yet to be checked.
func (s *Shelf) Import(archive Archive) (*Ledger, error) {
	state, err := campaign.Decode(archive.State)
	if err != nil {
		return nil, err
	}
	if len(state.Packs) > 0 {
		packs, err := packSource(archive.packs).inUse(state.Packs)
		if err != nil {
			return nil, err
		}
		if err := checkPacks(packs, s.library.builtIn.CheckInstalled); err != nil {
			return nil, err
		}
	}
	archive.Played = s.now()
	return s.Add(archive)
}

func (a Archive) packs() ([]pack.Files, error) { return a.Packs, nil }

// examine draws the campaign's main views once. A state that no commands could
// have made may panic in them, and must not get onto the shelf to do so at every start.
func (s *Shelf) examine(archive Archive) (current *campaign.Campaign, err error) {
	defer func() {
		if recover() != nil {
			err = ErrDamaged
		}
	}()
	if archive.Undone < 0 || archive.Position() < 0 {
		return nil, fmt.Errorf("%w: it has %d steps undone out of %d", ErrDamaged, archive.Undone, len(archive.Steps))
	}
	if current, err = s.bind(archive.State, archive.packs); err != nil {
		return nil, err
	}
	r := current.Runner()
	if r.Game != nil && (r.Game.Phase < 0 || r.Game.Phase >= max(len(r.Host.Phases()), 1)) {
		return nil, ErrDamaged
	}
	r.Prompt()
	current.Bands()
	if company := current.Rangers(); company != nil {
		company.Owed()
		company.NextStep()
	}
	return current, nil
}
