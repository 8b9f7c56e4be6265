package persistence

import (
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sample"
)

// SampleName is what AddSample calls its campaign, if the name is free.
const SampleName = "Sample"

// AddSample plays the sample campaign's commands, shelves it and opens it.
func (f *Folder) AddSample() (*ledger.Ledger, error) {
	rehearsal, err := f.Shelf.Rehearse(SampleName, pack.Rangers, sample.Seed)
	if err != nil {
		return nil, err
	}
	err = sample.Play(func(command campaign.Command) (*campaign.Campaign, error) {
		_, err := rehearsal.Do(command)
		return rehearsal.Campaign(), err
	})
	if err != nil {
		return nil, err
	}
	return f.Shelf.Add(rehearsal.Archive())
}
