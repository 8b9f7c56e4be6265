package reference

import (
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// article shows all of an entry but its title.
type article struct {
	paint.Composite
	source, text *widgets.Text
	stats        *sheetview.StatBlock
	rows         *sheetview.Facts
}

func newArticle() *article {
	a := &article{
		source: widgets.NewText("", theme.Caption, theme.Accent), text: widgets.Body(""),
		stats: sheetview.NewStatBlock(), rows: sheetview.NewFacts(),
	}
	a.Init(a, paint.Spaced(paint.Padding, a.source, a.stats, a.text, a.rows))
	return a
}

func (a *article) set(entry sheet.Article) {
	a.source.SetText(strings.ToUpper(entry.Source()))
	a.stats.Set(entry.Stats)
	a.text.SetText(entry.Text)
	a.rows.Set(entry.Rows)
}

// Show opens one article over the screen.
func Show(host screen.Host, id string) {
	articles := host.View().Articles()
	at := slices.IndexFunc(articles, func(a sheet.Article) bool { return a.ID == id })
	if at < 0 {
		host.Caution("The reference has no entry for that.")
		return
	}
	view := newArticle()
	view.set(articles[at])
	widgets.NewDialog(host.Window(), articles[at].Title, 520, view).Open()
}
