package campaigns

import (
	"errors"

	"rangerbook/core/campaign"
	"rangerbook/core/pack"
	"rangerbook/persistence"
	"rangerbook/ui/screen"
	"rangerbook/ui/widgets"
)

// InstallPack asks for a pack's zip or folder.
func (m *Manager) InstallPack() {
	m.askPath("Install", "A pack's zip file, or the pack.toml in its folder. It is checked, then copied into this campaign. "+
		"You can also drop the zip or the folder on this window.", m.installFrom, persistence.PackExtension, ".toml")
}

func (m *Manager) installFrom(path string) error {
	if m.host.Ledger() == nil {
		return errors.New("a pack goes into a campaign: start or open one first")
	}
	files, err := persistence.ReadPack(path)
	if err != nil {
		return err
	}
	m.unlessMidGame(files, func() { m.reportInFull(m.install(files)) })
	return nil
}

// InstallOwn installs a pack that was made here, and opens its mission.
func (m *Manager) InstallOwn(files pack.Files) {
	m.unlessMidGame(files, func() {
		if err := m.install(files); errors.Is(err, campaign.ErrInstalled) {
			m.showMission(files)
		} else {
			m.reportInFull(err)
		}
	})
}

// unlessMidGame lets a new version of a pack change the game in hand only if the player says so.
func (m *Manager) unlessMidGame(files pack.Files, install func()) {
	if !m.host.Ledger().PlaysOlder(files) {
		install()
		return
	}
	dialog := widgets.NewDialog(m.host.Window(), "A game is on the table", 520,
		widgets.Body("It keeps the version that it began with, so nothing has changed. Bring the new one in when the game is over."))
	dialog.AddAtLeft(widgets.NewButton("Change it in mid-game", func() { dialog.Close(); install() }))
	dialog.Open()
}

func (m *Manager) install(files pack.Files) error {
	step, err := m.host.Ledger().Install(files)
	if err != nil {
		return err
	}
	m.showMission(files)
	m.host.Tell("Done: " + step.Label)
	if step.Notice != "" {
		widgets.Inform(m.host.Window(), "The pack is updated", step.Notice)
	}
	return nil
}

// showMission turns to a pack's first mission, unless it has none or a game is in hand.
func (m *Manager) showMission(files pack.Files) {
	if source, err := files.Source(); err == nil && m.host.Ledger().View().Table() == nil {
		for _, part := range source.Parts {
			if part.Mission != nil {
				m.host.Go(screen.Route{Page: screen.Missions, Item: part.Mission.ID})
				return
			}
		}
	}
	m.host.Refresh()
}

// SavePack writes a pack to a zip.
func (m *Manager) SavePack(files pack.Files) {
	manifest, err := files.Manifest()
	if err != nil {
		m.host.Refuse(err)
		return
	}
	m.export(exportable{
		title: "Save as a zip", about: "One file with the whole mission. To play it, a friend drops it on Rangerbook's window.",
		subject: "pack/" + manifest.ID, name: manifest.Title, extension: persistence.PackExtension,
		write: func(path string) error { return persistence.WritePack(path, files) },
	})
}
