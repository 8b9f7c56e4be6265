package campaigns

import (
	"cmp"
	"errors"
	"fmt"

	"rangerbook/core/ledger"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// list is the dialog that lists the campaigns.
type list struct {
	*Manager
	dialog        *widgets.Dialog
	kept, deleted *widgets.List[*entry]
	bin           *widgets.Section
	none          *widgets.Text
}

// entry is a campaign's tile, with what else can be done to it.
type entry struct {
	paint.Composite
	tile *widgets.Tile
	more *widgets.Button
}

func newEntry() *entry {
	e := &entry{tile: widgets.NewTile(), more: widgets.NewButton("More", nil).WithIcon(theme.IconDown).Quiet().Small()}
	e.Init(e, paint.Row(paint.Grow(e.tile), e.more))
	return e
}

// Manage lists the campaigns, to open, rename, duplicate, delete or restore.
func (m *Manager) Manage() {
	d := &list{
		Manager: m, bin: widgets.NewSection("Deleted"), none: widgets.NewText("There is no campaign yet.", theme.Story, theme.Muted),
		kept: widgets.NewList(paint.Spaced(6), newEntry), deleted: widgets.NewList(paint.Spaced(6), newEntry),
	}
	d.dialog = widgets.NewDialog(m.host.Window(), "Campaigns", 640, d.none, d.kept, d.bin, d.deleted)
	d.dialog.AddAtLeft(paint.Row(
		widgets.NewButton("New campaign", m.Create).WithIcon(theme.IconPlus),
		widgets.NewButton("Import", m.Import), widgets.NewButton("Backups", m.Backups)))
	d.dialog.Open()
	m.report(d.relist(nil))
}

// relist lists the campaigns again following a change, and passes on its error.
func (d *list) relist(changeErr error) error {
	kept, keptErr := d.folder.Shelf.Campaigns()
	deleted, deletedErr := d.folder.Shelf.Deleted()
	widgets.Fill(d.kept, kept, func(e *entry, c ledger.Summary) {
		e.tile.Set(widgets.Choice{Title: c.Name, Detail: d.describe(c), Selected: d.isOpen(c)}, func() { d.open(c.ID) })
		e.more.OnTapped = func() { d.offer(e.more, c) }
	})
	widgets.Fill(d.deleted, deleted, func(e *entry, c ledger.Summary) {
		e.more.Hide()
		e.tile.Set(widgets.Choice{Title: c.Name, Detail: d.describe(c), Note: "Restore", Icon: theme.IconUndo}, func() {
			d.report(d.relist(d.folder.Shelf.Restore(c.ID)))
		})
	})
	paint.SetVisible(d.none, len(kept) == 0)
	paint.SetVisible(d.bin, len(deleted) > 0)
	paint.Relayout(d.dialog)
	return errors.Join(changeErr, keptErr, deletedErr)
}

func (m *Manager) isOpen(c ledger.Summary) bool {
	return m.host.Ledger() != nil && m.host.Ledger().ID() == c.ID
}

func (m *Manager) describe(c ledger.Summary) string {
	steps := "" // an import with no history has none, however far it has got
	if c.Position > 0 {
		steps = text.Count(c.Position, "step")
	}
	return sheet.Dotted(m.gameTitle(c.Game), steps, c.Played.Local().Format("2 Jan 2006"))
}

func (m *Manager) gameTitle(id string) string {
	return cmp.Or(slice.Find(m.folder.Shelf.Games(), func(game pack.Manifest) bool { return game.Game == id }).Title, id)
}

func (d *list) offer(under *widgets.Button, c ledger.Summary) {
	widgets.Menu(under,
		widgets.Titled("Rename", func() { d.rename(c) }),
		widgets.Titled("Duplicate", func() {
			_, err := d.folder.Shelf.Duplicate(c.ID)
			d.report(d.relist(err))
		}),
		widgets.Titled("Export", func() {
			l, err := d.folder.Shelf.Open(c.ID)
			if d.report(err); err == nil {
				d.exportCampaign(l)
			}
		}),
		widgets.Action{
			Choice: widgets.Choice{Title: "Delete", Detail: "It can be restored from this list."},
			Do:     func() { d.report(d.relist(d.delete(c))) },
		})
}

func (d *list) rename(c ledger.Summary) {
	question := draft.Question{Title: "Rename", Label: "Name", Text: c.Name, Action: "Rename"}
	d.host.Drafts().Ask(d.host.Window(), question, draft.Form{Name: "campaign-name", Of: fmt.Sprint(c.ID), Shared: true}, func(name string) error {
		err := d.folder.Shelf.Rename(c.ID, name)
		if err == nil && d.isOpen(c) {
			_, err = d.host.Ledger().Refresh()
			d.host.Refresh()
		}
		return d.relist(err)
	})
}

func (d *list) delete(c ledger.Summary) error {
	err := d.folder.Shelf.Delete(c.ID)
	if err == nil && d.isOpen(c) {
		d.Resume(c.ID, screen.Camp)
	}
	return err
}
