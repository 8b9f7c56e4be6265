package settings

import (
	"fmt"
	"slices"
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
		parts.Add(widgets.NewButton(notice.Part, func() { showNotice(window, notice.Part, slices.Collect(strings.Lines(notice.Text)), 0) }).Small())
	}
	widgets.NewDialog(window, "Licences", 760, widgets.Body("Rangerbook holds this code and these fonts. Choose one to read its notice."), parts).Open()
}

// showNotice shows a page at a time, as the longest are slow to lay out.
func showNotice(window fyne.Window, part string, lines []string, page int) {
	const linesAPage = 120
	pages := slices.Collect(slices.Chunk(lines, linesAPage))
	dialog := widgets.NewDialog(window, part, 680, widgets.NewText(strings.Join(pages[page], ""), theme.Small, theme.Plain))
	if len(pages) > 1 {
		dialog.AddAtLeft(widgets.NewButton("Next page", func() {
			dialog.Close()
			showNotice(window, part, lines, (page+1)%len(pages))
		}))
		dialog.AddAtLeft(widgets.Muted(fmt.Sprintf("Page %d of %d", page+1, len(pages))).OneLine())
	}
	dialog.Open()
}
