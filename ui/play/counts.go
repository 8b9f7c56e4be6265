package play

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/text"
	"rangerbook/ui/draft"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// Countable is one line of a Counts. With a Max of 1 it is a tick box.
type Countable struct {
	ID, Label, Note string
	Max             int
}

// Counts is a grid of things to count up by clicking, such as kills.
type Counts struct {
	widgets.Control
	// OnChanged is called after each click.
	OnChanged func()

	minWidth float32
	lines    []Countable
	counts   map[string]int
}

// NewCounts makes an empty grid whose cells are at least minWidth wide.
func NewCounts(minWidth float32) *Counts {
	c := &Counts{minWidth: minWidth, counts: map[string]int{}}
	c.Init(c, c.paint)
	return c
}

// Set changes the lines, and keeps the counts of those that stay.
func (c *Counts) Set(lines []Countable) {
	if slices.Equal(lines, c.lines) {
		return
	}
	c.lines = lines
	maps.DeleteFunc(c.counts, func(id string, _ int) bool {
		return !slices.ContainsFunc(lines, func(l Countable) bool { return l.ID == id })
	})
	c.Refresh()
}

// Counts lists those above zero.
func (c *Counts) Counts() map[string]int { return maps.Clone(c.counts) }

// Summary names those above zero: "Ghoul, Zombie × 2".
func (c *Counts) Summary() string {
	var named []string
	for _, line := range c.lines {
		if count := c.counts[line.ID]; count > 0 {
			named = append(named, text.Times(line.Label, count))
		}
	}
	return strings.Join(named, ", ")
}

// Part is the counts, for a draft.
func (c *Counts) Part() draft.Part { return draft.Via(c.Counts, c.SetCounts) }

// SetCounts replaces them all, as far as the present lines allow.
func (c *Counts) SetCounts(counts map[string]int) {
	clear(c.counts)
	for _, line := range c.lines {
		if count := min(counts[line.ID], line.Max); count > 0 {
			c.counts[line.ID] = count
		}
	}
	c.Refresh()
}

// Clear sets every count to zero.
func (c *Counts) Clear() { c.SetCounts(nil) }

func (c *Counts) set(id string, count int) func() {
	return func() {
		if c.counts[id] = count; count <= 0 {
			delete(c.counts, id)
		}
		c.Refresh()
		if c.OnChanged != nil {
			c.OnChanged()
		}
	}
}

func (c *Counts) paint(p *paint.Pen, box paint.Box) fyne.Size {
	columns := max(1, int((box.W+paint.Tight)/(c.cellWidth()+paint.Tight)))
	flow := paint.FlowOfBoxes(box, theme.Scaled(countHeight))
	for _, line := range c.lines {
		c.cell(p, flow.NextOf(columns), line)
	}
	return fyne.NewSize(theme.Scaled(c.minWidth), flow.Taken())
}

const countHeight = 32

// cellWidth has room for the longest label, beside its note or its minus key. One very long label may only double it.
func (c *Counts) cellWidth() float32 {
	least, key := theme.Scaled(c.minWidth), theme.Scaled(countHeight)
	width := least
	for _, line := range c.lines {
		end := theme.Small.Width(line.Note) + paint.Tight + paint.Gap
		if line.Max > 1 {
			end = max(end, key+paint.Tight)
		}
		width = max(width, key+2+theme.Body.Width(line.Label)+end)
	}
	return min(width, 2*least)
}

func (c *Counts) cell(p *paint.Pen, at paint.Box, line Countable) {
	colors, count := theme.Colors(), c.counts[line.ID]
	fill, outline := colors.Raised, colors.Line
	if count > 0 {
		fill, outline = theme.Mix(colors.Raised, colors.Accent, 0.2), colors.Accent
	}
	p.Frame(at, fill, outline, paint.Radius)
	mark := paint.Box{X: at.X + 2, Y: at.Y, W: at.H, H: at.H}
	end := paint.Box{X: at.X + at.W - at.H, Y: at.Y, W: at.H, H: at.H}
	words := paint.Box{X: mark.X + mark.W, Y: at.Y, W: at.W - mark.W - paint.Gap - 2, H: at.H}
	next := min(count+1, line.Max)
	switch {
	case line.Max == 1:
		next = 1 - count
		p.Frame(mark.Square(theme.Scaled(16)), colors.Well, colors.Edge, 3)
		if count > 0 {
			p.Icon(mark.Square(theme.Scaled(14)), theme.IconCheck, colors.Accent)
		}
	case count == 0:
		p.Icon(mark.Square(theme.Scaled(14)), theme.IconPlus, colors.Muted)
	default:
		p.Centred(mark, strconv.Itoa(count), theme.Number, colors.Accent)
		p.Icon(end.Square(theme.Scaled(16)), theme.IconMinus, colors.Text)
		words.W -= end.W - paint.Gap
	}
	if count == 0 || theme.Body.Width(line.Label)+theme.Small.Width(line.Note)+paint.Tight <= words.W {
		words.W -= p.Aligned(words, line.Note, theme.Small, colors.Muted, fyne.TextAlignTrailing) + paint.Tight
	}
	p.Text(words, line.Label, theme.Body, colors.Text)
	p.Spot(line.Label, at, c.set(line.ID, next))
	if count > 0 && line.Max > 1 {
		p.Spot(line.Label+" -", end, c.set(line.ID, count-1))
	}
}

// Creatures offers creatures for counting, each with its XP.
func Creatures(profiles []sheet.Creature) []Countable {
	return slice.Map(profiles, func(p sheet.Creature) Countable {
		return Countable{ID: p.ID, Label: p.Name, Note: fmt.Sprintf("%d XP", p.XP), Max: 99}
	})
}
