package settings

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/resources"
	"rangerbook/ui/files"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// ShowAbout gives the version, the credits, the licences and the data folder.
func ShowAbout(window fyne.Window, dataDir string) {
	widgets.NewDialog(window, "About", 540,
		paint.Row(widgets.Logo(64), paint.Grow(paint.Spaced(0,
			widgets.Title(resources.AppName), widgets.Muted("Version "+resources.Version)))),
		widgets.Body("An unofficial campaign manager for Rangers of Shadow Deep, the miniatures game by Joseph A. McCullough. "+
			"You need the book to play. The games named here belong to their authors and publishers."),
		widgets.NewSection("Credits"),
		widgets.Body("Made with Go, Fyne, gofpdf and SQLite. The type is cut down from Gentium Book Plus, by SIL International, and Vollkorn, by Friedrich Althausen."),
		paint.Flow(widgets.NewButton("Licences", func() { showNotices(window) }).Small()),
		widgets.NewSection("Your campaigns are kept in"),
		files.Place(dataDir),
	).Open()
}

func showNotices(window fyne.Window) {
	parts := paint.Flow()
	for _, notice := range resources.Notices() {
		parts.Add(widgets.NewButton(notice.Part, func() {
			paragraphs := paint.Column()
			for paragraph := range strings.SplitSeq(notice.Text, "\n\n") {
				paragraphs.Objects = append(paragraphs.Objects, widgets.NewText(strings.Trim(paragraph, "\n"), theme.Small, theme.Plain))
			}
			widgets.NewDialog(window, notice.Part, 680, paragraphs).Open()
		}).Small())
	}
	widgets.NewDialog(window, "Licences", 760, widgets.Body("Rangerbook holds this code and these fonts. Choose one to read its notice."), parts).Open()
}
