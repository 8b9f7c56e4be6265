package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Briefing shows a scenario's story, set-up and special rules beside its diagram.
type Briefing struct {
	paint.Composite
	story   *widgets.Text
	diagram *sheetview.Diagram
	facts   *sheetview.Facts
	setup   *Passages
	rules   *Passages
	awards  *sheetview.Facts
	earning fyne.CanvasObject
}

// NewBriefing makes an empty briefing. It does not scroll.
func NewBriefing() *Briefing {
	b := &Briefing{
		story: widgets.Story(""), diagram: sheetview.NewDiagram(), facts: sheetview.NewFacts(),
		setup: NewPassages("Set-up"), rules: NewPassages("Special rules"), awards: sheetview.NewFacts(),
	}
	b.earning = paint.Column(widgets.NewSection("Experience"), b.awards)
	b.Init(b, paint.Columns(300,
		paint.Inset(paint.Tight, 0, paint.Spaced(paint.Wide, b.story, b.setup, b.rules)),
		paint.Inset(paint.Tight, 0, paint.Spaced(paint.Wide, b.diagram, b.facts, b.earning))))
	return b
}

// Set changes the scenario.
func (b *Briefing) Set(brief sheet.Brief) {
	b.story.SetText(brief.Briefing)
	b.diagram.Set(brief.Diagram)
	var steps []sheet.Entry
	for i, step := range brief.Setup {
		steps = append(steps, sheet.Entry{Text: fmt.Sprintf("%d. %s", i+1, step)})
	}
	b.setup.Set(steps)
	b.rules.Set(brief.Rules)
	b.facts.Set(brief.Essentials())
	b.awards.Set(brief.Awards)
	paint.SetVisible(b.earning, len(brief.Awards) > 0)
}

// Passages is a labelled run of short paragraphs, each under its name if it has one.
type Passages struct {
	paint.Drawing
	label   string
	entries []sheet.Entry
}

// NewPassages makes an empty run, which takes no room.
func NewPassages(label string) *Passages {
	ps := &Passages{label: label}
	ps.Init(ps, ps.paint)
	return ps
}

// Set changes the paragraphs.
func (ps *Passages) Set(entries []sheet.Entry) {
	paint.SetVisible(ps, len(entries) > 0)
	paint.UpdateDeep(ps, &ps.entries, entries)
}

func (ps *Passages) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if ps.label != "" {
		box.Y += p.Section(box, ps.label)
	}
	for _, e := range ps.entries {
		box.Y += 6
		box.Y += p.Paragraph(box, e.Name, theme.Strong, theme.Colors().Text)
		box.Y += p.Paragraph(box, e.Text, theme.Body, theme.Colors().Text)
	}
	return fyne.NewSize(theme.Scaled(300), box.Y)
}
