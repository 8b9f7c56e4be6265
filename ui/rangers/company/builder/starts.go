package builder

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// starts is a card for each build to start from.
type starts struct {
	*widgets.List[*startCard]
	take func(catalog.Build)
}

const startWidth = 285

func newStarts(take func(catalog.Build)) starts {
	return starts{widgets.NewList(paint.Columns(startWidth), newStartCard), take}
}

func (s starts) set(all []companyview.Start) {
	widgets.Fill(s.List, all, func(card *startCard, start companyview.Start) {
		card.start, card.take = start, func() { s.take(start.Build) }
		card.Refresh()
	})
}

// holds reports that the draft is one of the builds, unchanged.
func (s starts) holds() bool {
	return slices.ContainsFunc(s.Rows(), func(card *startCard) bool { return card.start.Chosen })
}

type startCard struct {
	widgets.Control
	start companyview.Start
	take  func()
}

func newStartCard() *startCard {
	r := &startCard{}
	r.Init(r, r.paint)
	return r
}

func (r *startCard) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c := theme.Colors()
	parts.Face(p, box, r.start.Chosen, false)
	p.Spot(r.start.Name, box, r.take)
	at := box.Inset(paint.Padding, 10)
	at.H = theme.Heading.LineHeight()
	p.Text(paint.Box{X: at.X, Y: at.Y, W: at.W - at.H, H: at.H}, r.start.Name, theme.Heading, c.Text)
	if r.start.Chosen {
		p.Icon(paint.Box{X: at.X + at.W - at.H, Y: at.Y, W: at.H, H: at.H}.Inset(3, 3), theme.IconCheck, c.Accent)
	}
	at.Y += at.H
	// Room for two lines keeps the stat lines of neighbouring cards level.
	at.Y += max(p.Paragraph(at, r.start.Summary, theme.Story, c.Muted), 2*theme.Story.LineHeight()) + paint.Gap

	names, numbers := at.Inset(-paint.Tight, 0), at.Inset(-paint.Tight, 0)
	names.H, numbers.H = theme.Caption.LineHeight(), theme.Number.LineHeight()
	numbers.Y += names.H
	p.Fill(paint.Box{X: names.X, Y: at.Y - 3, W: names.W, H: names.H + numbers.H + 5}, c.Well, paint.Radius)
	parts.StatNames(p, names, r.start.Stats)
	parts.StatLine(p, numbers, r.start.Stats, theme.Number, c.Text)
	at.Y += names.H + numbers.H + paint.Gap

	at.Y += p.Paragraph(at, r.start.Gifts, theme.Small, c.Accent)
	at.Y += p.Paragraph(at, r.start.Notes, theme.Small, c.Muted)
	at.Y += p.Paragraph(at, r.start.Loses, theme.Small, c.Reason())
	return fyne.NewSize(theme.Scaled(startWidth), at.Y+10)
}
