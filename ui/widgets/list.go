package widgets

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
)

// List keeps one row widget for each value in a container, and reuses them
// from one refresh to the next.
type List[W fyne.CanvasObject] struct {
	paint.Composite
	box    *fyne.Container
	create func() W
	rows   []W
}

// NewList fills an empty container, such as Column() or Grid(300), with rows from create.
func NewList[W fyne.CanvasObject](box *fyne.Container, create func() W) *List[W] {
	l := &List[W]{box: box, create: create}
	l.Init(l, box)
	return l
}

// Set shows count rows, and has fill bring each up to date, its callbacks included.
func (l *List[W]) Set(count int, fill func(i int, row W)) {
	for len(l.rows) < count {
		l.rows = append(l.rows, l.create())
	}
	// The box keeps its old rows meanwhile, because fill may have the window laid out.
	shown := make([]fyne.CanvasObject, count)
	for i, row := range l.rows[:count] {
		fill(i, row)
		shown[i] = row
	}
	changed := count != len(l.box.Objects)
	if l.box.Objects = shown; changed {
		paint.Relayout(l.box)
	}
}

// Rows lists the rows on show.
func (l *List[W]) Rows() []W { return l.rows[:len(l.box.Objects)] }

// Fill shows one row for each value.
func Fill[W fyne.CanvasObject, V any](l *List[W], values []V, fill func(row W, value V)) {
	l.Set(len(values), func(i int, row W) { fill(row, values[i]) })
}
