package table

import (
	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/play"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type heroCard struct{ card }

func newHeroCard(t *tabletop) *heroCard {
	c := &heroCard{card{table: t}}
	c.Init(c, c.paint)
	return c
}

func (c *heroCard) set(f *sheet.Piece) { c.show(f, c) }

func (c *heroCard) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c.background(p, box)
	f, at := c.face, box.Inset(cardMargin+2, cardMargin-2)
	nameHeight, statHeight := theme.Strong.LineHeight(), theme.Small.LineHeight()
	at.H = nameHeight + statHeight
	words := at
	words.W -= c.health(p, c, at.Inset(0, 2)) + paint.Tight
	if f.leader {
		p.Fill(paint.Box{X: 1, Y: 5, W: 3, H: box.H - 10}, theme.Colors().Accent, 1)
	}
	words.H = nameHeight
	length := max(words.W*0.15, min(words.W*0.32, words.W-theme.Strong.Width(f.Name)-paint.Gap))
	bar := paint.Box{X: words.X + words.W - length, Y: words.Y + nameHeight/2 - 3, W: length, H: 6}
	p.Bar(bar, f.Health, f.MaxHealth, paint.HealthTone(f.Health, f.MaxHealth))
	c.name(p, paint.Box{X: words.X, Y: words.Y, W: words.W - bar.W - paint.Tight, H: nameHeight}, f.Name, theme.Strong)
	words.Y, words.H = words.Y+nameHeight, statHeight
	if f.out {
		p.Text(words, f.Standing, theme.Caption, theme.Colors().Cool)
	} else {
		c.stats(p, c, words, f.Stats, theme.Strong, 7)
	}

	flow := paint.FlowOfBoxes(paint.Box{X: at.X, Y: at.Y + at.H + 2, W: at.W}, theme.Scaled(21))
	if f.token {
		c.badge(p, flow, "Treasure", theme.Accent)
	}
	c.conditions(p, c, flow)
	for i := range f.uses {
		c.use(p, flow, i)
	}
	height := at.H + 2*(cardMargin-2)
	if flow.Taken() > 0 {
		height += flow.Taken() + paint.Tight
	}
	return fyne.NewSize(theme.Scaled(280), height)
}

func (c *heroCard) use(p *paint.Pen, flow *paint.BoxFlow, power int) {
	use, colors := c.face.uses[power], theme.Colors()
	pips := paint.Measure(func(m *paint.Pen) float32 { return m.Pips(flow.Room, use.Uses, use.Spent) })
	at := flow.Next(theme.Small.Width(use.Name) + pips + 17)
	fill, ink := colors.Raised, colors.Text
	if use.Spent >= use.Uses {
		fill, ink = colors.Panel, colors.Muted
	}
	p.Frame(at, fill, colors.Line, paint.Radius)
	p.Pips(at.Inset(6, 0), use.Uses, use.Spent)
	p.Text(paint.Box{X: at.X + pips + 10, Y: at.Y, W: at.W - pips - 14, H: at.H}, use.Name, theme.Small, ink)
	p.Spot(use.Name, at, func() { c.offer(power, at) })
}

// offer says what an ability, spell or item does, before it is spent.
func (c *heroCard) offer(power int, at paint.Box) {
	use, action := c.face.uses[power], c.table.game().Piece(c.face.ID).Menu().Powers[power]
	var dismiss func()
	dismiss = widgets.Popover(c, at, 320, paint.Column(widgets.NewText(use.Name, theme.Strong, theme.Accent), widgets.Body(use.Text),
		widgets.TileFor(play.ChoiceOf(action), func() {
			dismiss()
			_ = c.table.host.Do(action.Command)
		})))
}
