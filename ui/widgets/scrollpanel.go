package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/paint"
)

// ScrollPanel is content between a head and a foot, in a panel. It is as tall as
// its content if there is room, and otherwise the content scrolls.
type ScrollPanel struct {
	*Panel
	Body *container.Scroll
}

// NewScrollPanel makes the panel. Its owner's layout asks it for HeightAt.
func NewScrollPanel(head, body, foot fyne.CanvasObject) ScrollPanel {
	scroll := container.NewVScroll(paint.Inset(paint.Gap, 2, body))
	panel := newPanel(paint.Inset(paint.Padding-paint.Gap, paint.Padding, paint.Column(paint.Inset(paint.Gap, 0, head), paint.Grow(container.New(squashable{}, scroll)), paint.Inset(paint.Gap, 0, foot))))
	return ScrollPanel{panel, scroll}
}

// HeightAt gives the panel a width, and returns the height at which nothing scrolls.
func (c ScrollPanel) HeightAt(width float32) float32 {
	frame := paint.HeightAt(c.Panel, width) - squashed
	return frame + paint.HeightAt(c.Body.Content, c.Body.Size().Width)
}

// Place moves and resizes the panel.
func (c ScrollPanel) Place(box paint.Box) {
	box.Place(c.Panel)
	paint.FitScroll(c.Body)
}

const squashed = 1

// squashable lets a scroller be shorter than the toolkit's least, for one line of content.
type squashable struct{}

func (squashable) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(squashed) }

func (squashable) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
