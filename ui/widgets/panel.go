package widgets

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
)

// Panel is a card that holds a column of objects.
type Panel struct {
	paint.Composite
	back *paint.Drawing
	tone theme.Tone
}

// NewPanel makes a panel.
func NewPanel(objects ...fyne.CanvasObject) *Panel {
	return newPanel(paint.Inset(paint.Padding, paint.Padding, paint.Column(objects...)))
}

// NewTightPanel makes a panel for a crowded screen.
func NewTightPanel(objects ...fyne.CanvasObject) *Panel {
	return newPanel(paint.Inset(paint.Padding, paint.Gap, paint.Spaced(paint.Tight, objects...)))
}

func newPanel(content fyne.CanvasObject) *Panel {
	panel := &Panel{}
	panel.back = paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Card(box, panel.tone)
		return fyne.Size{}
	})
	panel.Init(panel, paint.Inset(0, 0, panel.back, content))
	return panel
}

// SetTone outlines the panel, to draw the eye. Plain is no outline.
func (p *Panel) SetTone(tone theme.Tone) { paint.Update(p.back, &p.tone, tone) }

// Empty says why there is nothing to show, under a large icon.
func Empty(icon theme.Icon, title, detail string, actions ...fyne.CanvasObject) fyne.CanvasObject {
	picture := paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		side := theme.Scaled(48)
		p.Icon(box.Square(side), icon, theme.Colors().Edge)
		return fyne.NewSize(side, side)
	})
	buttons := paint.Row(append(append([]fyne.CanvasObject{paint.Grow()}, actions...), paint.Grow())...)
	return paint.Inset(paint.Margin, 2*paint.Margin, paint.Narrow(440, paint.Column(
		picture, Heading(title).Centred(), NewText(detail, theme.Body, theme.Muted).Centred(), buttons)))
}

// Logo is the app's star, in the middle of its room.
func Logo(side float32) fyne.CanvasObject {
	return paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Picture(box.Square(side), theme.Logo)
		return fyne.NewSquareSize(side)
	})
}

// Landscape is a backdrop for a heading. It is aspect times as wide as it is tall, down to a least height.
func Landscape(least, aspect float32) fyne.CanvasObject {
	return paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
		p.Fill(box, theme.Colors().Rail, 0)
		p.Landscape(box)
		return fyne.NewSize(0, max(theme.Scaled(least), box.W/aspect))
	})
}
