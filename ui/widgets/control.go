package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Control is a Drawing with spots to click. It is one stop for Tab; the arrow
// keys move between its spots, and Enter or Space presses one.
type Control struct {
	paint.Drawing
	self    fyne.Widget
	spots   []paint.Spot // as last painted
	hovered int          // counted from 1, so that 0 is none
	cursor  int
	focused bool
}

// NewControl makes a clickable widget from a paint function.
func NewControl(draw paint.Paint) *Control {
	c := &Control{}
	c.Init(c, draw)
	return c
}

// Init binds the control to the widget that embeds it.
func (c *Control) Init(self fyne.Widget, draw paint.Paint) {
	c.self = self
	c.Drawing.Init(self, func(p *paint.Pen, box paint.Box) fyne.Size {
		wanted := draw(p, box)
		c.spots = p.Spots()
		c.highlight(p)
		return wanted
	})
}

func (c *Control) highlight(p *paint.Pen) {
	c.cursor = max(0, min(c.cursor, len(c.spots)-1))
	if c.hovered > 0 && c.hovered <= len(c.spots) {
		p.Fill(c.spots[c.hovered-1].Box, theme.Fade(theme.Colors().Text, 0.09), paint.Radius)
	}
	if c.focused && len(c.spots) > 0 {
		p.Outline(c.spots[c.cursor].Box, theme.Colors().Text, 2, paint.Radius)
	}
}

// Spots lists what can be clicked.
func (c *Control) Spots() []paint.Spot {
	c.MinSize() // paints it, the first time
	return c.spots
}

func (c *Control) spotAt(at fyne.Position) int {
	for i := len(c.spots); i > 0; i-- {
		if c.spots[i-1].Box.Holds(at) {
			return i
		}
	}
	return 0
}

// Tapped implements fyne.Tappable.
func (c *Control) Tapped(e *fyne.PointEvent) {
	if isSecondClick(e) {
		return
	}
	c.Spots()
	if n := c.spotAt(e.Position); n > 0 {
		c.cursor = n - 1
		c.MouseOut() // the click may move the control, and the toolkit is silent until the mouse stirs
		c.spots[c.cursor].Do()
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Control) MouseIn(e *desktop.MouseEvent) { c.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (c *Control) MouseMoved(e *desktop.MouseEvent) {
	paint.Update(c.self, &c.hovered, c.spotAt(e.Position))
}

// MouseOut implements desktop.Hoverable.
func (c *Control) MouseOut() { paint.Update(c.self, &c.hovered, 0) }

// Cursor implements desktop.Cursorable.
func (c *Control) Cursor() desktop.Cursor {
	if c.hovered > 0 {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// FocusGained implements fyne.Focusable.
func (c *Control) FocusGained() {
	paint.Update(c.self, &c.focused, true)
	c.moveCursor(c.cursor)
}

// FocusLost implements fyne.Focusable.
func (c *Control) FocusLost() { paint.Update(c.self, &c.focused, false) }

// TypedKey passes on to the window any key that it has no use for.
func (c *Control) TypedKey(e *fyne.KeyEvent) {
	spots := c.Spots()
	switch {
	case len(spots) > 0 && (IsEnter(e) || e.Name == fyne.KeySpace):
		spots[c.cursor].Do()
	case len(spots) > 0 && arrowSteps[e.Name] != 0:
		c.follow(e.Name, spots)
	default:
		PassKey(c.self, e)
	}
}

// follow moves the cursor the way an arrow points, and out of the control at its
// edge. With nothing that way, Left and Right go on in reading order.
func (c *Control) follow(arrow fyne.KeyName, spots []paint.Spot) {
	to, next := neighbour(spots, c.cursor, arrow), c.cursor+arrowSteps[arrow]
	switch on := canvasOf(c.self); {
	case to >= 0 && to != c.cursor:
		c.moveCursor(to)
	case on == nil, moveFocus(c.self, spots[c.cursor].Box, arrow), isVertical(arrow):
	case next < 0:
		on.FocusPrevious()
	case next < len(spots):
		c.moveCursor(next)
	default:
		on.FocusNext()
	}
}

// TypedRune passes letters on to the window.
func (c *Control) TypedRune(r rune) {
	if on := canvasOf(c.self); on != nil && on.OnTypedRune() != nil && r != ' ' {
		on.OnTypedRune()(r)
	}
}

// Rewind puts the keyboard's cursor back on the first spot.
func (c *Control) Rewind() { paint.Update(c.self, &c.cursor, 0) }

func (c *Control) moveCursor(to int) {
	paint.Update(c.self, &c.cursor, to)
	if spots := c.Spots(); len(spots) > 0 {
		reveal(c.self, spots[c.cursor].Box)
	}
}

// Disabled keeps Tab from stopping where there is nothing to press.
func (c *Control) Disabled() bool { return len(c.Spots()) == 0 }

// Enable does nothing: a control is enabled by having spots.
func (c *Control) Enable() {}

// Disable does nothing: block the control with a reason instead.
func (c *Control) Disable() {}

// press runs an action, or explains under the whole control why it is blocked.
func (c *Control) press(blocked string, action func()) {
	if do := UnlessBlocked(c.self, paint.Whole(c), blocked, action); do != nil {
		do()
	}
}
