package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Choice is something that the player can pick.
type Choice struct {
	Title    string
	Detail   string // what it does; only a Tile shows it
	Note     string // a cost or odds, at the right
	Blocked  string // why it cannot be picked
	Selected bool
	Icon     theme.Icon
	Key      string // the key that picks it, shown in place of an icon
}

// chooser is what a Chip and a Tile share.
type chooser struct {
	Control
	choice Choice
	tapped func()
}

// Set changes the choice and what picking it does. Picking does not select it:
// the owner decides, and sets it again.
func (c *chooser) Set(choice Choice, tapped func()) {
	c.tapped = tapped
	paint.Update(c.self, &c.choice, choice)
}

// Offer is Set for an action.
func (c *chooser) Offer(action Action) { c.Set(action.Choice, action.Do) }

// Choice is what was last set.
func (c *chooser) Choice() Choice { return c.choice }

// Press does what a click would.
func (c *chooser) Press() {
	was := c.choice.Selected
	c.press(c.choice.Blocked, c.tapped)
	if c.choice.Selected != was {
		RelayoutAround(c.self) // the tick takes room
	}
}

// face draws the background, and returns the title's colour and the icon that
// shows the state without colour.
func (c *chooser) face(p *paint.Pen, box paint.Box) (color.NRGBA, theme.Icon) {
	colors := theme.Colors()
	p.Spot(c.choice.Title, box, c.Press)
	switch {
	case c.choice.Selected:
		p.Frame(box, theme.Mix(colors.Panel, colors.Accent, 0.16), colors.Accent, paint.Radius)
		return colors.Text, theme.IconCheck
	case c.choice.Blocked != "":
		p.Frame(box, color.NRGBA{}, colors.Line, paint.Radius)
		return colors.Muted, theme.IconLock
	}
	p.Frame(box, colors.Raised, theme.Mix(colors.Line, colors.Edge, 0.5), paint.Radius)
	return colors.Text, c.choice.Icon
}

// headline draws the icon and note on one line, and returns the room left between them.
func (c *chooser) headline(p *paint.Pen, line paint.Box, icon theme.Icon) paint.Box {
	if icon != "" {
		side, ink := paint.Round(line.H*0.75), theme.Colors().Accent
		if icon == theme.IconLock {
			ink = theme.Colors().Muted
		}
		p.Icon(line.LeftSquare(side), icon, ink)
		line = line.After(side + 5)
	} else if c.choice.Key != "" {
		side := paint.Round(line.H * 0.75)
		key := line.LeftSquare(side)
		p.Frame(key, color.NRGBA{}, theme.Colors().Edge, 3)
		p.Centred(key, c.choice.Key, theme.Caption, theme.Colors().Muted)
		line = line.After(side + 5)
	}
	if c.choice.Note != "" {
		room := max(line.W/2, line.W-theme.Small.Width(c.choice.Title)-paint.Gap)
		note := paint.Box{X: line.X + line.W - room, Y: line.Y, W: room, H: line.H}
		line.W -= p.Aligned(note, c.choice.Note, theme.Small, theme.Colors().Muted, fyne.TextAlignTrailing) + paint.Gap
	}
	return line
}

// Chip is a small toggle. Blocked, it says why when pressed.
type Chip struct{ chooser }

// NewChip makes an empty chip.
func NewChip() *Chip {
	c := &Chip{}
	c.Init(c, c.paint)
	return c
}

// NewChips makes an empty list of chips, on as many lines as they need.
func NewChips() *List[*Chip] { return NewList(paint.Flow(), NewChip) }

func (c *Chip) paint(p *paint.Pen, box paint.Box) fyne.Size {
	const pad = 10
	height := theme.Small.LineHeight()
	ink, icon := c.face(p, box)
	p.Text(c.headline(p, box.Inset(pad, (box.H-height)/2), icon), c.choice.Title, theme.Small, ink)
	width := theme.Small.Width(c.choice.Title) + 2*pad
	if icon != "" {
		width += paint.Round(height*0.75) + 5
	}
	if c.choice.Note != "" {
		width += theme.Small.Width(c.choice.Note) + paint.Gap
	}
	return fyne.NewSize(width+paint.Slack, height+pad)
}

// Tile is a choice with its consequence, and the reason if it is blocked.
type Tile struct{ chooser }

// NewTile makes an empty tile.
func NewTile() *Tile {
	t := &Tile{}
	t.Init(t, t.paint)
	return t
}

// TileFor makes a tile that never changes.
func TileFor(choice Choice, tapped func()) *Tile {
	t := NewTile()
	t.Set(choice, tapped)
	return t
}

func (t *Tile) paint(p *paint.Pen, box paint.Box) fyne.Size {
	ink, icon := t.face(p, box)
	at := box.Inset(10, 7)
	at.H = theme.Strong.LineHeight()
	at.Y += max(at.H, p.Paragraph(t.headline(p, at, icon), t.choice.Title, theme.Strong, ink))
	at.Y += p.Paragraph(at, t.choice.Detail, theme.Small, theme.Colors().Muted)
	at.Y += p.Paragraph(at, t.choice.Blocked, theme.Small, theme.Colors().Reason())
	return fyne.NewSize(theme.Scaled(240), at.Y+7)
}

// Toggled is a new list of what is chosen, with an id added or taken away.
func Toggled(ids []string, id string) []string {
	if at := slices.Index(ids, id); at >= 0 {
		return slices.Concat(ids[:at], ids[at+1:])
	}
	return append(slices.Clone(ids), id)
}
