package shelf

import (
	"rangerbook/core/ledger"
	"rangerbook/persistence"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const backupTime = "Monday 2 January 2006, 15:04"

// Backups lists the automatic backups, to restore from.
func (s *Shelf) Backups() {
	backups, err := s.folder.Backups()
	tiles := widgets.Spaced(6)
	for _, backup := range backups {
		choice := widgets.Choice{Title: backup.Taken.Local().Format(backupTime)}
		if backup.BeforeUpgrade {
			choice.Note = "before an upgrade"
		}
		tiles.Add(widgets.TileFor(choice, func() { s.showBackup(backup) }))
	}
	if len(backups) == 0 {
		tiles.Add(widgets.NewText("There is no backup yet.", theme.Story, theme.Muted))
	}
	widgets.NewDialog(s.host.Window(), "Backups", 540,
		widgets.Body("Backups are made by themselves. Restoring adds a copy of a campaign, and overwrites nothing."), tiles).Open()
	s.report(err)
}

func (s *Shelf) showBackup(backup persistence.Backup) {
	campaigns, err := backup.Campaigns()
	if err != nil {
		s.host.Refuse(err)
		return
	}
	tiles := widgets.Spaced(6)
	for _, c := range campaigns {
		choice := widgets.Choice{Title: c.Name, Detail: s.describe(c), Note: "Restore", Icon: theme.IconUndo}
		tiles.Add(widgets.TileFor(choice, func() { s.report(s.restore(backup, c.Name)) }))
	}
	dialog := widgets.NewDialog(s.host.Window(), backup.Taken.Local().Format(backupTime), 540, tiles)
	dialog.Submit("Restore all", func() error { return s.restore(backup) })
	dialog.Open()
}

func (s *Shelf) restore(backup persistence.Backup, names ...string) error {
	restored, err := s.folder.Restore(backup, names...)
	if len(restored) > 0 && err == nil {
		return s.arrive("Restored as ", restored[0], nil)
	}
	return err
}

// arrive opens a campaign that has come from elsewhere, and says what it is called here.
func (s *Shelf) arrive(news string, l *ledger.Ledger, err error) error {
	if err = s.enter(l, err); err == nil {
		s.host.Tell(news + l.Name())
	}
	return err
}

// ShowNotice tells of a database that was found damaged or missing, and offers the latest backup.
func (s *Shelf) ShowNotice() {
	notice := s.folder.Notice()
	if notice == "" {
		return
	}
	dialog := widgets.NewDialog(s.host.Window(), "About your campaigns", 580, widgets.Body(notice))
	if backups, _ := s.folder.Backups(); len(backups) > 0 {
		dialog.Submit("Restore the latest backup", func() error { return s.restore(backups[0]) })
		dialog.Aside(widgets.NewButton("All backups", s.Backups))
	}
	dialog.OnClosed(func() { s.report(s.folder.DismissNotice()) })
	dialog.Open()
}
