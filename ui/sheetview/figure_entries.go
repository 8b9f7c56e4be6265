package sheetview

import (
	"slices"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// labelled starts a flow of words, with its label in the margin.
func labelled(p *paint.Pen, at paint.Box, label string) *paint.BoxFlow {
	if label != "" {
		margin := theme.Scaled(62)
		p.Text(paint.Box{X: at.X, Y: at.Y + 1, W: margin, H: theme.Small.LineHeight()}, label, theme.Caption, theme.Colors().Muted)
		at = at.After(margin)
	}
	return paint.FlowOfWords(at)
}

func (f *FigureCard) skills(p *paint.Pen, at paint.Box) float32 {
	skills := f.figure.TrainedSkills()
	if len(skills) == 0 {
		return 0
	}
	line := labelled(p, at, "Skills")
	for _, skill := range skills {
		text := skill.Name + " " + skill.String()
		box := line.Next(theme.Small.Width(text))
		p.Text(box, text, theme.Small, StatTone(skill).Color())
		p.Spot(skill.Name, box.Inset(-3, 0), explainValue(f, box, skill))
	}
	return line.Taken()
}

func (f *FigureCard) entries(p *paint.Pen, at paint.Box, label string, entries []sheet.Entry) float32 {
	unnamed := slices.ContainsFunc(entries, func(e sheet.Entry) bool { return e.Unnamed })
	if f.detail < Full && !unnamed || len(entries) == 0 {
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
		ink := tone
		if entry.Ailment {
			ink = theme.Bad
		}
		f.name(p, line.Next(entryWidth(entry)), entry, ink)
	}
	return line.Taken()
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
