package shelf

import (
	"errors"
	"fmt"

	"rangerbook/core/ledger"
	"rangerbook/core/scenario"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// manager is the list of campaigns.
type manager struct {
	*Shelf
	dialog        *widgets.Dialog
	kept, deleted *widgets.List[*entry]
	bin           *widgets.Section
}

// entry is a campaign's tile, with what else can be done to it.
type entry struct {
	widgets.Composite
	tile *widgets.Tile
	more *widgets.Button
}

func newEntry() *entry {
	e := &entry{tile: widgets.NewTile(), more: widgets.NewButton("More", nil).WithIcon(theme.IconDown).Quiet().Small()}
	e.Init(e, widgets.Row(widgets.Grow(e.tile), e.more))
	return e
}

// Manage lists the campaigns, to open, rename, duplicate, delete or restore.
func (s *Shelf) Manage() {
	m := &manager{
		Shelf: s, bin: widgets.NewSection("Deleted"),
		kept: widgets.NewList(widgets.Spaced(6), newEntry), deleted: widgets.NewList(widgets.Spaced(6), newEntry),
	}
	m.dialog = widgets.NewDialog(s.host.Window(), "Campaigns", 640, m.kept, m.bin, m.deleted)
	m.dialog.Aside(widgets.Row(
		widgets.NewButton("New campaign", s.Create).WithIcon(theme.IconPlus),
		widgets.NewButton("Import", s.Import), widgets.NewButton("Backups", s.Backups)))
	m.dialog.Open()
	s.report(m.after(nil))
}

// after lists the campaigns again following a change, and passes on its error.
func (m *manager) after(changeErr error) error {
	kept, keptErr := m.folder.Shelf.Campaigns()
	deleted, deletedErr := m.folder.Shelf.Deleted()
	widgets.Fill(m.kept, kept, func(e *entry, c ledger.Summary) {
		e.tile.Set(widgets.Choice{Title: c.Name, Detail: m.describe(c), Selected: m.isOpen(c)}, func() { m.open(c.ID) })
		e.more.OnTapped = func() { m.offer(e.more, c) }
	})
	widgets.Fill(m.deleted, deleted, func(e *entry, c ledger.Summary) {
		e.more.Hide()
		e.tile.Set(widgets.Choice{Title: c.Name, Detail: m.describe(c), Note: "Restore", Icon: theme.IconUndo}, func() {
			m.report(m.after(m.folder.Shelf.Restore(c.ID)))
		})
	})
	widgets.SetVisible(m.bin, len(deleted) > 0)
	widgets.Relayout(m.dialog)
	return errors.Join(changeErr, keptErr, deletedErr)
}

func (s *Shelf) isOpen(c ledger.Summary) bool {
	return s.host.Ledger() != nil && s.host.Ledger().ID() == c.ID
}

func (s *Shelf) describe(c ledger.Summary) string {
	return fmt.Sprintf("%s · %s · %s", s.gameTitle(c.Game), scenario.Counted(c.Position, "step", "steps"), c.Played.Local().Format("2 Jan 2006"))
}

func (s *Shelf) gameTitle(id string) string {
	for _, game := range s.folder.Shelf.Games() {
		if game.Game == id {
			return game.Title
		}
	}
	return id
}

func (m *manager) offer(under *widgets.Button, c ledger.Summary) {
	widgets.Menu(under,
		widgets.Action{Choice: widgets.Choice{Title: "Rename"}, Do: func() { m.rename(c) }},
		widgets.Action{Choice: widgets.Choice{Title: "Duplicate"}, Do: func() {
			_, err := m.folder.Shelf.Duplicate(c.ID)
			m.report(m.after(err))
		}},
		widgets.Action{Choice: widgets.Choice{Title: "Export"}, Do: func() {
			l, err := m.folder.Shelf.Open(c.ID)
			if m.report(err); err == nil {
				m.exportCampaign(l)
			}
		}},
		widgets.Action{
			Choice: widgets.Choice{Title: "Delete", Detail: "It can be restored from this list."},
			Do:     func() { m.report(m.after(m.delete(c))) },
		})
}

func (m *manager) rename(c ledger.Summary) {
	widgets.AskText(m.host.Window(), "Rename", "Name", c.Name, "Rename", func(name string) error {
		err := m.folder.Shelf.Rename(c.ID, name)
		if err == nil && m.isOpen(c) {
			_, err = m.host.Ledger().Refresh()
			m.host.Refresh()
		}
		return m.after(err)
	})
}

func (m *manager) delete(c ledger.Summary) error {
	err := m.folder.Shelf.Delete(c.ID)
	if err == nil && m.isOpen(c) {
		m.Resume(c.ID, screen.Camp)
	}
	return err
}
