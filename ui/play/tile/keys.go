package tile

import (
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// keys draws what most often befalls the figure, and returns its height.
func (t *Tile) keys(p *paint.Pen, at paint.Box) float32 {
	if len(t.face.Keys) == 0 {
		return 0
	}
	c, l := theme.Colors(), t.face.look()
	flow := paint.FlowOfBoxes(paint.Box{X: at.X, Y: at.Y + 3, W: at.W}, l.line+2)
	for _, a := range t.face.Keys {
		key, ink := flow.Next(t.keyWidth(a, at)), c.Text
		if isWound(a) {
			ink = c.Bad
		}
		if t.face.out() {
			continue
		}
		p.Frame(key, c.Raised, c.Edge, 3)
		p.Centred(key, a.Label, l.note, ink)
		p.Spot(t.face.name+" "+a.Label, key, func() {
			widgets.IgnoreDoubleClick() // another figure's key may take its place
			_ = t.board.host.Do(a.Command)
		})
	}
	return flow.Taken() + 5
}

func isWound(a sheet.Action) bool { return strings.HasPrefix(a.Label, "-") }

// keyWidth fits eight wounds to a line.
func (t *Tile) keyWidth(a sheet.Action, line paint.Box) float32 {
	l := t.face.look()
	if isWound(a) {
		return max(l.note.Width(a.Label)+2, min(line.W/8-paint.Tight, l.line+paint.Gap))
	}
	return min(l.note.Width(a.Label)+paint.Wide, line.W/2)
}

func (t *Tile) keysWidth(line paint.Box) float32 {
	width := float32(-paint.Tight)
	for _, a := range t.face.Keys {
		width += t.keyWidth(a, line) + paint.Tight
	}
	return width
}

// keysFitBeside reports whether the stat line leaves room for all the keys.
func (t *Tile) keysFitBeside(line paint.Box) bool {
	l, stats := t.face.look(), float32(0)
	for _, v := range t.face.Stats {
		stats += l.letter.Width(sheet.Initial(v.Name)) + l.stat.Width(v.Rolled()) + l.line/2
	}
	return len(t.face.Keys) > 0 && stats+t.keysWidth(line) <= line.W
}
