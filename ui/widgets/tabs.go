package widgets

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Tabs is a line of names with one underlined. Its owner swaps the content.
type Tabs struct {
	Control
	OnChanged func(index int)

	names    []string
	selected int
}

// NewTabs makes tabs with the first selected.
func NewTabs(changed func(index int), names ...string) *Tabs {
	t := &Tabs{OnChanged: changed, names: names}
	t.Init(t, t.paint)
	return t
}

// SetNames changes the tabs.
func (t *Tabs) SetNames(names ...string) {
	if !slices.Equal(names, t.names) {
		t.names, t.selected = names, max(0, min(t.selected, len(names)-1))
		t.Refresh()
	}
}

// Select underlines a tab.
func (t *Tabs) Select(index int) { paint.Update(t, &t.selected, index) }

// FocusGained starts the keyboard on the underlined tab.
func (t *Tabs) FocusGained() {
	t.cursor = t.selected
	t.Control.FocusGained()
}

// Selected is the underlined tab.
func (t *Tabs) Selected() int { return t.selected }

func (t *Tabs) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, height := theme.Colors(), theme.Scaled(36)
	p.Fill(paint.Box{Y: height - 1, W: box.W, H: 1}, c.Line, 0)
	widths, wanted := squeeze(t.names, 2*paint.Padding, box.W)
	tab := paint.Box{H: height}
	for i, name := range t.names {
		tab.X, tab.W = tab.X+tab.W, widths[i]
		ink := c.Muted
		if i == t.selected {
			ink = c.Text
			p.Fill(paint.Box{X: tab.X, Y: height - 3, W: tab.W, H: 3}, c.Accent, 0)
		}
		p.Centred(tab.Inset(paint.Tight, 0), name, theme.Strong, ink)
		p.Spot(name, tab, func() {
			t.Select(i)
			t.OnChanged(i)
		})
	}
	return fyne.NewSize(wanted, height)
}

// squeeze gives each name its width and some extra. If room is short, the
// longest give way first.
func squeeze(names []string, extra, room float32) (widths []float32, wanted float32) {
	for _, name := range names {
		widths = append(widths, theme.Strong.Width(name)+extra)
		wanted += widths[len(widths)-1]
	}
	limit := room
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if limit = room / float32(len(widths)-i); width > limit {
			break
		}
		room -= width
	}
	for i := range widths {
		widths[i] = min(widths[i], limit)
	}
	return widths, wanted
}

// Trail shows the steps of a procedure, and how far along it the player is.
type Trail struct {
	paint.Drawing
	steps   []string
	current int
}

// NewTrail makes a trail, at its first step.
func NewTrail(steps ...string) *Trail {
	t := &Trail{steps: steps}
	t.Init(t, t.paint)
	return t
}

// Set changes the steps and the current one. Past the last, all are done.
func (t *Trail) Set(steps []string, current int) {
	if current != t.current || !slices.Equal(steps, t.steps) {
		t.steps, t.current = steps, current
		t.Refresh()
	}
}

func (t *Trail) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, side := theme.Colors(), theme.Scaled(26)
	width := box.W / float32(len(t.steps))
	for i, step := range t.steps {
		cell := paint.Box{X: float32(i) * width, W: width, H: side}
		disc, label, style := cell.Square(side), c.Muted, theme.Small
		if i > 0 {
			line := c.Line
			if i <= t.current {
				line = c.Accent
			}
			p.Fill(paint.Box{X: disc.X - width + side + paint.Tight, Y: side/2 - 1, W: width - side - 2*paint.Tight, H: 2}, line, 0)
		}
		switch {
		case i < t.current:
			p.Frame(disc, c.Panel, c.Accent, side)
			p.Icon(disc.Square(paint.Round(side*0.6)), theme.IconCheck, c.Accent)
		case i == t.current:
			p.Fill(disc, c.Accent, side)
			p.Centred(disc, strconv.Itoa(i+1), theme.Strong, c.OnAccent)
			label, style = c.Text, theme.Strong
		default:
			p.Frame(disc, c.Panel, c.Edge, side)
			p.Centred(disc, strconv.Itoa(i+1), theme.Small, c.Muted)
		}
		p.Centred(paint.Box{X: cell.X + 2, Y: side + 2, W: width - 4, H: theme.Strong.LineHeight()}, step, style, label)
	}
	return fyne.NewSize(theme.Scaled(110)*float32(len(t.steps)), side+2+theme.Strong.LineHeight())
}
