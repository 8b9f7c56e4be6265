package parts

import (
	"image/color"

	"rangerbook/core/stat"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Face draws the background of something to pick, and returns the colour of its name.
func Face(p *paint.Pen, box paint.Box, chosen, locked bool) color.NRGBA {
	c := theme.Colors()
	switch {
	case chosen:
		p.Frame(box, theme.Mix(c.Panel, c.Accent, 0.16), c.Accent, paint.Radius)
	case locked:
		p.Frame(box, color.NRGBA{}, c.Line, paint.Radius)
		return c.Muted
	default:
		p.Frame(box, theme.Mix(c.Panel, c.Raised, 0.5), theme.Mix(c.Line, c.Edge, 0.4), paint.Radius)
	}
	return c.Text
}

// StatNames spreads the names of stats across a line.
func StatNames(p *paint.Pen, line paint.Box, stats []stat.Value) {
	line.W /= float32(len(stats))
	for _, value := range stats {
		p.Centred(line, value.Name, theme.Caption, theme.Colors().Muted)
		line.X += line.W
	}
}

// StatLine spreads the numbers to go under StatNames.
func StatLine(p *paint.Pen, line paint.Box, stats []stat.Value, style theme.Style, ink color.NRGBA) {
	line.W /= float32(len(stats))
	for _, value := range stats {
		p.Centred(line, value.Rolled(), style, ink)
		line.X += line.W
	}
}
