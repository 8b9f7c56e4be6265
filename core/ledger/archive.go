package ledger

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
)

// Archive is a whole campaign apart from any store.
type Archive struct {
	Name   string          `json:"name"`
	Game   string          `json:"game"`
	Played time.Time       `json:"played"`
	Undone int             `json:"undone,omitempty"` // the last of the steps, which can be redone
	State  json.RawMessage `json:"state"`
	// Story is what was told before the first of the steps, and cannot be undone.
	Story    Story            `json:"story,omitzero"`
	Steps    []Step           `json:"steps,omitempty"`
	SetAside []ArchivedBranch `json:"set_aside,omitempty"`
	Packs    []pack.Files     `json:"packs,omitempty"`
}

// ArchivedBranch is a branch with its own steps.
type ArchivedBranch struct {
	Branch
	Steps []Step `json:"steps"`
}

// Position counts the steps that lead to State.
func (a Archive) Position() int { return len(a.Steps) - a.Undone }

// Archive is the whole campaign as last saved.
func (l *Ledger) Archive() (Archive, error) { return l.shelf.store.Archive(l.ID()) }

// WithoutHistory is the campaign as it stands, with its story and no word that
// has been undone, replaced or erased.
func (l *Ledger) WithoutHistory() (Archive, error) {
	a := Archive{Name: l.Name(), Game: l.head.Game, Played: l.head.Played.UTC()}
	var faults [4]error
	a.Story.Lines, a.Story.Reports, faults[0] = l.Story()
	a.Story.Missions, faults[1] = l.Missions()
	a.Packs, faults[2] = l.Packs()
	state := l.campaign.State
	state.Play.Recent = slices.DeleteFunc(slices.Clone(state.Play.Recent), func(line sheet.Line) bool {
		return !slices.Contains(a.Story.Lines, line)
	})
	a.State, faults[3] = campaign.Encode(state)
	// Another process may have undone and played on between those readings.
	changed, err := l.Refresh()
	if changed {
		return l.WithoutHistory()
	}
	return a, cmp.Or(err, cmp.Or(faults[:]...))
}

// checkHistory sees that every branch grows from a step that is there.
func (a Archive) checkHistory() error {
	if a.Undone < 0 || a.Position() < 0 {
		return fmt.Errorf("%w: it has %d steps undone out of %d", ErrDamaged, a.Undone, len(a.Steps))
	}
	lines := map[int]Branch{Present: {Fork: -1, Last: len(a.Steps)}}
	for _, b := range a.SetAside {
		lines[b.ID] = b.Branch
	}
	for _, b := range a.SetAside {
		parent, found := lines[b.Parent]
		own := b.ID > 0 && b.ID <= math.MaxInt32 && len(b.Steps) > 0 && b.Last-b.Fork == len(b.Steps)
		if !own || !found || b.Fork <= parent.Fork || b.Fork > parent.Last || len(lines) <= len(a.SetAside) {
			return fmt.Errorf("%w: its set-aside line %d does not join the history", ErrDamaged, b.ID)
		}
	}
	return nil
}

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
	return s.openUnderFreeName(name, func(name string) (ID, error) {
		archive.Name = name
		return s.store.Add(archive)
	})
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
	played := archive.Played
	archive.Played = s.now()
	l, err := s.Add(archive)
	if err == nil && l.campaign.Travels() {
		_, _ = l.newPlace(played) // failing that, its first step makes one
	}
	return l, err
}

func (a Archive) packs([]string) ([]pack.Files, error) { return a.Packs, nil }

// examine draws the campaign's main views once. A state that no commands could
// have made may panic in them, and must not get onto the shelf to do so at every start.
func (s *Shelf) examine(archive Archive) (current *campaign.Campaign, err error) {
	defer func() {
		if recover() != nil {
			err = ErrDamaged
		}
	}()
	if err := archive.checkHistory(); err != nil {
		return nil, err
	}
	if current, err = s.bind(archive.State, archive.packs, nil); err != nil {
		return nil, err
	}
	r := current.Runner()
	if r.Game != nil && (r.Game.Phase < 0 || r.Game.Phase >= max(len(r.Host.Phases()), 1)) {
		return nil, ErrDamaged
	}
	r.Prompt()
	current.View().Outlook()
	return current, nil
}
