package persistence

import (
	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
)

// SampleName is what AddSample calls its campaign, if the name is free.
const SampleName = "Sample"

// AddSample plays the sample campaign's commands, shelves it and opens it.
func (f *Folder) AddSample() (*ledger.Ledger, error) {
	draft, err := f.Shelf.Draft(SampleName, pack.Rangers, 1)
	if err != nil {
		return nil, err
	}
	if _, err := draft.Do(campaign.Note{Text: "The company has yet to gather."}); err != nil {
		return nil, err
	}
	return f.Shelf.Add(draft.Archive())
}
