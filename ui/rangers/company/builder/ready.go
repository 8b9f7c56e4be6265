package builder

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// readyMade offers finished builds to start from.
type readyMade struct {
	take    func(catalog.Build)
	content fyne.CanvasObject
	cards   *widgets.List[*readyCard]
}

func newReadyMade(take func(catalog.Build)) *readyMade {
	r := &readyMade{take: take, cards: widgets.NewList(paint.Columns(285), newReadyCard)}
	r.content = paint.Scroll(
		widgets.Muted("Take one as it stands, or change it in the other tabs. To build from nothing, go straight to them."), r.cards)
	return r
}

func (r *readyMade) set(builds []companyview.ReadyMade) {
	widgets.Fill(r.cards, builds, func(card *readyCard, ready companyview.ReadyMade) {
		card.ready, card.take = ready, func() { r.take(ready.Build) }
		card.Refresh()
	})
}

// holds reports that the draft is one of the builds, unchanged.
func (r *readyMade) holds() bool {
	return slices.ContainsFunc(r.cards.Rows(), func(card *readyCard) bool { return card.ready.Chosen })
}

type readyCard struct {
	widgets.Control
	ready companyview.ReadyMade
	take  func()
}

func newReadyCard() *readyCard {
	r := &readyCard{}
	r.Init(r, r.paint)
	return r
}

func (r *readyCard) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c := theme.Colors()
	parts.Face(p, box, r.ready.Chosen, false)
	p.Spot(r.ready.Name, box, r.take)
	at := box.Inset(paint.Padding, 10)
	at.H = theme.Heading.LineHeight()
	p.Text(paint.Box{X: at.X, Y: at.Y, W: at.W - at.H, H: at.H}, r.ready.Name, theme.Heading, c.Text)
	if r.ready.Chosen {
		p.Icon(paint.Box{X: at.X + at.W - at.H, Y: at.Y, W: at.H, H: at.H}.Inset(3, 3), theme.IconCheck, c.Accent)
	}
	at.Y += at.H
	// Room for two lines keeps the stat lines of neighbouring cards level.
	at.Y += max(p.Paragraph(at, r.ready.Summary, theme.Story, c.Muted), 2*theme.Story.LineHeight()) + paint.Gap

	names, numbers := at.Inset(-paint.Tight, 0), at.Inset(-paint.Tight, 0)
	names.H, numbers.H = theme.Caption.LineHeight(), theme.Number.LineHeight()
	numbers.Y += names.H
	p.Fill(paint.Box{X: names.X, Y: at.Y - 3, W: names.W, H: names.H + numbers.H + 5}, c.Well, paint.Radius)
	parts.StatNames(p, names, r.ready.Figure.Stats)
	parts.StatLine(p, numbers, r.ready.Figure.Stats, theme.Number, c.Text)
	at.Y += names.H + numbers.H + paint.Gap

	at.Y += p.Paragraph(at, sheet.Names(slices.Concat(r.ready.Figure.Abilities, r.ready.Figure.Spells)), theme.Small, c.Accent)
	at.Y += p.Paragraph(at, sheet.Names(r.ready.Figure.Items), theme.Small, c.Muted)
	return fyne.NewSize(theme.Scaled(285), at.Y+10)
}
