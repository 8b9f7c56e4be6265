package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Capped is content between a head and a foot, in a panel. It is as tall as
// its content if there is room, and otherwise the content scrolls.
type Capped struct {
	*Panel
	Body *container.Scroll
}

// NewCapped makes a capped panel. Its owner's layout asks it for HeightAt.
func NewCapped(head, body, foot fyne.CanvasObject) Capped {
	scroll := container.NewVScroll(Inset(Gap, 2, body))
	panel := newPanel(Inset(Padding-Gap, Padding, Column(Inset(Gap, 0, head), Grow(container.New(squashable{}, scroll)), Inset(Gap, 0, foot))))
	return Capped{panel, scroll}
}

// HeightAt gives the panel a width, and returns the height at which nothing scrolls.
func (c Capped) HeightAt(width float32) float32 {
	frame := needs(c.Panel, width, true).Height - squashed
	return frame + needs(c.Body.Content, c.Body.Size().Width, true).Height
}

// Place moves and resizes the panel.
func (c Capped) Place(box Box) {
	box.place(c.Panel)
	fitScroll(c.Body)
}

const squashed = 1

// squashable lets a scroller be shorter than the toolkit's least, for one line of content.
type squashable struct{}

func (squashable) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSquareSize(squashed) }

func (squashable) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
