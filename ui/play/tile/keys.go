package tile

import (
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
		width, ink := min(l.note.Width(a.Label)+paint.Wide, at.W/2), c.Text
		if a.Label[0] == '-' {
			width, ink = max(l.note.Width(a.Label)+2, min(at.W/8-paint.Tight, l.line+paint.Gap)), c.Bad
		}
		key := flow.Next(width)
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
