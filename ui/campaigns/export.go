package campaigns

import (
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"

	"rangerbook/core/ledger"
	"rangerbook/core/rangers/transfer"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/persistence"
	"rangerbook/ui/draft"
	"rangerbook/ui/files"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Export writes the open campaign to a file.
func (m *Manager) Export() { m.exportCampaign(m.host.Ledger()) }

func (m *Manager) exportCampaign(l *ledger.Ledger) {
	var history, bare bool
	options := []fyne.CanvasObject{option(&history, "Include the history",
		"Every step, so that it can be undone there too. The file then also holds all that you have undone, edited or erased.")}
	if l.View().HasPhotos() {
		options = append(options, option(&bare, "Leave the photos out", "A far smaller file, in which the figures show their emblems."))
	}
	write := func(path string) error {
		if bare {
			return persistence.ExportWithoutPhotos(path, l, history)
		}
		return persistence.ExportCampaign(path, l, history)
	}
	slow := func(path string) func() error {
		if bare || !l.View().HasPhotos() {
			return nil
		}
		return persistence.ExportLater(path, l, history, l.Album())
	}
	dialog := m.export(exportable{
		title: "Export the campaign", about: "One file with the campaign as it stands, its journal, its games, its photos and its custom content.",
		subject: fmt.Sprint(l.ID()), name: l.Name(), extension: persistence.Extension, write: write, slow: slow,
	}, options...)
	if l.View().Takes(transfer.Arrive{}) {
		dialog.AddAtLeft(widgets.NewButton("One ranger", func() { dialog.Close(); m.pickRanger(l) }))
	}
}

func option(on *bool, title, detail string) *widgets.Tile {
	tick := widgets.NewTile()
	var show func()
	show = func() {
		tick.Set(widgets.Choice{Title: title, Detail: detail, Selected: *on, Icon: theme.IconPlus}, func() { *on = !*on; show() })
	}
	show()
	return tick
}

// pickRanger reaches those with no card: the fallen, and visitors who have been sent home.
func (m *Manager) pickRanger(l *ledger.Ledger) {
	tiles := paint.Spaced(6)
	dialog := widgets.NewDialog(m.host.Window(), "Which ranger?", 480, tiles)
	for _, ranger := range l.View().Travellers() {
		choice := widgets.Choice{Title: ranger.Label, Detail: ranger.Detail, Blocked: ranger.Blocked}
		tiles.Add(widgets.TileFor(choice, func() { dialog.Close(); m.exportRanger(l, ranger.ID) }))
	}
	if len(tiles.Objects) == 0 {
		tiles.Add(widgets.Muted("The campaign has no ranger yet."))
	}
	dialog.Open()
}

// ExportRanger writes one ranger and his companions to a file.
func (m *Manager) ExportRanger(id string) { m.exportRanger(m.host.Ledger(), id) }

func (m *Manager) exportRanger(l *ledger.Ledger, id string) {
	name := slice.Find(l.View().Travellers(), func(ranger sheet.Option) bool { return ranger.ID == id }).Label
	m.export(exportable{
		title: "Export a ranger", about: "One file with the ranger, his companions and their gear, to play in a friend's campaign or to come home from one.",
		subject: fmt.Sprint(l.ID(), "/", id), name: name, extension: persistence.Extension,
		write: func(path string) error { return persistence.ExportRanger(path, l, id) },
	})
}

// exportable is something that can be written to a file. Subject keys the form's draft, and name is the one suggested.
type exportable struct {
	title, about, subject, name, extension string
	write                                  func(path string) error
	// slow, if it gives any work, has that done in the background in place of write.
	slow func(path string) func() error
}

func (m *Manager) exports() string { return filepath.Join(m.folder.Dir(), "exports") }

const exportFolder = "export-folder"

// lastExportFolder is where the last export went, unless that has gone, as a stick does.
func (m *Manager) lastExportFolder() string {
	if last := m.host.Drafts().Recall(exportFolder); files.IsFolder(last) {
		return last
	}
	return m.exports()
}

// export asks for a folder and a name, and never overwrites a file.
func (m *Manager) export(what exportable, options ...fyne.CanvasObject) *widgets.Dialog {
	window := m.host.Window()
	name, folder := widgets.NewField(""), files.NewPathField(m.host, m.lastExportFolder(), files.Wanted{Title: "Choose a folder", Exports: m.exports()})
	name.Set(files.Name(what.name))
	dialog := widgets.NewDialog(window, what.title, 560, widgets.Body(what.about),
		widgets.Labelled("File name", name), widgets.Labelled("Folder", folder), paint.Column(options...))
	dialog.Submit("Export", func() error {
		dir, err := folder.Path()
		if err == nil {
			err = os.MkdirAll(dir, 0o700)
		}
		if err != nil {
			return err
		}
		m.host.Drafts().Remember(exportFolder, dir)
		path := files.Free(dir, files.Name(name.Text), what.extension)
		return m.writeExport(what, path, dialog)
	})
	m.host.Drafts().Keep(dialog, draft.Form{
		Name: "export", Of: what.subject, About: what.name, Shared: true, Parts: draft.Parts{"name": draft.Text(name), "folder": folder.Part()},
	})
	dialog.Open()
	return dialog
}

func (m *Manager) writeExport(what exportable, path string, form *widgets.Dialog) error {
	tell := func(err error) {
		if m.reportInFull(err); err == nil {
			widgets.NewDialog(m.host.Window(), "Exported", 560, files.Place(path)).Open()
		}
	}
	if what.slow != nil {
		if work := what.slow(path); work != nil {
			form.Close()
			widgets.Await(m.host.Window(), "Exporting…", m.host.Meanwhile, work, tell)
			return nil
		}
	}
	err := what.write(path)
	if err == nil {
		form.Close()
		tell(nil)
	}
	return err
}
