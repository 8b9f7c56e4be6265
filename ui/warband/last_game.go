package warband

import (
	"rangerbook/ui/paint"
	"rangerbook/ui/photos"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

// lastGame is the report of the latest game, if there has been one.
type lastGame struct {
	paint.Composite
	host
	title  *widgets.Section
	report *sheetview.Report
	photos *photos.Strip
	// read is the revision at which the reports were last fetched.
	read int64
}

func newLastGame(h host) *lastGame {
	l := &lastGame{host: h, title: widgets.NewSection(""), report: sheetview.NewReport(), photos: photos.NewStrip(h.Host), read: -1}
	l.Init(l, widgets.NewPanel(l.title, l.report, l.photos))
	return l
}

func (l *lastGame) update() {
	if l.read == l.Record().Revision() {
		return
	}
	l.read = l.Record().Revision()
	reports, err := l.Record().Reports()
	paint.SetVisible(l, err == nil && len(reports) > 0)
	if l.Visible() {
		last := reports[len(reports)-1]
		l.title.SetText("Last game: " + last.Title)
		l.report.Set(last)
		l.photos.Set(last.Number)
	}
}
