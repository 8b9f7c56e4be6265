package journal

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// deeds is the growth chart over the roll of the fallen.
type deeds struct {
	content   fyne.CanvasObject
	chronicle sheet.Chronicle
	chart     *widgets.Drawing
	growth    fyne.CanvasObject
	fallen    *widgets.List[*widgets.Drawing]
	nobody    *widgets.Text
}

func newDeeds() *deeds {
	d := &deeds{nobody: widgets.NewText("Nobody has fallen. Long may it last.", theme.Story, theme.Muted)}
	d.chart = widgets.NewDrawing(func(p *widgets.Pen, box widgets.Box) fyne.Size { return paintChart(p, box, d.chronicle) })
	d.growth = widgets.NewPanel(widgets.NewSection("Experience, game by game"), d.chart)
	stones := 0
	d.fallen = widgets.NewList(widgets.Grid(300), func() *widgets.Drawing {
		index := stones
		stones++
		return widgets.NewDrawing(func(p *widgets.Pen, box widgets.Box) fyne.Size {
			if index >= len(d.chronicle.Fallen) {
				return fyne.Size{}
			}
			return paintLoss(p, box, d.chronicle.Fallen[index])
		})
	})
	d.content = widgets.Scroll(d.growth, widgets.Inset(0, widgets.Tight, widgets.NewSection("The roll of the fallen")), d.fallen, d.nobody)
	return d
}

func (d *deeds) show(chronicle sheet.Chronicle) {
	d.chronicle = chronicle
	d.chart.Refresh()
	d.fallen.Set(len(chronicle.Fallen), func(_ int, stone *widgets.Drawing) { stone.Refresh() })
	widgets.SetVisible(d.nobody, len(chronicle.Fallen) == 0)
}

func paintLoss(p *widgets.Pen, box widgets.Box, loss sheet.Loss) fyne.Size {
	c, side := theme.Colors(), theme.Scaled(32)
	p.Card(box, theme.Plain)
	at := box.Inset(widgets.Padding, widgets.Padding)
	p.Icon(widgets.Box{X: at.X, Y: at.Y, W: side, H: side}, theme.IconGrave, c.Muted)
	at.X, at.W, at.H = at.X+side+widgets.Gap, at.W-side-widgets.Gap, theme.Heading.LineHeight()
	p.Text(at, loss.Name, theme.Heading, c.Text)
	at.Y += at.H
	where := strings.TrimPrefix(fmt.Sprintf("%s · game %d", loss.Kind, loss.Game), " · ")
	at.Y += p.Paragraph(at, where, theme.Small, c.Muted)
	at.Y += p.Paragraph(at, loss.Fate, theme.Body, c.Text)
	return fyne.NewSize(box.W, at.Y+widgets.Padding)
}
