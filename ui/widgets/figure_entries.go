package widgets

import (
	"rangerbook/core/sheet"
	"rangerbook/ui/theme"
)

// run sets short pieces along a line, and starts another when it is full.
type run struct {
	room Box
	x, y float32
}

// labelled starts a run, with its label in the margin.
func labelled(p *Pen, at Box, label string) run {
	if label != "" {
		margin := theme.Scaled(62)
		p.Text(Box{at.X, at.Y + 1, margin, theme.Small.LineHeight()}, label, theme.Caption, theme.Colors().Muted)
		at.X, at.W = at.X+margin, at.W-margin
	}
	return run{room: at}
}

func (r *run) take(width float32) Box {
	line := theme.Small.LineHeight()
	if width = min(width, r.room.W); r.x+width > r.room.W {
		r.x, r.y = 0, r.y+line
	}
	box := Box{r.room.X + r.x, r.room.Y + r.y, width, line}
	r.x += width + Padding
	return box
}

func (r *run) height() float32 {
	if r.x == 0 {
		return 0
	}
	return r.y + theme.Small.LineHeight()
}

func (f *FigureCard) skills(p *Pen, at Box) float32 {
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

func (f *FigureCard) entries(p *Pen, at Box, label string, entries []sheet.Entry) float32 {
	if f.detail < Full || len(entries) == 0 {
		return f.names(p, at, label, entries, theme.Plain)
	}
	top := at.Y
	at.Y += p.Section(at, label)
	at.H = theme.Small.LineHeight()
	for _, entry := range entries {
		name := Box{at.X, at.Y + 2, min(at.W, entryWidth(entry)), at.H}
		f.name(p, name, entry, theme.Accent)
		lines := wrap(entry.Text, theme.Small, at.W, name.W+Gap)
		first := min(1, len(lines))
		p.lines(Box{at.X + name.W + Gap, name.Y, at.W - name.W - Gap, 0}, lines[:first], theme.Small, theme.Colors().Text, 0)
		at.Y = name.Y + at.H
		at.Y += p.lines(at, lines[first:], theme.Small, theme.Colors().Text, 0)
	}
	return at.Y - top
}

func (f *FigureCard) names(p *Pen, at Box, label string, entries []sheet.Entry, tone theme.Tone) float32 {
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
	return Tight + Measure(func(p *Pen) float32 { return p.Pips(Box{}, entry.Uses, entry.Spent) })
}

func entryWidth(entry sheet.Entry) float32 { return theme.Small.Width(entry.Name) + pipsWidth(entry) }

// name draws an entry's name and uses. It opens its article, or failing that its own text.
func (f *FigureCard) name(p *Pen, box Box, entry sheet.Entry, tone theme.Tone) {
	width := p.Text(Box{box.X, box.Y, box.W - pipsWidth(entry), box.H}, entry.Name, theme.Small, tone.Color())
	p.Pips(Box{box.X + width + Tight, box.Y, box.W, box.H}, entry.Uses, entry.Spent)
	switch spot := box.Inset(-3, 0); {
	case entry.Ref != "" && f.open != nil:
		p.Spot(entry.Name, spot, func() { f.open(entry.Ref) })
	case entry.Text != "":
		p.Spot(entry.Name, spot, func() { Explain(f, box, entry.Name, entry.Text) })
	}
}
