package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

var momentLooks = map[sheet.MomentKind]struct {
	tone theme.Tone
	icon theme.Icon
}{
	sheet.MomentDeath:     {theme.Bad, theme.IconGrave},
	sheet.MomentLevel:     {theme.Good, theme.IconStar},
	sheet.MomentDiscovery: {theme.Accent, theme.IconSearch},
	sheet.MomentEnding:    {theme.Cool, theme.IconCamp},
}

// momentBanner shows the latest step's moments above the screen. It takes no input from play, and goes with the next step.
type momentBanner struct {
	widgets.Control
	moments []sheet.Moment
	closed  func()
}

func newMomentBanner(closed func()) *momentBanner {
	b := &momentBanner{closed: closed}
	b.Init(b, b.paint)
	b.Hide()
	return b
}

func (b *momentBanner) set(moments []sheet.Moment) {
	if paint.SetVisible(b, len(moments) > 0); len(moments)+len(b.moments) > 0 {
		b.moments = moments
		b.Refresh()
	}
}

func (b *momentBanner) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if len(b.moments) == 0 {
		return fyne.Size{}
	}
	const mostAbreast = 3
	side := theme.Scaled(26)
	inner := box.Inset(paint.Margin, paint.Gap)
	abreast := min(len(b.moments), mostAbreast)
	card := paint.Box{Y: inner.Y, W: (inner.W+paint.Gap)/float32(abreast) - paint.Gap}
	for _, moment := range b.moments {
		card.H = max(card.H, paint.Measure(func(p *paint.Pen) float32 { return paintMoment(p, card, moment) }))
	}
	for i, moment := range b.moments {
		card.X, card.Y = inner.X+float32(i%abreast)*(card.W+paint.Gap), inner.Y+float32(i/abreast)*(card.H+paint.Gap)
		paintMoment(p, card, moment)
	}
	cross := paint.Box{X: inner.X + inner.W - side - paint.Tight, Y: inner.Y + paint.Tight, W: side, H: side}
	p.Icon(cross.Inset(paint.Tight, paint.Tight), theme.IconClose, theme.Colors().Muted)
	p.Spot("Put the moment away", cross, b.closed)
	return fyne.NewSize(0, card.Y+card.H+paint.Tight-box.Y)
}

// paintMoment returns the height that its card needs.
func paintMoment(p *paint.Pen, card paint.Box, moment sheet.Moment) float32 {
	const mostFaces = 3
	c, look, inner := theme.Colors(), momentLooks[moment.Kind], card.Inset(paint.Padding, paint.Padding)
	ink, title, faces := look.tone.Color(), theme.Title, moment.Faces[:min(len(moment.Faces), mostFaces)]
	face := paint.Box{X: inner.X, Y: inner.Y, W: theme.Scaled(84), H: theme.Scaled(84)}
	if card.W < theme.Scaled(700) {
		title, faces = theme.Heading, faces[:min(len(faces), 1)]
	}
	p.Frame(card, theme.Mix(c.Raised, ink, 0.14), ink, paint.Radius)
	for _, portrait := range faces {
		p.Portrait(face, portrait)
		p.Outline(face.Inset(-2, -2), ink, 2, paint.Radius)
		face.X += face.W + paint.Padding
	}
	words := paint.Box{X: face.X, Y: inner.Y, W: inner.X + inner.W - face.X - theme.Scaled(20), H: theme.Caption.LineHeight()}
	p.Icon(paint.Box{X: words.X, Y: words.Y, W: words.H, H: words.H}, look.icon, ink)
	p.Text(paint.Box{X: words.X + words.H + paint.Tight, Y: words.Y, W: words.W - words.H, H: words.H}, strings.ToUpper(string(moment.Kind)), theme.Caption, ink)
	words.Y += words.H
	words.Y += p.Paragraph(words, moment.Title, title, c.Text)
	words.Y += p.Paragraph(words, moment.Story, theme.Story, c.Text)
	words.Y += p.Paragraph(words, strings.Join(moment.Consequences, " "), theme.Body, c.Text)
	return max(words.Y, face.Y+face.H) + paint.Padding - card.Y
}

func (w *window) putMomentsAway() { w.putAway = w.ledger.Revision() }

func (w *window) showMoments() {
	if w.putAway == w.ledger.Revision() {
		w.moments.set(nil)
	} else {
		w.moments.set(w.ledger.Moments())
	}
}
