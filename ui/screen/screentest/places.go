package screentest

import (
	"image"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/paint"
)

// Place is where in the window something is, for a test that drives a real one laid out alike.
type Place struct {
	Name string
	// Area is the part that is in view, which may be none.
	Area image.Rectangle
}

// Lettering is a line of text, wholly in view.
type Lettering struct {
	Place
	Ink color.Color
}

// Places lists all that can be clicked, in the order of Spots.
func (p *Player) Places() (places []Place) {
	p.survey(func(o fyne.CanvasObject, at fyne.Position, view image.Rectangle) {
		if control, ok := o.(spotted); ok {
			for _, spot := range control.Spots() {
				area := areaOf(at.AddXY(spot.Box.X, spot.Box.Y), fyne.NewSize(spot.Box.W, spot.Box.H))
				places = append(places, Place{spot.Name, area.Intersect(view)})
			}
		}
	})
	return places
}

// Letterings lists the text that a player could read.
func (p *Player) Letterings() (lines []Lettering) {
	p.survey(func(o fyne.CanvasObject, at fyne.Position, view image.Rectangle) {
		if text, ok := o.(*canvas.Text); ok && text.Text != "" {
			if area := areaOf(at, text.MinSize()); area.In(view) {
				lines = append(lines, Lettering{Place{text.Text, area}, text.Color})
			}
		}
	})
	return lines
}

// Reads reports whether some line in view is just these words.
func (p *Player) Reads(words string) bool {
	return slices.ContainsFunc(p.Letterings(), func(line Lettering) bool { return line.Name == words })
}

type spotted interface{ Spots() []paint.Spot }

type surveyor func(o fyne.CanvasObject, at fyne.Position, view image.Rectangle)

// survey is walk, with each object's place and the part of the window in which it can be seen.
func (p *Player) survey(visit surveyor) {
	p.t.Helper()
	p.look()
	root := p.window.Canvas().Overlays().Top()
	if root == nil {
		root = p.window.Content()
	}
	walk(root, fyne.Position{}, areaOf(fyne.Position{}, p.window.Canvas().Size()), visit)
}

// walk visits all that is visible under an object.
func walk(o fyne.CanvasObject, parent fyne.Position, view image.Rectangle, visit surveyor) {
	if !o.Visible() {
		return
	}
	at := parent.Add(o.Position())
	visit(o, at, view)
	if _, scrolls := o.(*container.Scroll); scrolls {
		view = view.Intersect(areaOf(at, o.Size()))
	}
	for _, child := range childrenOf(o) {
		walk(child, at, view, visit)
	}
}

func areaOf(at fyne.Position, size fyne.Size) image.Rectangle {
	return image.Rect(int(at.X), int(at.Y), int(at.X+size.Width), int(at.Y+size.Height))
}
