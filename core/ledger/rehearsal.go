package ledger

import (
	"errors"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
)

// Rehearsal is a campaign played in memory, to be shelved in one go with Add.
type Rehearsal struct {
	shelf    *Shelf
	archive  Archive
	campaign *campaign.Campaign
}

// Rehearse starts a campaign whose dice follow from the seed.
func (s *Shelf) Rehearse(name, game string, seed uint32) (*Rehearsal, error) {
	state, err := campaign.Encode(campaign.New(game, seed))
	if err != nil {
		return nil, err
	}
	archive := Archive{Name: name, Game: game, Played: s.now(), State: state}
	current, err := s.bind(state, archive.packs, nil)
	if err != nil {
		return nil, err
	}
	return &Rehearsal{s, archive, current}, nil
}

// Rehearse is a Rehearsal that starts from the present state, for trying steps out.
func (l *Ledger) Rehearse() (*Rehearsal, error) {
	packs, err := l.Packs()
	return &Rehearsal{l.shelf, Archive{State: l.head.State, Packs: packs}, l.campaign}, err
}

// Campaign is the rehearsal's present state.
func (r *Rehearsal) Campaign() *campaign.Campaign { return r.campaign }

// Archive is the rehearsal with its history.
func (r *Rehearsal) Archive() Archive { return r.archive }

// Do is Ledger.Do without the saving.
func (r *Rehearsal) Do(command campaign.Command) (campaign.Result, error) {
	change, err := r.shelf.prepare(r.campaign, campaign.NoPast{}, r.archive.State, r.archive.packs, command)
	if err != nil {
		return campaign.Result{}, err
	}
	if change.done.Rewrite != nil || change.done.Annotation != nil {
		return campaign.Result{}, errors.New("a note can be changed only once its campaign is saved")
	}
	r.campaign, r.archive.State = change.next, change.state
	r.archive.Steps = append(r.archive.Steps, change.step)
	return change.done, nil
}

// Borrow is Ledger.Borrow without the saving.
func (r *Rehearsal) Borrow(files pack.Files) (campaign.Result, error) {
	command, files, err := r.shelf.admit(r.campaign, r.archive.packs, files, r.shelf.library.builtIn.CheckBorrowed)
	if err != nil {
		return campaign.Result{}, err
	}
	r.archive.Packs = append(r.archive.Packs, files)
	return r.Do(command)
}
