package journal

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// deeds is the growth chart over the roll of the fallen.
type deeds struct {
	content   fyne.CanvasObject
	chronicle sheet.Chronicle
	chart     *paint.Drawing
	growth    fyne.CanvasObject
	fallen    *widgets.List[*paint.Drawing]
	nobody    *widgets.Text
}

func newDeeds() *deeds {
	d := &deeds{nobody: widgets.NewText("Nobody has fallen. Long may it last.", theme.Story, theme.Muted)}
	d.chart = paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size { return paintChart(p, box, d.chronicle) })
	d.growth = widgets.NewPanel(widgets.NewSection("Experience, game by game"), d.chart)
	stones := 0
	d.fallen = widgets.NewList(paint.Grid(300), func() *paint.Drawing {
		index := stones
		stones++
		return paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size {
			if index >= len(d.chronicle.Fallen) {
				return fyne.Size{}
			}
			return paintLoss(p, box, d.chronicle.Fallen[index])
		})
	})
	d.content = paint.Scroll(d.growth, paint.Inset(0, paint.Tight, widgets.NewSection("The roll of the fallen")), d.fallen, d.nobody)
	return d
}

func (d *deeds) show(chronicle sheet.Chronicle) {
	d.chronicle = chronicle
	d.chart.Refresh()
	d.fallen.Set(len(chronicle.Fallen), func(_ int, stone *paint.Drawing) { stone.Refresh() })
	paint.SetVisible(d.nobody, len(chronicle.Fallen) == 0)
}

func paintLoss(p *paint.Pen, box paint.Box, loss sheet.Loss) fyne.Size {
	c, side := theme.Colors(), theme.Scaled(32)
	p.Card(box, theme.Plain)
	at := box.Inset(paint.Padding, paint.Padding)
	p.Icon(paint.Box{X: at.X, Y: at.Y, W: side, H: side}, theme.IconGrave, c.Muted)
	at.X, at.W, at.H = at.X+side+paint.Gap, at.W-side-paint.Gap, theme.Heading.LineHeight()
	p.Text(at, loss.Name, theme.Heading, c.Text)
	at.Y += at.H
	where := strings.TrimPrefix(fmt.Sprintf("%s · game %d", loss.Kind, loss.Game), " · ")
	at.Y += p.Paragraph(at, where, theme.Small, c.Muted)
	at.Y += p.Paragraph(at, loss.Fate, theme.Body, c.Text)
	return fyne.NewSize(box.W, at.Y+paint.Padding)
}
