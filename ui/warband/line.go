package warband

import (
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// entry is what a line shows.
type entry struct {
	card    sheet.Figure
	note    string // at the right
	remark  string
	blocked string
	icon    theme.Icon
	dim     bool
}

// line is one row of an army list: stats, name, special rules and points.
type line struct {
	widgets.Control
	entry  entry
	tapped func()
}

func newLine() *line {
	l := &line{}
	l.Init(l, l.paint)
	return l
}

func (l *line) set(e entry, tapped func()) {
	l.tapped = tapped
	if e.remark == "" && l.entry.remark != "" && e.card.ID == l.entry.card.ID {
		e.remark = "\u00a0" // it keeps its room, so that a second click finds the same row
	}
	paint.UpdateDeep(l, &l.entry, e)
}

// Portrait says whom a photo that is dropped on the line is for.
func (l *line) Portrait() sheet.Portrait { return l.entry.card.Portrait }

func offerEntry(o view.Offer, icon theme.Icon) entry {
	e := entry{card: o.Card, note: strconv.Itoa(o.Price), blocked: text.Sentence(o.Barred), icon: icon}
	if o.Replaces > 0 {
		e.remark = strconv.Itoa(o.Replaces) + " to replace"
	}
	return e
}

// press does nothing on a blocked line, which shows its reason already.
func (l *line) press() {
	if l.entry.blocked == "" && l.tapped != nil {
		l.tapped()
	}
}

func (l *line) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, e := theme.Colors(), l.entry
	fill, ink, icon := c.Panel, c.Text, e.icon
	if e.blocked != "" {
		icon = theme.IconLock
	}
	if e.dim || e.blocked != "" {
		fill, ink = c.Page, c.Muted
	}
	p.Frame(box, fill, c.Line, paint.Radius)
	p.Spot(e.card.Name, box, l.press)
	at := box.Inset(paint.Gap, 5)
	face := theme.Caption.LineHeight() + theme.Strong.LineHeight()
	p.Portrait(paint.Box{X: at.X, Y: at.Y, W: face, H: face}, e.card.Portrait)
	at = at.After(face + paint.Tight)
	stats := l.paintStats(p, at)
	at.X, at.W, at.H = at.X+stats.Width, at.W-stats.Width, theme.Strong.LineHeight()

	head, side := at, theme.Scaled(16)
	if icon != "" {
		p.Icon(paint.Box{X: head.X + head.W - side, Y: head.Y, W: side, H: head.H}.Square(side), icon, theme.Mix(c.Accent, ink, 0.3))
		head.W -= side + 6
	}
	head.W -= p.Aligned(head, e.note, theme.Strong, ink, fyne.TextAlignTrailing) + paint.Gap
	at.Y += max(at.H, p.Paragraph(head, e.card.Name, theme.Strong, ink))
	at.Y += l.paintRules(p, at)
	at.Y += p.Paragraph(at, sheet.Dotted(e.remark, sheet.Names(e.card.Conditions)), theme.Small, c.Cool)
	return fyne.NewSize(theme.Scaled(260), max(at.Y, stats.Height+5)+5)
}

// paintRules puts a refusal in the place of the special rules, so that rows
// do not move under the pointer as the points run out.
func (l *line) paintRules(p *paint.Pen, at paint.Box) float32 {
	c := theme.Colors()
	traits := func(p *paint.Pen) float32 {
		return p.Paragraph(at, sheet.Names(l.entry.card.Traits), theme.Small, c.Muted)
	}
	if l.entry.blocked == "" {
		return traits(p)
	}
	return max(paint.Measure(traits), p.Paragraph(at, l.entry.blocked, theme.Small, c.Reason()))
}

// paintStats draws each stat under its initial.
func (l *line) paintStats(p *paint.Pen, at paint.Box) fyne.Size {
	c, top := theme.Colors(), theme.Caption.LineHeight()
	cell := paint.Box{X: at.X, Y: at.Y, H: top + theme.Strong.LineHeight()}
	for _, v := range l.entry.card.Stats {
		cell.W = max(theme.Scaled(30), theme.Strong.Width(v.String())+paint.Gap)
		p.Fill(cell, c.Well, 3)
		p.Centred(paint.Box{X: cell.X, Y: cell.Y + 1, W: cell.W, H: top}, sheet.Initial(v.Name), theme.Caption, c.Muted)
		p.Centred(paint.Box{X: cell.X, Y: cell.Y + top - 2, W: cell.W, H: cell.H - top}, v.String(), theme.Strong, c.Text)
		cell.X += cell.W + 2
	}
	return fyne.NewSize(cell.X-at.X+paint.Gap, cell.H)
}

func rosterEntry(f sheet.Figure) entry {
	e := entry{card: f, icon: theme.IconDown}
	for _, fact := range f.Facts {
		if fact.Label == view.FactPoints {
			e.note = fact.Value
		} else if fact.Value != "0" {
			e.remark = fact.Value + " " + fact.Label
		}
	}
	e.remark = sheet.Dotted(f.Kind, e.remark)
	return e
}
