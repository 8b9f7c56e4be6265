package warband

import (
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/widgets"
)

type rankView struct {
	paint.Composite
	heading *widgets.Text
	figures *figureChips
}

func newRankView(h host) *rankView {
	v := &rankView{heading: widgets.Strong(""), figures: newFigureChips(h)}
	v.Init(v, paint.Spaced(2, v.heading, v.figures.List))
	return v
}

func (v *rankView) set(r view.Rank) {
	v.heading.SetText(r.Heading)
	v.figures.set(r.Figures)
}
