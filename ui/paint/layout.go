package paint

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// The spaces between things.
const (
	Tight   = 4
	Gap     = 8
	Padding = 12 // inside a panel or card
	Wide    = 14
	Margin  = 18 // around a screen
)

// arrangement is a layout whose height follows from its width. One function
// both places the objects and, asked only to measure, says what they need.
type arrangement struct {
	arrange func(objects []fyne.CanvasObject, size fyne.Size, place bool) fyne.Size
	wanted  func(objects []fyne.CanvasObject) float32
	width   float32
}

func (a *arrangement) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if a.width = size.Width; a.width > 0 {
		a.arrange(Visible(objects), size, true)
	}
}

func (a *arrangement) MinSize(objects []fyne.CanvasObject) fyne.Size {
	need := a.arrange(Visible(objects), fyne.NewSize(cmp.Or(max(a.width, 0), UnplacedWidth), 0), false)
	return fyne.NewSize(need.Width, Round(need.Height))
}

// Visible leaves out the hidden objects.
func Visible(objects []fyne.CanvasObject) []fyne.CanvasObject {
	hidden := func(o fyne.CanvasObject) bool { return !o.Visible() }
	if !slices.ContainsFunc(objects, hidden) {
		return objects
	}
	return slices.DeleteFunc(slices.Clone(objects), hidden)
}

// wantedWidth is the width at which nothing of an object is cut or wrapped.
func wantedWidth(o fyne.CanvasObject) float32 {
	switch o := o.(type) {
	case interface{ wantedWidth() float32 }:
		return o.wantedWidth()
	case *fyne.Container:
		if a, ok := o.Layout.(*arrangement); ok {
			return a.wanted(Visible(o.Objects))
		}
	}
	return o.MinSize().Width
}

func widest(objects []fyne.CanvasObject) (width float32) {
	for _, o := range objects {
		width = max(width, wantedWidth(o))
	}
	return width
}

// minSizeAt is an object's least size, once it has been given its width if placing.
func minSizeAt(o fyne.CanvasObject, width float32, place bool) fyne.Size {
	if place {
		o.Resize(fyne.NewSize(Round(width), o.Size().Height))
	}
	return o.MinSize()
}

// Column stacks objects at full width, a Gap apart.
func Column(objects ...fyne.CanvasObject) *fyne.Container { return Spaced(Gap, objects...) }

// Spaced is a Column with its own gap. Objects marked Grow share any spare height.
func Spaced(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	arrange := func(objects []fyne.CanvasObject, size fyne.Size, place bool) (total fyne.Size) {
		heights, gaps := make([]float32, len(objects)), make([]float32, len(objects))
		for i, o := range objects {
			need := minSizeAt(o, size.Width, place)
			heights[i], total.Width = need.Height, max(total.Width, need.Width)
			if need.Height > 0 {
				gaps[i], total.Height = gap, total.Height+need.Height+gap
			}
		}
		total.Height = max(0, total.Height-gap)
		if place {
			shareSpare(objects, heights, size.Height-total.Height)
			y := float32(0)
			for i, o := range objects {
				Box{0, y, size.Width, heights[i]}.Place(o)
				y += heights[i] + gaps[i]
			}
		}
		return total
	}
	return container.New(&arrangement{arrange: arrange, wanted: widest}, objects...)
}

type grown struct{ Composite }

// Grow marks an object to take the spare room in a Row or Column. With no
// object it is a spacer.
func Grow(object ...fyne.CanvasObject) fyne.CanvasObject {
	g := &grown{}
	g.Init(g, Inset(0, 0, object...))
	return g
}

// shareSpare divides spare length among the objects that grow.
func shareSpare(objects []fyne.CanvasObject, lengths []float32, spare float32) {
	var growers []int
	for i, o := range objects {
		if _, grows := o.(*grown); grows {
			growers = append(growers, i)
		}
	}
	for _, i := range growers {
		lengths[i] += max(spare, 0) / float32(len(growers))
	}
}

// Inset lays objects over each other, with a margin at the sides and another
// above and below.
func Inset(x, y float32, objects ...fyne.CanvasObject) *fyne.Container {
	arrange := func(objects []fyne.CanvasObject, size fyne.Size, place bool) (total fyne.Size) {
		for _, o := range objects {
			if place {
				Box{W: size.Width, H: size.Height}.Inset(x, y).Place(o)
			}
			total = total.Max(o.MinSize())
		}
		return total.AddWidthHeight(2*x, 2*y)
	}
	wanted := func(objects []fyne.CanvasObject) float32 { return widest(objects) + 2*x }
	return container.New(&arrangement{arrange: arrange, wanted: wanted}, objects...)
}

// Page is a screen's scrolling column, with its margins.
func Page(objects ...fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(Inset(Margin, Margin, Spaced(Wide, objects...)))
}

// Scroll is a scrolling column that leaves room for its bar.
func Scroll(objects ...fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, Gap), Column(objects...)))
}

// HeightAt gives an object a width, and returns the height that it then needs.
func HeightAt(o fyne.CanvasObject, width float32) float32 { return minSizeAt(o, width, true).Height }
