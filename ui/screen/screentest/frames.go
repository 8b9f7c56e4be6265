package screentest

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
)

// frames is a canvas that remembers its last frame, and paints another only when asked to.
type frames struct {
	fyne.Canvas
	asked bool
	// needs is the least size that each object had when it was last painted.
	needs  map[fyne.CanvasObject]fyne.Size
	layers []fyne.CanvasObject
	last   []mark
}

// mark is an object on show.
type mark struct {
	object fyne.CanvasObject
	at     fyne.Position
	words  string
}

func newFrames(on fyne.Canvas) *frames {
	return &frames{Canvas: on, needs: map[fyne.CanvasObject]fyne.Size{}}
}

func (f *frames) Refresh(fyne.CanvasObject) { f.SetDirty() }

// SetDirty is how the toolkit's own objects ask for a frame.
func (f *frames) SetDirty() { f.asked = true }

func (f *frames) knows(o fyne.CanvasObject) bool {
	_, painted := f.needs[o]
	return painted
}

// catchUp paints any frame that has been asked for. Otherwise it checks that none is needed.
func (f *frames) catchUp() error {
	layers := append([]fyne.CanvasObject{f.Content()}, f.Overlays().List()...)
	if !f.asked && slices.Equal(layers, f.layers) {
		return stale(f.last, marksOf(layers))
	}
	// Laying out a frame may ask for the next.
	const mostFrames = 10
	for range mostFrames {
		f.asked = false
		for _, layer := range layers {
			if f.measure(layer) {
				layOut(layer)
			}
		}
		if !f.asked {
			f.layers, f.last = layers, marksOf(layers)
			return nil
		}
	}
	return fmt.Errorf("the window is still asking for frames after %d", mostFrames)
}

// measure lays out as the toolkit does before a frame: only the parent of an
// object whose least size has changed. It reports such a change.
func (f *frames) measure(o fyne.CanvasObject) (changed bool) {
	if !o.Visible() {
		return false
	}
	within := false
	for _, child := range childrenOf(o) {
		within = f.measure(child) || within
	}
	if within {
		layOut(o)
	}
	before := f.needs[o]
	f.needs[o] = o.MinSize()
	return f.needs[o] != before
}

func layOut(o fyne.CanvasObject) {
	switch o := o.(type) {
	case *fyne.Container:
		if o.Layout != nil {
			o.Layout.Layout(o.Objects, o.Size())
		}
	case fyne.Widget:
		test.WidgetRenderer(o).Layout(o.Size())
	}
}

func marksOf(layers []fyne.CanvasObject) (marks []mark) {
	for _, layer := range layers {
		walk(layer, fyne.Position{}, image.Rectangle{}, func(o fyne.CanvasObject, at fyne.Position, _ image.Rectangle) {
			switch o := o.(type) {
			case *fyne.Container, fyne.Widget:
			case *canvas.Text:
				marks = append(marks, mark{o, at, o.Text})
			default:
				marks = append(marks, mark{object: o, at: at})
			}
		})
	}
	return marks
}

func stale(painted, held []mark) error {
	if slices.Equal(painted, held) {
		return nil
	}
	wordsOnlyIn := func(these, those []mark) (words []string) {
		for _, m := range these {
			if m.words != "" && !slices.Contains(those, m) {
				words = append(words, m.words)
			}
		}
		return words
	}
	return fmt.Errorf("a stale frame: the window changed and nothing asked for it to be painted; it shows %q in place of %q",
		wordsOnlyIn(painted, held), wordsOnlyIn(held, painted))
}

func childrenOf(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case fyne.Widget:
		return test.WidgetRenderer(o).Objects()
	}
	return nil
}
