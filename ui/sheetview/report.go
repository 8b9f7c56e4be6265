package sheetview

import (
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

// Report sums up a finished game: how it ended, what came of it, and its experience.
type Report struct {
	paint.Composite
	events *Lines
	awards *Facts
	total  *widgets.Section
}

// NewReport makes an empty report. Its owner shows the game's title.
func NewReport() *Report {
	r := &Report{events: NewLines(), awards: NewFacts(), total: widgets.NewSection("")}
	r.Init(r, paint.Columns(280, paint.Inset(paint.Tight, 0, r.events), paint.Inset(paint.Tight, 0, paint.Column(r.total, r.awards))))
	return r
}

// Set changes the game.
func (r *Report) Set(report sheet.Report) {
	r.events.Set(report.Lines())
	r.awards.Set(report.Awards)
	r.total.SetText(report.Worth())
}
