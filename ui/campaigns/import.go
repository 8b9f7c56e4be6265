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
	field := files.NewPathField(m.host, "", files.Wanted{Title: "Choose a file", Extensions: extensions, Begin: files.Downloads, Exports: m.exports()})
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

// OpenDropped imports a file, or installs a pack, that has been dropped on the window.
func (m *Manager) OpenDropped(path string) {
	m.closeDialogs()
	m.reportInFull(m.importOrInstall(path))
}

// OpenFile is OpenDropped for a double-click. A player may do that to the same file every
// week, so it asks before it makes a second campaign of one name.
func (m *Manager) OpenFile(path string) {
	if persistence.IsPack(path) {
		m.OpenDropped(path)
		return
	}
	m.reportInFull(m.importFile(path, m.takeInOnce))
}

func (m *Manager) takeInOnce(export persistence.Export) error {
	if export.Campaign == nil {
		return m.takeIn(export)
	}
	mine, err := m.folder.Shelf.Find(export.Campaign.Name)
	if err != nil {
		return m.takeIn(export)
	}
	dialog := widgets.NewDialog(m.host.Window(), "You have a campaign of this name", 560,
		widgets.Body("“"+mine.Name+"” is here already. What you play is saved here, and never in the file. You can import the file as a second campaign beside it."))
	dialog.AddAtLeft(widgets.NewButton("Import a copy", func() { dialog.Accept(func() error { return m.takeIn(export) }) }))
	dialog.Submit("Open mine", func() error {
		dialog.Close()
		m.open(mine.ID)
		return nil
	})
	dialog.Open()
	return nil
}

func (m *Manager) importOrInstall(path string) error {
	if persistence.IsPack(path) {
		return m.installFrom(path)
	}
	return m.importFile(path, m.takeIn)
}

// reportInFull gives a problem a dialog of its own, since a pack's may run to many lines.
func (m *Manager) reportInFull(err error) {
	if err != nil {
		widgets.NewDialog(m.host.Window(), "Nothing has changed", 620, widgets.Body(err.Error())).Open()
	}
}

// importFile reads a large file in the background.
func (m *Manager) importFile(path string, use func(persistence.Export) error) error {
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
		return use(export)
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
