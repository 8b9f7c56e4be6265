package tile

import (
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// keys draws what most often befalls the figure, and returns its height.
func (t *Tile) keys(p *paint.Pen, at paint.Box, keys []sheet.Action) float32 {
	if len(keys) == 0 {
		return 0
	}
	c, l := theme.Colors(), t.face.look()
	flow := paint.FlowOfBoxes(paint.Box{X: at.X, Y: at.Y + 3, W: at.W}, l.line+2)
	for _, a := range keys {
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
	return min(l.note.Width(a.Label)+paint.Wide, line.W)
}

func (t *Tile) keysWidth(line paint.Box, keys []sheet.Action) float32 {
	width := float32(-paint.Tight)
	for _, a := range keys {
		width += t.keyWidth(a, line) + paint.Tight
	}
	return width
}

// shareKeys puts the exits beside the stat line if it leaves room for them all, and the rest at the foot.
func (t *Tile) shareKeys(line paint.Box) (beside, below []sheet.Action) {
	l, stats := t.face.look(), float32(0)
	for _, v := range t.face.Stats {
		stats += l.letter.Width(sheet.Initial(v.Name)) + l.stat.Width(v.Rolled()) + paint.Tight
	}
	if stats+t.keysWidth(line, t.face.Exits) <= line.W {
		return t.face.Exits, t.face.Wounds
	}
	return nil, t.face.Keys()
}
