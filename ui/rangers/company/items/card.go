package items

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/companyview"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// loadCard draws a load: its slots, its items and room for one more.
type loadCard struct {
	widgets.Control
	host parts.Host
	load companyview.Load
}

func newLoadCard(host parts.Host) *loadCard {
	k := &loadCard{host: host}
	k.Init(k, k.paint)
	return k
}

func (k *loadCard) set(l companyview.Load) { paint.UpdateDeep(k, &k.load, l) }

func (k *loadCard) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c, l := theme.Colors(), k.load
	p.Card(box, theme.Plain)
	at := box.Inset(paint.Padding, 10)
	at.H = theme.Heading.LineHeight()
	p.Text(paint.Box{X: at.X, Y: at.Y, W: at.W - k.paintSlots(p, at), H: at.H}, l.Name, theme.Heading, c.Text)
	at.Y += at.H
	at.Y += p.Paragraph(at, l.Caption, theme.Small, c.Muted) + 6

	at.H = theme.Scaled(30)
	for i := range l.Items {
		k.paintItem(p, at, i)
		at.Y += at.H + paint.Tight
	}
	k.paintRoom(p, at)
	at.Y += at.H + paint.Tight
	at.Y += p.Paragraph(at, l.Warning, theme.Small, c.Accent)
	return fyne.NewSize(theme.Scaled(300), at.Y+paint.Gap)
}

// paintSlots draws a box for each slot at the end of a line, and returns their width.
func (k *loadCard) paintSlots(p *paint.Pen, line paint.Box) float32 {
	if k.load.Slots == 0 {
		return 0
	}
	c, side := theme.Colors(), theme.Scaled(10)
	width := p.Aligned(line, fmt.Sprintf("%d/%d", k.load.Used, k.load.Slots), theme.Small, c.Muted, fyne.TextAlignTrailing) + 3
	for i := k.load.Slots - 1; i >= 0; i-- {
		width += side + 3
		slot := paint.Box{X: line.X + line.W - width, Y: line.Y, W: side, H: line.H}.Square(side)
		if i < k.load.Used {
			p.Fill(slot, c.Cool, 2)
		} else {
			p.Frame(slot, color.NRGBA{}, c.Edge, 2)
		}
	}
	return width + paint.Gap
}

func (k *loadCard) paintItem(p *paint.Pen, row paint.Box, i int) {
	holder, item := k.load.Holder, k.load.Items[i]
	ink := parts.Face(p, row, false, false)
	p.Spot(item.Name, row, func() { openItem(k.host, holder, item) })
	row = row.Inset(paint.Gap, 0)
	if item.Uses > 0 {
		width := paint.Measure(func(p *paint.Pen) float32 { return p.Pips(row, item.Uses, item.Spent) })
		p.Pips(paint.Box{X: row.X + row.W - width, Y: row.Y, W: width, H: row.H}, item.Uses, item.Spent)
		row.W -= width + paint.Gap
	}
	if i < len(k.load.Stowage) {
		note := paint.Box{X: row.X + row.W/2, Y: row.Y, W: row.W / 2, H: row.H}
		row.W -= p.Aligned(note, k.load.Stowage[i], theme.Small, theme.Colors().Cool, fyne.TextAlignTrailing) + paint.Tight
	}
	p.Text(row, item.Name, theme.Body, ink)
}

func (k *loadCard) paintRoom(p *paint.Pen, row paint.Box) {
	holder, name := k.load.Holder, k.load.Name
	ink := parts.Face(p, row, false, true)
	p.Spot("Add to "+name, row, func() { parts.Pick(k.host, "Add an item: "+name, k.host.Do, k.host.Company().Items.Supply(holder)...) })
	p.Icon(paint.Box{X: row.X, Y: row.Y, W: row.H, H: row.H}.Square(theme.Scaled(14)), theme.IconPlus, ink)
	p.Text(row.Inset(row.H, 0), "Add an item", theme.Small, ink)
}
