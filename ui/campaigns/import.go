package campaigns

import (
	"os"

	"rangerbook/core/rangers/transfer"
	"rangerbook/persistence"
	"rangerbook/ui/draft"
	"rangerbook/ui/files"
	"rangerbook/ui/widgets"
)

// Import asks for an export file.
func (m *Manager) Import() {
	m.askPath("Import", "A campaign or a ranger, from a "+persistence.Extension+" file. You can also drop the file on this window.",
		m.importOrInstall, persistence.Extension)
}

func (m *Manager) askPath(verb, about string, use func(path string) error, extensions ...string) {
	field := files.NewPathField(m.host.Window(), "", extensions...)
	dialog := widgets.NewDialog(m.host.Window(), verb, 560, widgets.Body(about), field)
	dialog.Submit(verb, func() error {
		path, err := field.Path()
		if err == nil {
			dialog.Close()
			m.reportInFull(use(path))
		}
		return err
	})
	m.host.Drafts().Keep(dialog, draft.Form{Name: "path", Of: verb, Shared: true, Parts: draft.Parts{"path": field.Part()}})
	dialog.Open()
}

// Take imports a file, or installs a pack, that has been dropped on the window.
func (m *Manager) Take(path string) {
	m.closeDialogs()
	m.reportInFull(m.importOrInstall(path))
}

func (m *Manager) importOrInstall(path string) error {
	if persistence.IsPack(path) {
		return m.installFrom(path)
	}
	return m.importFile(path)
}

// reportInFull gives a problem a dialog of its own, since a pack's may run to many lines.
func (m *Manager) reportInFull(err error) {
	if err != nil {
		widgets.NewDialog(m.host.Window(), "Nothing has changed", 620, widgets.Body(err.Error())).Open()
	}
}

// importFile reads a large file in the background.
func (m *Manager) importFile(path string) error {
	const large = 4 << 20
	var export persistence.Export
	read := func() (err error) {
		export, err = m.folder.ReadWithPhotos(path)
		return err
	}
	takeIn := func(unread error) error {
		if unread != nil {
			return unread
		}
		return m.takeIn(export)
	}
	if info, err := os.Stat(path); err != nil || info.Size() < large || info.Size() > persistence.MaxExport {
		return takeIn(read())
	}
	widgets.Await(m.host.Window(), "Importing…", m.host.Meanwhile, read, func(err error) { m.reportInFull(takeIn(err)) })
	return nil
}

func (m *Manager) takeIn(export persistence.Export) error {
	if l := m.host.Ledger(); export.Ranger != nil && l != nil && l.View().Takes(transfer.Arrive{}) {
		return m.offerRanger(export, l)
	}
	return m.importAlone(export)
}

func (m *Manager) importAlone(export persistence.Export) error {
	l, err := m.folder.Import(export, nil)
	if export.Ranger != nil {
		return m.arrive("Imported into a new campaign, ", l, err)
	}
	return m.arrive("Imported as ", l, err)
}
