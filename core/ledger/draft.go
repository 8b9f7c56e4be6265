package ledger

import (
	"rangerbook/core/campaign"
	"rangerbook/core/pack"
)

// Draft is a campaign played in memory, to be shelved in one go with Add.
type Draft struct {
	shelf    *Shelf
	archive  Archive
	campaign *campaign.Campaign
}

// Draft starts a campaign whose dice follow from the seed.
func (s *Shelf) Draft(name, game string, seed uint32) (*Draft, error) {
	state, err := campaign.Encode(campaign.New(game, seed))
	if err != nil {
		return nil, err
	}
	archive := Archive{Name: name, Game: game, Played: s.now(), State: state}
	current, err := s.bind(state, archive.packs)
	if err != nil {
		return nil, err
	}
	return &Draft{s, archive, current}, nil
}

// Rehearse is a Draft that starts from the present state, for trying steps out.
func (l *Ledger) Rehearse() (*Draft, error) {
	packs, err := l.Packs()
	return &Draft{l.shelf, Archive{State: l.head.State, Packs: packs}, l.campaign}, err
}

// Campaign is the draft's present state.
func (d *Draft) Campaign() *campaign.Campaign { return d.campaign }

// Archive is the draft with its history.
func (d *Draft) Archive() Archive { return d.archive }

// Do is Ledger.Do without the saving.
func (d *Draft) Do(command campaign.Command) (campaign.Step, error) {
	change, err := d.shelf.prepare(d.campaign, d.archive.State, d.archive.packs, command)
	if err != nil {
		return campaign.Step{}, err
	}
	d.campaign, d.archive.State = change.next, change.state
	d.archive.Steps = append(d.archive.Steps, change.step)
	return change.done, nil
}

// Install is Ledger.Install without the saving.
func (d *Draft) Install(files pack.Files) (campaign.Step, error) {
	command, err := d.shelf.admit(d.campaign, d.archive.packs, files)
	if err != nil {
		return campaign.Step{}, err
	}
	d.archive.Packs = append(d.archive.Packs, files)
	return d.Do(command)
}
