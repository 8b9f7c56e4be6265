package builder

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// room is how much the choices have, for the size of their text.
type room int

const (
	snug room = iota // skills have only their names, so that all are in view
	tall
	vast // several tabs become one
)

func roomIn(size fyne.Size) room {
	switch {
	case size.Width >= theme.Scaled(1000) && size.Height >= theme.Scaled(880):
		return vast
	case size.Height >= theme.Scaled(740):
		return tall
	}
	return snug
}

// measured tells its size before its content is laid out.
type measured struct {
	paint.Composite
	resized func(fyne.Size)
}

func newMeasured(content fyne.CanvasObject, resized func(fyne.Size)) *measured {
	m := &measured{resized: resized}
	m.Init(m, content)
	return m
}

func (m *measured) Resize(size fyne.Size) {
	m.resized(size)
	m.Composite.Resize(size)
}
