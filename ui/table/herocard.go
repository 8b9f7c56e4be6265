package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/ui/tableparts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type heroCard struct{ card }

func newHeroCard(t *table) *heroCard {
	c := &heroCard{card{table: t}}
	c.Init(c, c.paint)
	return c
}

func (c *heroCard) set(f *scenario.Figure) { c.show(f, c) }

func (c *heroCard) paint(p *widgets.Pen, box widgets.Box) fyne.Size {
	c.background(p, box)
	f, at := c.face, box.Inset(cardMargin+2, cardMargin-2)
	nameHeight, statHeight := theme.Strong.LineHeight(), theme.Small.LineHeight()
	at.H = nameHeight + statHeight
	words := at
	words.W -= c.health(p, c, at.Inset(0, 2)) + widgets.Tight
	if f.leader {
		p.Fill(widgets.Box{X: 1, Y: 5, W: 3, H: box.H - 10}, theme.Colors().Accent, 1)
	}
	words.H = nameHeight
	length := max(words.W*0.15, min(words.W*0.32, words.W-theme.Strong.Width(f.Name)-widgets.Gap))
	bar := widgets.Box{X: words.X + words.W - length, Y: words.Y + nameHeight/2 - 3, W: length, H: 6}
	p.Bar(bar, f.Health, f.MaxHealth, c.healthTone())
	c.name(p, widgets.Box{X: words.X, Y: words.Y, W: words.W - bar.W - widgets.Tight, H: nameHeight}, f.Name, theme.Strong)
	words.Y, words.H = words.Y+nameHeight, statHeight
	if f.out {
		p.Text(words, f.Standing, theme.Caption, theme.Colors().Cool)
	} else {
		c.stats(p, c, words, f.Stats, theme.Strong, 7)
	}

	shelf := &tableparts.Shelf{Box: widgets.Box{X: at.X, Y: at.Y + at.H + 2, W: at.W}, Height: theme.Scaled(21)}
	if f.token {
		c.badge(p, shelf, "Treasure", theme.Accent)
	}
	c.conditions(p, c, shelf)
	for _, use := range f.uses {
		c.use(p, shelf, use)
	}
	height := at.H + 2*(cardMargin-2)
	if shelf.Taken() > 0 {
		height += shelf.Taken() + widgets.Tight
	}
	return fyne.NewSize(theme.Scaled(280), height)
}

func (c *heroCard) use(p *widgets.Pen, shelf *tableparts.Shelf, use sheet.Entry) {
	colors := theme.Colors()
	pips := widgets.Measure(func(m *widgets.Pen) float32 { return m.Pips(shelf.Box, use.Uses, use.Spent) })
	at := shelf.Next(theme.Small.Width(use.Name) + pips + 17)
	fill, ink := colors.Raised, colors.Text
	if use.Spent >= use.Uses {
		fill, ink = colors.Panel, colors.Muted
	}
	p.Frame(at, fill, colors.Line, widgets.Radius)
	p.Pips(at.Inset(6, 0), use.Uses, use.Spent)
	p.Text(widgets.Box{X: at.X + pips + 10, Y: at.Y, W: at.W - pips - 14, H: at.H}, use.Name, theme.Small, ink)
	p.Spot(use.Name, at, func() { c.offer(use, at) })
}

// offer says what an ability, spell or item does, before it is spent.
func (c *heroCard) offer(use sheet.Entry, at widgets.Box) {
	choice := widgets.Choice{Title: "Use it", Note: fmt.Sprintf("%d left", use.Uses-use.Spent)}
	if use.Spent >= use.Uses {
		choice.Blocked = "It has been used up."
	}
	var dismiss func()
	hero := c.face.ID
	dismiss = widgets.Popover(c, at, 320, widgets.Column(widgets.NewText(use.Name, theme.Strong, theme.Accent), widgets.Body(use.Text),
		widgets.TileFor(choice, func() {
			dismiss()
			_ = c.table.host.Do(rangers.Use{Hero: hero, What: use.ID})
		})))
}
