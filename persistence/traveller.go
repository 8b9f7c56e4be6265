package persistence

import (
	"errors"
	"math/rand/v2"

	"rangerbook/core/campaign"
	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/rangers/transfer"
	"rangerbook/resources"
)

// ExportRanger writes one ranger, by id or name, with his companions and all
// the custom content that they need.
func ExportRanger(path string, l *ledger.Ledger, ranger string) error {
	if !l.View().Takes(transfer.Arrive{}) {
		return errors.New("only a Rangers campaign has rangers to export")
	}
	session := l.Campaign().Rangers()
	hero, err := session.Company.FindRanger(ranger)
	if err != nil {
		return err
	}
	traveller, err := session.Visits.Pack(hero)
	if err != nil {
		return err
	}
	export := Export{Ranger: &traveller}
	if needsPacks(traveller) {
		if export.Packs, err = l.Packs(); err != nil {
			return err
		}
	}
	return export.write(path)
}

// needsPacks keeps a ranger from bringing his friend packs that he takes nothing from.
func needsPacks(traveller transfer.Traveller) bool {
	content, err := resources.Content()
	if err != nil {
		return true
	}
	bare, err := campaign.Bind(campaign.New(pack.Rangers, 0), content)
	if err == nil {
		_, err = bare.Rangers().Visits.Arrival(traveller)
	}
	return err != nil
}

// Welcome brings an exported ranger into a campaign, with any pack that he needs
// and it lacks. Of arrival, only the choice between Replace and Copy is read.
func (e Export) Welcome(into *ledger.Ledger, arrival transfer.Arrive) error {
	if e.Ranger == nil {
		return errors.New("that file holds a whole campaign, not one ranger")
	}
	installed, err := into.Packs()
	if err != nil {
		return err
	}
	// Tried out first, so that a ranger who is refused leaves no pack behind.
	rehearsal, err := into.Rehearse()
	if err != nil {
		return err
	}
	if err := e.arrive(rehearsal, installed, arrival); err != nil {
		return err
	}
	return e.arrive(into, installed, arrival)
}

// destination is a ledger or a draft.
type destination interface {
	Borrow(pack.Files) (campaign.Result, error)
	Do(campaign.Command) (campaign.Result, error)
}

func (e Export) arrive(at destination, installed []pack.Files, arrival transfer.Arrive) error {
	for _, files := range e.Packs {
		if ledger.IndexOfPack(installed, files) < 0 {
			if _, err := at.Borrow(files); err != nil {
				return err
			}
		}
	}
	arrival.Traveller = *e.Ranger
	_, err := at.Do(arrival)
	return err
}

// settle starts a campaign for a ranger who has none to join.
func (f *Folder) settle(e Export) (*ledger.Ledger, error) {
	draft, err := f.Shelf.Rehearse(ledger.FitName(e.Ranger.Ranger.Name), pack.Rangers, rand.Uint32())
	if err != nil {
		return nil, err
	}
	if err := e.arrive(draft, nil, transfer.Arrive{}); err != nil {
		return nil, err
	}
	return f.Shelf.Add(draft.Archive())
}
