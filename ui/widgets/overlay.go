package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// overlay is a card over the whole window: a dialog in the middle, or a
// popover beside what it explains.
type overlay struct {
	paint.Composite
	on     fyne.Canvas
	card   ScrollPanel
	width  float32
	anchor *paint.Box // in the window; nil for a dialog
	// aside is set for one that asks nothing, and so lets a click through to what is under it.
	aside  bool
	enter  func()
	typed  func(rune)
	closed []func()
}

// build makes the card of a body that scrolls if it must, between parts that do not.
func (o *overlay) build(self fyne.Widget, head, body, foot fyne.CanvasObject) {
	o.card = NewScrollPanel(head, body, foot)
	o.card.SetTone(theme.Muted)
	scrim := paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		if o.anchor == nil {
			p.Fill(box, theme.Colors().Scrim, 0)
		}
		return fyne.Size{}
	})
	o.Init(self, container.New(overlayLayout{o}, scrim, o.card.Panel))
}

type overlayLayout struct{ *overlay }

// MinSize reports the body's height so that a change in it brings a new layout.
func (l overlayLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(1, l.card.Body.Content.MinSize().Height/paint.UnplacedWidth)
}

func (l overlayLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	card := paint.Box{W: min(theme.Scaled(l.width), size.Width-2*paint.Margin)}
	card.H = min(l.card.HeightAt(card.W), size.Height-2*paint.Margin)
	card.X, card.Y = (size.Width-card.W)/2, (size.Height-card.H)*0.4
	if at := l.anchor; at != nil {
		card.X, card.Y = max(paint.Gap, min(at.X, size.Width-card.W-paint.Gap)), at.Y+at.H+paint.Tight
		if card.Y+card.H > size.Height {
			card.Y = max(paint.Gap, at.Y-card.H-paint.Tight)
		}
	}
	l.card.Place(card)
}

func (o *overlay) open(self fyne.CanvasObject) {
	o.on.Overlays().Add(self)
	self.Resize(o.on.Size())
	paint.Relayout(self)
}

func (o *overlay) base() *overlay { return o }

// Close takes it away, with anything opened over it.
func (o *overlay) Close() {
	for _, layer := range o.on.Overlays().List() {
		if mine, ok := layer.(layered); ok && mine.base() == o {
			o.on.Overlays().Remove(layer)
			for _, closed := range o.closed {
				closed()
			}
			return
		}
	}
}

// Tapped closes a popover on a click outside it.
func (o *overlay) Tapped(e *fyne.PointEvent) {
	at, size := o.card.Position(), o.card.Size()
	if o.anchor != nil && !(paint.Box{X: at.X, Y: at.Y, W: size.Width, H: size.Height}).Holds(e.Position) {
		if o.Close(); o.aside && !o.anchor.Holds(e.AbsolutePosition) {
			clickAt(topLayer(o.on), e.AbsolutePosition)
		}
	}
}

type layered interface{ base() *overlay }

// OverlayKey gives a key to the open dialog or popover, and reports whether there is one.
func OverlayKey(on fyne.Canvas, e *fyne.KeyEvent) bool {
	top, ok := on.Overlays().Top().(layered)
	if !ok {
		return on.Overlays().Top() != nil
	}
	switch o := top.base(); {
	case e.Name == fyne.KeyEscape:
		o.Close()
	case IsEnter(e) && o.enter != nil:
		o.enter()
	case arrowSteps[e.Name] > 0:
		on.FocusNext()
	default:
		PageKey(o.card.Panel, e)
	}
	return true
}
