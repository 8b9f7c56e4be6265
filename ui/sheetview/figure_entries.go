package sheetview

import (
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// run sets short pieces along a line, and starts another when it is full.
type run struct {
	room paint.Box
	x, y float32
}

// labelled starts a run, with its label in the margin.
func labelled(p *paint.Pen, at paint.Box, label string) run {
	if label != "" {
		margin := theme.Scaled(62)
		p.Text(paint.Box{X: at.X, Y: at.Y + 1, W: margin, H: theme.Small.LineHeight()}, label, theme.Caption, theme.Colors().Muted)
		at.X, at.W = at.X+margin, at.W-margin
	}
	return run{room: at}
}

func (r *run) take(width float32) paint.Box {
	line := theme.Small.LineHeight()
	if width = min(width, r.room.W); r.x+width > r.room.W {
		r.x, r.y = 0, r.y+line
	}
	box := paint.Box{X: r.room.X + r.x, Y: r.room.Y + r.y, W: width, H: line}
	r.x += width + paint.Padding
	return box
}

func (r *run) height() float32 {
	if r.x == 0 {
		return 0
	}
	return r.y + theme.Small.LineHeight()
}

func (f *FigureCard) skills(p *paint.Pen, at paint.Box) float32 {
	var line run
	for _, skill := range f.figure.Skills {
		if skill.Actual() == 0 && skill.Effective() == 0 {
			continue
		}
		if line.x == 0 {
			line = labelled(p, at, "Skills")
		}
		text := skill.Name + " " + skill.String()
		box := line.take(theme.Small.Width(text))
		p.Text(box, text, theme.Small, statTone(skill).Color())
		p.Spot(skill.Name, box.Inset(-3, 0), explainValue(f, box, skill))
	}
	return line.height()
}

func (f *FigureCard) entries(p *paint.Pen, at paint.Box, label string, entries []sheet.Entry) float32 {
	if f.detail < Full || len(entries) == 0 {
		return f.names(p, at, label, entries, theme.Plain)
	}
	top := at.Y
	at.Y += p.Section(at, label)
	at.H = theme.Small.LineHeight()
	for _, entry := range entries {
		name := paint.Box{X: at.X, Y: at.Y + 2, W: min(at.W, entryWidth(entry)), H: at.H}
		f.name(p, name, entry, theme.Accent)
		lines := paint.Wrap(entry.Text, theme.Small, at.W, name.W+paint.Gap)
		first := min(1, len(lines))
		p.Lines(paint.Box{X: at.X + name.W + paint.Gap, Y: name.Y, W: at.W - name.W - paint.Gap}, lines[:first], theme.Small, theme.Colors().Text, 0)
		at.Y = name.Y + at.H
		at.Y += p.Lines(at, lines[first:], theme.Small, theme.Colors().Text, 0)
	}
	return at.Y - top
}

func (f *FigureCard) names(p *paint.Pen, at paint.Box, label string, entries []sheet.Entry, tone theme.Tone) float32 {
	if len(entries) == 0 {
		return 0
	}
	line := labelled(p, at, label)
	for _, entry := range entries {
		f.name(p, line.take(entryWidth(entry)), entry, tone)
	}
	return line.height()
}

func pipsWidth(entry sheet.Entry) float32 {
	if entry.Uses == 0 {
		return 0
	}
	return paint.Tight + paint.Measure(func(p *paint.Pen) float32 { return p.Pips(paint.Box{}, entry.Uses, entry.Spent) })
}

func entryWidth(entry sheet.Entry) float32 { return theme.Small.Width(entry.Name) + pipsWidth(entry) }

// name draws an entry's name and uses. It opens its article, or failing that its own text.
func (f *FigureCard) name(p *paint.Pen, box paint.Box, entry sheet.Entry, tone theme.Tone) {
	width := p.Text(paint.Box{X: box.X, Y: box.Y, W: box.W - pipsWidth(entry), H: box.H}, entry.Name, theme.Small, tone.Color())
	p.Pips(paint.Box{X: box.X + width + paint.Tight, Y: box.Y, W: box.W, H: box.H}, entry.Uses, entry.Spent)
	switch spot := box.Inset(-3, 0); {
	case entry.Ref != "" && f.open != nil:
		p.Spot(entry.Name, spot, func() { f.open(entry.Ref) })
	case entry.Text != "":
		p.Spot(entry.Name, spot, func() { widgets.Explain(f, box, entry.Name, entry.Text) })
	}
}
