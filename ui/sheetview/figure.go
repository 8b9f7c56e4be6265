package sheetview

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Detail is how much of a figure a card shows.
type Detail int

// The levels of detail.
const (
	Glance  Detail = iota // name, stats, Health and what ails it
	Summary               // and the names of its skills, powers and items
	Full                  // and each one's line of rules
)

// FigureCard shows a ranger, companion or creature. Its numbers explain
// themselves and its names open the reference.
type FigureCard struct {
	widgets.Control
	// OnTapped, if set, makes the figure's name a button.
	OnTapped func()
	// OnPortrait, if set, makes its portrait a button.
	OnPortrait func(sheet.Portrait)
	// Bare leaves out the background, for a card inside a Panel.
	Bare bool
	// Tone outlines the card, to mark a leader.
	Tone theme.Tone

	figure sheet.Figure
	detail Detail
	open   func(article string)
}

// NewFigureCard makes an empty card; open shows a reference article.
func NewFigureCard(detail Detail, open func(article string)) *FigureCard {
	f := &FigureCard{detail: detail, open: open}
	f.Init(f, f.paint)
	return f
}

// Set changes the figure.
func (f *FigureCard) Set(figure sheet.Figure) { paint.UpdateDeep(f, &f.figure, figure) }

// Portrait says whom a photo that is dropped on the card is for.
func (f *FigureCard) Portrait() sheet.Portrait { return f.figure.Portrait }

// SetDetail changes how much is shown.
func (f *FigureCard) SetDetail(detail Detail) { paint.Update(f, &f.detail, detail) }

func (f *FigureCard) paint(p *paint.Pen, box paint.Box) fyne.Size {
	margin := float32(0)
	if !f.Bare {
		p.Card(box, f.Tone)
		margin = paint.Padding
	}
	at, figure := box.Inset(margin, margin), f.figure
	add := func(height float32) {
		if height > 0 {
			at.Y += height + 6
		}
	}
	face, words := f.portraitIn(at)
	add(max(face.H, f.header(p, words)))
	add(paintStats(p, f, at, figure.Stats))
	if figure.MaxHealth > 0 {
		add(p.Health(at, figure.Health, figure.MaxHealth))
	}
	add(f.names(p, at, "", figure.Conditions, theme.Cool))
	if f.detail == Glance {
		add(f.names(p, at, "", figure.Injuries, theme.Bad))
	} else {
		add(f.skills(p, at))
		add(f.entries(p, at, "Abilities", figure.Abilities))
		add(f.entries(p, at, "Spells", figure.Spells))
		add(f.entries(p, at, "Traits", figure.Traits))
		add(f.entries(p, at, "Injuries", figure.Injuries))
		add(f.entries(p, at, "Gear", figure.Gear))
		add(f.entries(p, at, figure.ItemsTitle(), figure.Items))
		add(paintTrack(p, at, figure.Track))
		add(p.Paragraph(at, figure.Notes, theme.Small, theme.Colors().Muted))
	}
	f.portrait(p, face)
	return fyne.NewSize(theme.Scaled(340), max(0, at.Y-6+margin))
}

// portraitIn shares the top of the card. A photo is worth more room than an emblem.
func (f *FigureCard) portraitIn(at paint.Box) (face, words paint.Box) {
	portrait, side := f.figure.Portrait, theme.Heading.LineHeight()+theme.Small.LineHeight()
	if !portrait.Shown() {
		return face, at
	}
	if portrait.Photo != "" {
		side = max(side, theme.Scaled([]float32{Glance: 56, Summary: 64, Full: 88}[f.detail]))
	}
	taken := paint.Round(side) + 10
	return paint.Box{X: at.X, Y: at.Y, W: side, H: side}, paint.Box{X: at.X + taken, Y: at.Y, W: at.W - taken}
}

func (f *FigureCard) portrait(p *paint.Pen, at paint.Box) {
	portrait := f.figure.Portrait
	if p.Portrait(at, portrait); f.OnPortrait == nil || !portrait.Shown() {
		return
	}
	if c, side := theme.Colors(), theme.Scaled(18); portrait.Photo == "" {
		hint := paint.Box{X: at.X + at.W - side + 5, Y: at.Y + at.H - side + 4, W: side, H: side}
		p.Fill(hint, c.Panel, side)
		p.Icon(hint.Inset(2, 2), theme.IconCamera, c.Muted)
	}
	p.Spot("Photo of "+f.figure.Name, at, func() { f.OnPortrait(portrait) })
}

func (f *FigureCard) header(p *paint.Pen, at paint.Box) float32 {
	c, figure := theme.Colors(), f.figure
	at.H = theme.Heading.LineHeight()
	var parts []string
	badge := paint.BadgeSize(figure.Standing).Width
	if figure.Standing != "" && theme.Heading.Width(figure.Name)+paint.Tight+badge > at.W {
		parts, badge = append(parts, figure.Standing), 0 // the name comes first
	} else {
		p.Badge(paint.Box{X: at.X + at.W - badge, Y: at.Y + 2, W: badge}, figure.Standing, theme.Cool)
	}
	width := p.Text(paint.Box{X: at.X, Y: at.Y, W: at.W - badge - paint.Tight, H: at.H}, figure.Name, theme.Heading, c.Text)
	p.Spot(figure.Name, paint.Box{X: at.X, Y: at.Y, W: width, H: at.H}.Inset(-paint.Tight, 0), f.OnTapped)

	if figure.Kind != "" && figure.Kind != figure.Name {
		parts = append(parts, figure.Kind)
	}
	for _, fact := range figure.Facts {
		// No-break spaces keep a label whole, and with its value.
		parts = append(parts, strings.ReplaceAll(fact.Label+" ", " ", "\u00a0")+fact.Value)
	}
	at.Y += at.H
	return at.H + p.Paragraph(at, strings.Join(parts, " · "), theme.Small, c.Muted)
}

func paintTrack(p *paint.Pen, at paint.Box, track *sheet.Track) float32 {
	if track == nil {
		return 0
	}
	c, line := theme.Colors(), theme.Small.LineHeight()
	p.Text(paint.Box{X: at.X, Y: at.Y, W: at.W, H: line}, track.Summary(), theme.Small, c.Muted)
	p.Bar(paint.Box{X: at.X, Y: at.Y + line + paint.Tight, W: at.W, H: paint.Tight}, track.Points, track.Max, theme.Cool)
	for _, mark := range track.Marks {
		x := at.X + (at.W-2)*float32(mark.At)/float32(max(1, track.Max))
		p.Fill(paint.Box{X: x, Y: at.Y + line + 2, W: 2, H: paint.Gap}, c.Edge, 0)
	}
	return line + 2 + paint.Gap
}
