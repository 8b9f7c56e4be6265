package widgets

import (
	"fyne.io/fyne/v2"

	"rangerbook/ui/theme"
)

// Padding is the margin inside a panel or card.
const Padding = 12

// Panel is a card that holds a column of objects.
type Panel struct {
	Composite
	back *Drawing
	tone theme.Tone
}

// NewPanel makes a panel.
func NewPanel(objects ...fyne.CanvasObject) *Panel {
	return newPanel(Inset(Padding, Padding, Column(objects...)))
}

func newPanel(content fyne.CanvasObject) *Panel {
	panel := &Panel{}
	panel.back = NewDrawing(func(p *Pen, box Box) fyne.Size {
		p.Card(box, panel.tone)
		return fyne.Size{}
	})
	panel.Init(panel, Inset(0, 0, panel.back, content))
	return panel
}

// SetTone outlines the panel, to draw the eye. Plain is no outline.
func (p *Panel) SetTone(tone theme.Tone) { update(p.back, &p.tone, tone) }

// Card draws a panel's background.
func (p *Pen) Card(box Box, tone theme.Tone) {
	outline := theme.Colors().Line
	if tone != theme.Plain {
		outline = tone.Color()
	}
	p.Frame(box, theme.Colors().Panel, outline, Radius+2)
}

// Empty says why there is nothing to show, under a large icon.
func Empty(icon theme.Icon, title, detail string, actions ...fyne.CanvasObject) fyne.CanvasObject {
	picture := NewDrawing(func(p *Pen, box Box) fyne.Size {
		side := theme.Scaled(48)
		p.Icon(box.Square(side), icon, theme.Colors().Edge)
		return fyne.NewSize(side, side)
	})
	buttons := Row(append(append([]fyne.CanvasObject{Grow()}, actions...), Grow())...)
	return Inset(Margin, 2*Margin, Narrow(440, Column(
		picture, Heading(title).Centred(), NewText(detail, theme.Body, theme.Muted).Centred(), buttons)))
}

// Logo is the app's star, in the middle of its room.
func Logo(side float32) fyne.CanvasObject {
	return NewDrawing(func(p *Pen, box Box) fyne.Size {
		p.Picture(box.Square(side), theme.Logo)
		return fyne.NewSquareSize(side)
	})
}
