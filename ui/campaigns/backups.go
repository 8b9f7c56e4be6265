package campaigns

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/text"
	"rangerbook/persistence/backup"
	"rangerbook/persistence/rescue"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// backups is the dialog that shows each campaign's copies, to restore one.
type backups struct {
	*Manager
	dialog   *widgets.Dialog
	second   *widgets.Tile
	names    *widgets.List[*widgets.Chip]
	about    *widgets.Text
	timeline *timeline
	found    fyne.CanvasObject
	waiting  *widgets.Text
	restore  *widgets.Button

	all []offer
}

// offer is a campaign's copies, with the one that is marked as the best.
type offer struct {
	copies backup.Series
	best   backup.Copy
}

// Backups lets the player pick a campaign, and one of its copies to restore.
func (m *Manager) Backups() {
	b := &backups{
		Manager: m, second: widgets.NewTile(), names: widgets.NewChips(), about: widgets.Muted(""),
		timeline: newTimeline(), waiting: widgets.NewText("", theme.Story, theme.Muted).Centred(),
	}
	b.found = paint.Column(widgets.NewSection("Campaign"), b.names, widgets.NewSection("Its copies"), b.about, b.timeline)
	b.dialog = widgets.NewDialog(m.host.Window(), "Backups", 720, b.second, b.waiting, b.found)
	// No draft: nothing is typed here.
	b.restore = b.dialog.Submit("Restore this copy", func() error {
		b.dialog.Close() // first, as a dialog takes with it any that lie above it
		m.restoreCopy(b.timeline.chosen)
		return nil
	})
	b.dialog.CancelsNothing()
	b.dialog.Open()
	b.load()
}

func (m *Manager) restoreCopy(c backup.Copy) {
	var archive ledger.Archive
	fetch := func() (err error) {
		archive, err = m.folder.Fetch(c)
		return err
	}
	widgets.Await(m.host.Window(), "Restoring…", m.host.Meanwhile, fetch, func(err error) {
		var restored *ledger.Ledger
		if err == nil {
			restored, err = m.folder.RestoreFetched(archive)
		}
		m.reportInFull(m.arrive("Restored as ", restored, err))
	})
}

// load reads the backups off the window's thread, since a second folder may be slow to answer.
// A second folder first gets the latest steps, as the stick may be pulled out next.
func (b *backups) load() {
	b.showSecond(nil)
	b.showNone("Looking through the backups…")
	var all []offer
	var trouble, err error
	b.host.Meanwhile(func() {
		var list []backup.Backup
		trouble = b.folder.UpdateSecond()
		list, err = b.folder.Backups.List()
		for _, series := range backup.ByCampaign(list) {
			if best, damaged := rescue.Best(series); damaged == nil {
				all = append(all, offer{series, best})
			}
		}
	}, func() {
		b.all = all
		b.showSecond(trouble)
		if len(all) == 0 {
			b.showNone("There is no backup yet. One is made every quarter of an hour as you play, and when you leave.")
		} else {
			b.pick(b.likeliest())
		}
		if err != nil {
			b.dialog.Refuse(err)
		}
	})
}

// likeliest is the open campaign, if it has a copy.
func (b *backups) likeliest() int {
	return max(0, slices.IndexFunc(b.all, func(o offer) bool {
		return o.copies[0].Backup.Place != backup.FromElsewhere && b.isOpen(o.copies[0].Summary)
	}))
}

func (b *backups) showNone(why string) {
	b.waiting.SetText(why)
	b.restore.SetBlocked("There is no copy to restore.")
	paint.SetVisible(b.found, false)
	paint.Relayout(b.dialog)
}

func (b *backups) pick(picked int) {
	b.names.Set(len(b.all), func(i int, chip *widgets.Chip) {
		newest := b.all[i].copies[0]
		choice := widgets.Choice{Title: text.Clip(newest.Name), Selected: i == picked}
		if newest.Deleted {
			choice.Note = "deleted"
		}
		chip.Set(choice, func() { b.pick(i) })
	})
	o := b.all[picked]
	b.about.SetText(b.gameTitle(o.best.Game) + ". Restoring adds the copy beside your campaigns, and overwrites nothing.")
	b.timeline.set(o)
	b.waiting.SetText("")
	b.restore.SetBlocked("")
	paint.SetVisible(b.found, true)
	paint.Relayout(b.dialog)
}

func (b *backups) showSecond(trouble error) {
	choice := widgets.Choice{
		Title: "Second folder", Note: "Choose", Icon: theme.IconPlus,
		Detail: "Keep the backups on a USB stick or in a synced folder too, or fetch them from one.",
	}
	if path := b.folder.Backups.Second.Path(); trouble != nil {
		choice.Note, choice.Icon, choice.Detail = "Change", theme.IconWarning, text.Sentence(trouble)
	} else if path != "" {
		choice.Note, choice.Icon, choice.Detail = "Change", theme.IconCheck, "Backups are also copied to "+path
	}
	b.second.Set(choice, func() { b.chooseSecond(b.load) })
}
