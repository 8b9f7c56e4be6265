package campaigns

import (
	"errors"
	"slices"

	"rangerbook/core/rangers/transfer"
	"rangerbook/persistence"
	"rangerbook/ui/draft"
	"rangerbook/ui/files"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// Import asks for an export file.
func (m *Manager) Import() {
	m.askPath("Import", "A campaign or a ranger, from a "+persistence.Extension+" file. You can also drop the file on this window.",
		m.importOrInstall, persistence.Extension)
}

// InstallPack asks for a pack's zip or folder.
func (m *Manager) InstallPack() {
	m.askPath("Install", "A pack's zip file, or the pack.toml in its folder. It is checked, then copied into this campaign. "+
		"You can also drop the zip or the folder on this window.", m.install, persistence.PackExtension, ".toml")
}

func (m *Manager) askPath(verb, about string, use func(path string) error, extensions ...string) {
	field := files.NewPathField(m.host.Window(), "", extensions...)
	dialog := widgets.NewDialog(m.host.Window(), verb, 560, widgets.Body(about), field)
	dialog.Submit(verb, func() error {
		path, err := field.Path()
		if err == nil {
			dialog.Close()
			m.take(path, use)
		}
		return err
	})
	m.host.Drafts().Keep(dialog, draft.Form{Name: "path", Of: verb, Shared: true, Parts: draft.Parts{"path": field.Part()}})
	dialog.Open()
}

// Take imports a file, or installs a pack, that has been dropped on the window.
func (m *Manager) Take(path string) {
	m.closeDialogs()
	m.take(path, m.importOrInstall)
}

func (m *Manager) importOrInstall(path string) error {
	if persistence.IsPack(path) {
		return m.install(path)
	}
	return m.importFile(path)
}

// take gives a problem a dialog of its own, since a pack's may run to many lines.
func (m *Manager) take(path string, use func(path string) error) {
	if err := use(path); err != nil {
		widgets.NewDialog(m.host.Window(), "Nothing has changed", 620, widgets.Body(err.Error())).Open()
	}
}

func (m *Manager) importFile(path string) error {
	export, err := persistence.ReadExport(path)
	if err != nil {
		return err
	}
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

func (m *Manager) install(path string) error {
	l := m.host.Ledger()
	if l == nil {
		return errors.New("a pack goes into a campaign: start or open one first")
	}
	files, err := persistence.ReadPack(path)
	if err != nil {
		return err
	}
	had := l.View().Missions()
	step, err := l.Install(files)
	if err != nil {
		return err
	}
	missions := l.View().Missions()
	if added := slices.IndexFunc(missions, func(id string) bool { return !slices.Contains(had, id) }); added >= 0 {
		m.host.Enter(l, screen.Route{Page: screen.Missions, Item: missions[added]})
	} else {
		m.host.Refresh()
	}
	m.host.Tell("Done: " + step.Label)
	if step.Notice != "" {
		widgets.Inform(m.host.Window(), "The pack is updated", step.Notice)
	}
	return nil
}
