package journal

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/fate"
	"rangerbook/core/pack"
	"rangerbook/core/sheet"
	"rangerbook/ui/fallen"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// deeds is the growth chart over the roll of the fallen.
type deeds struct {
	content   fyne.CanvasObject
	chronicle sheet.Chronicle
	chart     *paint.Drawing
	unplayed  *widgets.Text
	fallen    *widgets.List[*stone]
	nobody    *widgets.Text
}

// charted reports whether the game has a growth chart, which follows rangers only.
func charted(host screen.Host) bool {
	return pack.FamilyOf(host.View().Game.Game) == pack.RangersFamily
}

func deedsTitle(host screen.Host) string {
	if charted(host) {
		return "Growth and the fallen"
	}
	return "The fallen"
}

func newDeeds(host screen.Host) *deeds {
	d := &deeds{nobody: widgets.NewText("Nobody has fallen. Long may it last.", theme.Story, theme.Muted)}
	d.chart = paint.NewDrawing(func(p *paint.Pen, box paint.Box) fyne.Size { return paintChart(p, box, d.chronicle) })
	d.unplayed = widgets.NewText("The chart begins with the first game.", theme.Story, theme.Muted)
	growth := widgets.NewPanel(widgets.NewSection("Experience, game by game"), d.chart, d.unplayed)
	paint.SetVisible(growth, charted(host))
	d.fallen = widgets.NewList(paint.Grid(300), func() *stone { return newStone(host) })
	d.content = paint.Scroll(growth, paint.Inset(0, paint.Tight, widgets.NewSection("The roll of the fallen")), d.fallen, d.nobody)
	return d
}

func (d *deeds) show(chronicle sheet.Chronicle) {
	d.chronicle = chronicle
	d.chart.Refresh()
	paint.SetVisible(d.chart, len(chronicle.Careers) > 0)
	paint.SetVisible(d.unplayed, len(chronicle.Careers) == 0)
	d.fallen.Set(len(chronicle.Fallen), func(i int, s *stone) {
		s.entry = i + 1
		paint.Update(s, &s.loss, chronicle.Fallen[i])
	})
	paint.SetVisible(d.nobody, len(chronicle.Fallen) == 0)
}

// stone is one name on the roll, with the way to correct it.
type stone struct {
	widgets.Control
	host  screen.Host
	entry int
	loss  sheet.Loss
}

func newStone(host screen.Host) *stone {
	s := &stone{host: host}
	s.Init(s, s.paint)
	return s
}

func (s *stone) paint(p *paint.Pen, box paint.Box) fyne.Size {
	const label = "Bring back…"
	c, side, loss := theme.Colors(), theme.Scaled(32), s.loss
	p.Card(box, theme.Plain)
	at := box.Inset(paint.Padding, paint.Padding)
	p.Icon(paint.Box{X: at.X, Y: at.Y, W: side, H: side}, theme.IconGrave, c.Muted)
	at.X, at.W, at.H = at.X+side+paint.Gap, at.W-side-paint.Gap, theme.Heading.LineHeight()
	button := paint.Box{Y: at.Y, W: theme.Small.Width(label) + 2*paint.Gap, H: at.H}
	button.X = at.X + at.W - button.W
	p.Frame(button, c.Raised, c.Line, paint.Radius)
	p.Centred(button, label, theme.Small, c.Text)
	p.Spot("Bring back "+loss.Name, button, func() { fallen.AskRevive(s.host, fate.Revive{Entry: s.entry}, loss.Name) })
	at.Y += p.Paragraph(paint.Box{X: at.X, Y: at.Y, W: at.W - button.W - paint.Gap}, loss.Name, theme.Heading, c.Text)
	where := sheet.Dotted(loss.Kind, fmt.Sprint("game ", loss.Game))
	at.Y += p.Paragraph(at, where, theme.Small, c.Muted)
	at.Y += p.Paragraph(at, loss.Fate, theme.Body, c.Text)
	return fyne.NewSize(box.W, at.Y+paint.Padding)
}
