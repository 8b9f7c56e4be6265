package parts

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const (
	cellGap     = 6
	roomyCell   = 250 // least width, with a line of rules
	compactCell = 130 // least width, with a name alone
	markRoom    = 48  // for the margins and a tick
)

// Board is a grid of options. However many it has, it is one widget and one stop for Tab.
type Board struct {
	widgets.Control
	// OnChanged follows each Add and Remove.
	OnChanged func()
	// Caption is for the owner to place. It shows the one reason that blocks
	// most of the board, which the cells then leave out, or else Advice.
	Caption *widgets.Text
	Advice  string
	// Piles has a click on a cell add another, leaving Remove to the minus key.
	Piles bool
	// Narrow, if set, is the least width of a cell, for options that have little to say.
	Narrow float32

	options []Option
	shared  string
}

// NewBoard makes an empty board.
func NewBoard() *Board {
	b := &Board{}
	b.Init(b, b.paint)
	return b
}

// NewCaptionedBoard makes an empty board with a Caption.
func NewCaptionedBoard() *Board {
	b := NewBoard()
	b.Caption = widgets.Muted("")
	return b
}

// Set changes the options.
func (b *Board) Set(options []Option) {
	if b.options = options; b.Caption != nil {
		b.shared = sharedReason(options)
		b.Caption.SetText(cmp.Or(b.shared, b.Advice))
		b.Caption.SetTone(theme.Muted)
		if b.shared != "" {
			b.Caption.SetTone(theme.Accent)
		}
	}
	b.Refresh()
}

func (b *Board) paint(p *paint.Pen, box paint.Box) fyne.Size {
	least := b.cellWidth()
	columns := max(1, min(len(b.options), int((box.W+cellGap)/(least+cellGap))))
	cell := paint.Box{W: (box.W+cellGap)/float32(columns) - cellGap}
	for line := range slices.Chunk(b.options, columns) {
		cell.X, cell.H = 0, 0
		for _, o := range line {
			cell.H = max(cell.H, b.heightOf(o, cell))
		}
		for _, o := range line {
			b.paintCell(p, cell, o)
			cell.X += cell.W + cellGap
		}
		cell.Y += cell.H + cellGap
	}
	return fyne.NewSize(least, max(0, cell.Y-cellGap))
}

// cellWidth is the least that a cell may have. Names alone can be packed closer.
func (b *Board) cellWidth() float32 {
	if b.Narrow > 0 {
		return theme.Scaled(b.Narrow)
	}
	width, roomy := theme.Scaled(compactCell), theme.Scaled(roomyCell)
	for _, o := range b.options {
		if o.Detail != "" {
			return roomy
		}
		width = max(width, theme.Strong.Width(o.Title)+theme.Small.Width(o.Note)+theme.Scaled(markRoom)+counterRoom(o))
	}
	return min(width, roomy)
}

// counterRoom is how much wider than a tick the option's counter is, once it shows.
func counterRoom(o Option) float32 {
	if o.Many {
		return 2 * theme.Strong.LineHeight()
	}
	return 0
}

func inside(cell paint.Box) paint.Box { return cell.Inset(9, 5) }

// heightOf never gives less than the detail needs, so that a reason coming and
// going seldom moves the cells under the pointer.
func (b *Board) heightOf(o Option, cell paint.Box) float32 {
	measure := func(text string) float32 {
		return paint.Measure(func(p *paint.Pen) float32 { return p.Paragraph(inside(cell), text, theme.Small, color.NRGBA{}) })
	}
	return float32(len(titleLines(o, cell)))*theme.Strong.LineHeight() + max(measure(o.Detail), measure(b.ownReason(o))) + 11
}

// titleLines gives a long title a second line, in a cell that has rules under it. It is the same whether or not the option is taken.
func titleLines(o Option, cell paint.Box) []string {
	lines := paint.Wrap(o.Title, theme.Strong, inside(cell).W-theme.Strong.LineHeight()-paint.Tight-counterRoom(o), 0)
	if len(lines) < 2 || o.Detail == "" {
		return []string{o.Title}
	}
	return []string{lines[0], strings.TrimSpace(strings.TrimPrefix(o.Title, lines[0]))}
}

func (b *Board) ownReason(o Option) string {
	if !o.locked() || o.Why == b.shared {
		return ""
	}
	return o.Why
}

func (b *Board) paintCell(p *paint.Pen, cell paint.Box, o Option) {
	c := theme.Colors()
	ink := Face(p, cell, o.Count > 0, o.locked())
	if o.Count > 0 && o.Remove != nil && !b.Piles {
		p.Spot(o.Title, cell, b.action(cell, o.WhyKept, o.Remove))
	} else {
		p.Spot(o.Title, cell, b.action(cell, o.Why, o.Add))
	}
	line := inside(cell)
	line.H = theme.Strong.LineHeight()
	under := paint.Box{X: line.X, Y: line.Y + line.H, W: line.W}
	line.W -= b.paintMark(p, line, o)
	if o.Note != "" {
		line.W -= p.Aligned(line, o.Note, theme.Small, c.Muted, fyne.TextAlignTrailing) + paint.Tight
	}
	title := titleLines(o, cell)
	p.Text(line, title[0], theme.Strong, ink)
	under.Y += p.Lines(under, title[1:], theme.Strong, ink, fyne.TextAlignLeading)
	if why := b.ownReason(o); why != "" {
		p.Paragraph(under, why, theme.Small, theme.Colors().Reason())
	} else {
		p.Paragraph(under, o.Detail, theme.Small, c.Muted)
	}
}

// paintMark shows an option's state at the end of its line, and returns the width taken.
func (b *Board) paintMark(p *paint.Pen, line paint.Box, o Option) float32 {
	c, side := theme.Colors(), line.H
	last := paint.Box{X: line.X + line.W - side, Y: line.Y, W: side, H: side}
	switch {
	case o.Many && o.Count > 0:
		count, first := last, last
		count.X, first.X = last.X-side, last.X-2*side
		b.paintKey(p, first, o.Title+" -", theme.IconMinus, o.WhyKept, o.Remove)
		p.Centred(count, strconv.Itoa(o.Count), theme.Strong, c.Accent)
		b.paintKey(p, last, o.Title+" +", theme.IconPlus, o.Why, o.Add)
		return 3*side + paint.Tight
	case o.Count > 0:
		p.Icon(last.Inset(3, 3), theme.IconCheck, c.Accent)
	case o.locked():
		p.Icon(last.Inset(4, 4), theme.IconLock, c.Muted)
	case o.Many:
		p.Icon(last.Inset(4, 4), theme.IconPlus, c.Muted)
	default:
		return 0
	}
	return side + paint.Tight
}

func (b *Board) paintKey(p *paint.Pen, key paint.Box, name string, icon theme.Icon, why string, do func()) {
	c := theme.Colors()
	if why == "" {
		p.Frame(key, c.Raised, c.Edge, paint.Radius)
		p.Icon(key.Inset(4, 4), icon, c.Text)
	} else {
		p.Icon(key.Inset(4, 4), icon, c.Edge)
	}
	p.Spot(name, key, b.action(key, why, do))
}

func (b *Board) action(at paint.Box, why string, do func()) func() {
	return widgets.UnlessBlocked(b, at, why, func() {
		do()
		if b.OnChanged != nil {
			b.OnChanged()
		}
	})
}
