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

// ShowAbout gives the version, the credits, the fonts' licences and the data folder.
func ShowAbout(window fyne.Window, dataDir string) {
	licence := func(font, text string) fyne.CanvasObject {
		return widgets.NewButton(font+" licence", func() {
			widgets.NewDialog(window, font, 640, widgets.NewText(strings.TrimSpace(text), theme.Small, theme.Plain)).Open()
		}).Small()
	}
	widgets.NewDialog(window, "About", 540,
		paint.Row(widgets.Logo(64), paint.Grow(paint.Spaced(0,
			widgets.Title(resources.AppName), widgets.Muted("Version "+resources.Version)))),
		widgets.Body("An unofficial campaign manager for Rangers of Shadow Deep, the miniatures game by Joseph A. McCullough. "+
			"You need the book to play. The games named here belong to their authors and publishers."),
		widgets.NewSection("Credits"),
		widgets.Body("Made with Go, Fyne, gofpdf and SQLite. The type is cut down from Gentium Book Plus, by SIL International, and Vollkorn, by Friedrich Althausen."),
		paint.Flow(licence("Gentium", resources.GentiumLicence), licence("Vollkorn", resources.VollkornLicence)),
		widgets.NewSection("Your campaigns are kept in"),
		files.Place(dataDir),
	).Open()
}
