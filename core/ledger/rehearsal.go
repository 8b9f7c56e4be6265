package ledger

import (
	"cmp"
	"errors"
	"slices"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
)

// Rehearsal is a campaign played in memory, to be shelved in one go with Add.
type Rehearsal struct {
	shelf    *Shelf
	archive  Archive
	campaign *campaign.Campaign
	at       campaign.Occasion
	past     campaign.Past // from before it began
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
	return &Rehearsal{shelf: s, archive: archive, campaign: current, past: campaign.NoPast{}}, nil
}

// Rehearse is a Rehearsal that starts from the latest saved state, for trying steps out.
func (l *Ledger) Rehearse() (*Rehearsal, error) {
	_, stale := l.Refresh()
	packs, unread := l.Packs()
	at, nowhere := l.Occasion()
	located, err := l.campaign.At(at)
	if err := cmp.Or(stale, unread, nowhere, err); err != nil {
		return nil, err
	}
	state, err := campaign.Encode(located.State)
	return &Rehearsal{l.shelf, Archive{State: state, Packs: packs}, located, at, l}, err
}

// DoAsOne saves all that play does in a rehearsal as one step, under the label of the last.
func (l *Ledger) DoAsOne(play func(*Rehearsal) error) error {
	for {
		r, err := l.Rehearse()
		if err != nil {
			return err
		}
		held := len(r.archive.Packs)
		if err := play(r); err != nil || len(r.archive.Steps) == 0 {
			return err
		}
		step := joined(r.archive.Steps)
		if step.Forward, step.Backward, err = diff(l.head.State, r.archive.State); err != nil {
			return err
		}
		head, err := l.shelf.store.Append(l.head, r.archive.State, step, r.archive.Packs[held:])
		if err == nil {
			l.head, l.campaign = head, r.campaign
		}
		if !errors.Is(err, ErrStale) {
			return err
		}
	}
}

// joined is the last of some steps, with the story of them all.
func joined(steps []Step) Step {
	var all Step
	for _, step := range steps {
		step.Story = Story{
			Lines: slices.Concat(all.Lines, step.Lines), Reports: slices.Concat(all.Reports, step.Reports), Missions: slices.Concat(all.Missions, step.Missions),
		}
		all = step
	}
	return all
}

// Campaign is the rehearsal's present state.
func (r *Rehearsal) Campaign() *campaign.Campaign { return r.campaign }

// Archive is the rehearsal with its history.
func (r *Rehearsal) Archive() Archive { return r.archive }

// Do is Ledger.Do without the saving.
func (r *Rehearsal) Do(command campaign.Command) (campaign.Result, error) {
	change, err := r.shelf.prepare(campaign.Offer{Campaign: r.campaign}, r.past, r.at, r.archive.State, r.archive.packs, command)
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

// Borrow installs a pack out of another campaign, which an earlier version may have let in.
func (r *Rehearsal) Borrow(files pack.Files) (campaign.Result, error) {
	command, files, err := r.shelf.admit(r.campaign, r.archive.packs, files, r.shelf.library.builtIn.CheckBorrowed)
	if err != nil {
		return campaign.Result{}, err
	}
	r.archive.Packs = append(r.archive.Packs, files)
	return r.Do(command)
}
