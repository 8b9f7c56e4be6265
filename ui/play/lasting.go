package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Lasting keeps table-wide effects and timers in view, with any hint after them. With neither, it
// takes no room. It keeps a line that it has once needed, so that no tile moves when a timer runs out.
type Lasting struct {
	paint.Drawing
	entries, widest []sheet.Entry
	hint            []string
}

// NewLasting makes an empty strip.
func NewLasting() *Lasting {
	l := &Lasting{}
	l.Init(l, l.paint)
	return l
}

// Set changes the effects.
func (l *Lasting) Set(entries []sheet.Entry) {
	if widthOf(entries...) > widthOf(l.widest...) {
		l.widest = entries
	}
	paint.SetVisible(l, len(l.widest) > 0 || len(l.hint) > 0)
	paint.UpdateDeep(l, &l.entries, entries)
}

// SetHint changes the words that take the room left on the last line. Of its wordings,
// it shows the first that fits whole.
func (l *Lasting) SetHint(wordings ...string) {
	paint.UpdateDeep(l, &l.hint, wordings)
	l.Set(l.entries)
}

// Clear gives back the room that was kept, between games.
func (l *Lasting) Clear() {
	l.widest = nil
	l.Set(nil)
}

func widthOf(entries ...sheet.Entry) (width float32) {
	for _, e := range entries {
		width += theme.Strong.Width(e.Name) + theme.Small.Width(e.Text) + 3*paint.Gap
	}
	return width
}

func (l *Lasting) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, height := theme.Colors(), theme.Strong.LineHeight()+6
	line, kept := paint.FlowOfBoxes(box, height), paint.FlowOfBoxes(box, height)
	for _, e := range l.widest {
		kept.Next(widthOf(e))
	}
	rest := paint.Box{W: box.W, H: height}
	for _, e := range l.entries {
		at := line.Next(widthOf(e))
		rest = paint.Box{Y: at.Y, W: box.W, H: height}.After(at.X + at.W + paint.Gap)
		p.Frame(at, theme.Fade(c.Cool, 0.14), c.Cool, paint.Radius)
		at = at.Inset(paint.Gap, 0)
		taken := p.Text(at, e.Name, theme.Strong, c.Text) + paint.Gap - 1
		p.Text(paint.Box{X: at.X + taken, Y: at.Y, W: at.W - taken + 2, H: at.H}, e.Text, theme.Small, c.Text)
	}
	if i := slices.IndexFunc(l.hint, func(words string) bool { return theme.Small.Width(words) <= rest.W }); i >= 0 {
		p.Text(rest, l.hint[i], theme.Small, c.Muted)
	}
	return fyne.NewSize(0, max(line.Taken(), kept.Taken(), height))
}
