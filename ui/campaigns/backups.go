package campaigns

import (
	"rangerbook/core/ledger"
	"rangerbook/persistence"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const backupTime = "Monday 2 January 2006, 15:04"

// Backups lists the automatic backups, to restore from.
func (m *Manager) Backups() {
	backups, err := m.folder.Backups()
	tiles := paint.Spaced(6)
	for _, backup := range backups {
		choice := widgets.Choice{Title: backup.Taken.Local().Format(backupTime)}
		if backup.BeforeUpgrade {
			choice.Note = "before an upgrade"
		}
		tiles.Add(widgets.TileFor(choice, func() { m.showBackup(backup) }))
	}
	if len(backups) == 0 {
		tiles.Add(widgets.NewText("There is no backup yet.", theme.Story, theme.Muted))
	}
	widgets.NewDialog(m.host.Window(), "Backups", 540,
		widgets.Body("Backups are made by themselves. Restoring adds a copy of a campaign, and overwrites nothing."), tiles).Open()
	m.report(err)
}

func (m *Manager) showBackup(backup persistence.Backup) {
	campaigns, err := backup.Campaigns()
	if err != nil {
		m.host.Refuse(err)
		return
	}
	tiles := paint.Spaced(6)
	for _, c := range campaigns {
		choice := widgets.Choice{Title: c.Name, Detail: m.describe(c), Note: "Restore", Icon: theme.IconUndo}
		tiles.Add(widgets.TileFor(choice, func() { m.report(m.restore(backup, c.Name)) }))
	}
	dialog := widgets.NewDialog(m.host.Window(), backup.Taken.Local().Format(backupTime), 540, tiles)
	dialog.Submit("Restore all", func() error { return m.restore(backup) })
	dialog.Open()
}

func (m *Manager) restore(backup persistence.Backup, names ...string) error {
	restored, err := m.folder.Restore(backup, names...)
	if len(restored) > 0 && err == nil {
		return m.arrive("Restored as ", restored[0], nil)
	}
	return err
}

// arrive opens a campaign that has come from elsewhere, and says what it is called here.
func (m *Manager) arrive(news string, l *ledger.Ledger, err error) error {
	if err = m.enter(l, err); err == nil {
		m.host.Tell(news + l.Name())
	}
	return err
}

// ShowNotice tells of a database that was found damaged or missing, and offers the latest backup.
func (m *Manager) ShowNotice() {
	notice := m.folder.Notice()
	if notice == "" {
		return
	}
	dialog := widgets.NewDialog(m.host.Window(), "About your campaigns", 580, widgets.Body(notice))
	if backups, _ := m.folder.Backups(); len(backups) > 0 {
		dialog.Submit("Restore the latest backup", func() error { return m.restore(backups[0]) })
		dialog.AddAtLeft(widgets.NewButton("All backups", m.Backups))
	}
	dialog.OnClosed(func() { m.report(m.folder.DismissNotice()) })
	dialog.Open()
}
