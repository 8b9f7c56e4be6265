// Package shelf holds the dialogs that deal in whole campaigns: making, choosing,
// sharing and restoring them.
package shelf

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/persistence"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Host is what the dialogs need of the window.
type Host interface {
	Window() fyne.Window
	// Ledger is the open campaign, or nil.
	Ledger() *ledger.Ledger
	// Enter opens a campaign, or the welcome for nil.
	Enter(*ledger.Ledger, screen.Route)
	Refresh()
	Tell(message string)
	Refuse(error)
}

// Shelf opens the dialogs.
type Shelf struct {
	host   Host
	folder *persistence.Folder
}

// New works on a data folder.
func New(host Host, folder *persistence.Folder) *Shelf { return &Shelf{host, folder} }

var camp = screen.Route{Page: screen.Camp}

// Empty reports that there is no campaign, not even a deleted one.
func (s *Shelf) Empty() bool {
	kept, _ := s.folder.Shelf.Campaigns()
	deleted, _ := s.folder.Shelf.Deleted()
	return len(kept)+len(deleted) == 0
}

// Resume opens a campaign at a page. If it is gone, the one last played opens
// instead, and failing that the welcome.
func (s *Shelf) Resume(id ledger.ID, page screen.Page) {
	campaigns, err := s.folder.Shelf.Campaigns()
	if len(campaigns) > 0 {
		at := slices.IndexFunc(campaigns, func(c ledger.Summary) bool { return c.ID == id })
		if at < 0 {
			id, page = campaigns[0].ID, screen.Camp
		}
		var l *ledger.Ledger
		if l, err = s.folder.Shelf.Open(id); err == nil {
			s.host.Enter(l, screen.Route{Page: page})
			return
		}
	}
	s.host.Enter(nil, screen.Route{})
	if err != nil {
		s.wouldNotOpen(id, err)
	}
}

func (s *Shelf) wouldNotOpen(id ledger.ID, cause error) {
	const title = "This campaign would not open"
	if !errors.Is(cause, ledger.ErrDamaged) {
		widgets.Inform(s.host.Window(), title, widgets.Sentence(cause))
		return
	}
	message := widgets.Sentence(cause) + " Your other campaigns are not affected. " +
		"Its latest sound backup can take its place, and the damaged one will be kept among the deleted."
	widgets.Confirm(s.host.Window(), title, message, "Restore its backup", func() error {
		return s.enter(s.folder.RestoreLatest(id))
	})
}

// enter opens the result of making or finding a campaign, and closes the dialogs that led to it.
func (s *Shelf) enter(l *ledger.Ledger, err error) error {
	if err != nil {
		return err
	}
	s.closeDialogs()
	s.host.Enter(l, camp)
	return nil
}

func (s *Shelf) closeDialogs() {
	for widgets.TopDialog(s.host.Window()) != nil {
		widgets.TopDialog(s.host.Window()).Close()
	}
}

// report shows a problem, if there is one.
func (s *Shelf) report(err error) {
	if err != nil {
		s.host.Refuse(err)
	}
}

// OpenSample opens the sample campaign, adding it if it is not on the shelf.
func (s *Shelf) OpenSample() {
	if sample, err := s.folder.Shelf.Find(persistence.SampleName); err == nil {
		s.open(sample.ID)
		return
	}
	s.report(s.enter(s.folder.AddSample()))
}

func (s *Shelf) open(id ledger.ID) {
	if err := s.enter(s.folder.Shelf.Open(id)); err != nil {
		s.wouldNotOpen(id, err)
	}
}
