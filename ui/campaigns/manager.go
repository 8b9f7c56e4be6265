// Package campaigns holds the dialogs that deal in whole campaigns: making, choosing,
// sharing and restoring them.
package campaigns

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/text"
	"rangerbook/persistence"
	"rangerbook/ui/draft"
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
	Go(screen.Route)
	Refresh()
	Tell(message string)
	// Caution tells of something that is amiss, though nothing was refused.
	Caution(message string)
	Refuse(error)
	Drafts() *draft.Keeper
	// Meanwhile does slow work off the window's thread, and then calls done on it.
	Meanwhile(work, done func())
}

// Manager opens the dialogs.
type Manager struct {
	host    Host
	folder  *persistence.Folder
	noticed string // the rescue's notice that was last shown
}

// New works on a data folder.
func New(host Host, folder *persistence.Folder) *Manager { return &Manager{host: host, folder: folder} }

var camp = screen.Route{Page: screen.Camp}

// Empty reports that there is no campaign, not even a deleted one.
func (m *Manager) Empty() bool {
	kept, _ := m.folder.Shelf.Campaigns()
	deleted, _ := m.folder.Shelf.Deleted()
	return len(kept)+len(deleted) == 0
}

// Resume opens a campaign at a page. If it is gone, the one last played opens
// instead, and failing that the welcome.
func (m *Manager) Resume(id ledger.ID, page screen.Page) {
	campaigns, err := m.folder.Shelf.Campaigns()
	if len(campaigns) > 0 {
		at := slices.IndexFunc(campaigns, func(c ledger.Summary) bool { return c.ID == id })
		if at < 0 {
			id, page = campaigns[0].ID, screen.Camp
		}
		var l *ledger.Ledger
		if l, err = m.folder.Shelf.Open(id); err == nil {
			m.host.Enter(l, screen.Route{Page: page})
			return
		}
	}
	m.host.Enter(nil, screen.Route{})
	if err != nil {
		m.wouldNotOpen(id, err)
	}
}

func (m *Manager) wouldNotOpen(id ledger.ID, cause error) {
	const title = "This campaign would not open"
	if !errors.Is(cause, ledger.ErrDamaged) {
		widgets.Inform(m.host.Window(), title, text.Sentence(cause))
		return
	}
	message := text.Sentence(cause) + " Your other campaigns are not affected. " +
		"It can be made again from its backup and the steps played since, and the damaged one will be kept among the deleted."
	widgets.Confirm(m.host.Window(), title, message, "Restore its backup", func() error {
		return m.enter(m.folder.Rebuild(id))
	})
}

// enter opens the result of making or finding a campaign, and closes the dialogs that led to it.
func (m *Manager) enter(l *ledger.Ledger, err error) error {
	if err != nil {
		return err
	}
	m.closeDialogs()
	m.host.Enter(l, camp)
	return nil
}

// arrive opens a campaign that has come from elsewhere, and says what it is called here.
func (m *Manager) arrive(news string, l *ledger.Ledger, err error) error {
	if err = m.enter(l, err); err == nil {
		m.host.Tell(news + l.Name())
	}
	return err
}

func (m *Manager) closeDialogs() {
	for widgets.TopDialog(m.host.Window()) != nil {
		widgets.TopDialog(m.host.Window()).Close()
	}
}

// report shows a problem, if there is one.
func (m *Manager) report(err error) {
	if err != nil {
		m.host.Refuse(err)
	}
}

// OpenSample opens the sample campaign, adding it if it is not on the shelf.
func (m *Manager) OpenSample() {
	if sample, err := m.folder.Shelf.Find(persistence.SampleName); err == nil {
		m.open(sample.ID)
		return
	}
	m.report(m.enter(m.folder.AddSample()))
}

func (m *Manager) open(id ledger.ID) {
	if err := m.enter(m.folder.Shelf.Open(id)); err != nil {
		m.wouldNotOpen(id, err)
	}
}
