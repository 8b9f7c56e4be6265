package table

import (
	"reflect"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/ui/tableparts"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const cardMargin = 7

// face is what a card shows.
type face struct {
	sheet.Figure
	uses          []sheet.Entry
	leader, token bool
	out, picked   bool
}

// card is what heroes' and enemies' cards share.
type card struct {
	widgets.Control
	table *table
	face  face
}

func (c *card) show(f *scenario.Figure, self fyne.Widget) {
	s := c.table.session()
	next := face{Figure: s.TableCard(f), token: f.Token, leader: f.ID == f.Side, out: f.Place != scenario.OnTable, picked: c.table.picked == f.ID}
	if h := s.Company.Hero(f.ID); h != nil && !next.out {
		next.uses = s.Uses(h)
	}
	if !reflect.DeepEqual(next, c.face) {
		c.face = next
		self.Refresh()
	}
}

func (c *card) background(p *widgets.Pen, box widgets.Box) {
	if c.face.picked {
		p.Card(box, theme.Accent)
	} else {
		p.Card(box, theme.Plain)
	}
}

// health draws the figure's Health as a button at the right of a line, and returns its width.
func (c *card) health(p *widgets.Pen, on fyne.CanvasObject, line widgets.Box) float32 {
	colors, id := theme.Colors(), c.face.ID
	text := strconv.Itoa(c.face.Health)
	if c.face.MaxHealth == 0 {
		text = "–"
	}
	width := max(theme.Scaled(34), theme.Number.Width(text)+widgets.Gap)
	at := widgets.Box{X: line.X + line.W - width, Y: line.Y, W: width, H: line.H}
	p.Frame(at, colors.Well, colors.Edge, widgets.Radius)
	p.Centred(at, text, theme.Number, c.healthTone().Color())
	p.Spot(c.face.Name+" Health", at, func() { c.table.showPad(on, at, id) })
	return width + widgets.Tight
}

func (c *card) healthTone() theme.Tone {
	switch f := c.face; {
	case f.Health*4 <= f.MaxHealth:
		return theme.Bad
	case f.Health*2 <= f.MaxHealth:
		return theme.Accent
	}
	return theme.Good
}

func (c *card) name(p *widgets.Pen, at widgets.Box, text string, style theme.Style) {
	ink, id := theme.Colors().Text, c.face.ID
	if c.face.out {
		p.Text(at, text, style, theme.Colors().Muted)
		return
	}
	p.Text(at, text, style, ink)
	p.Spot(c.face.Name, at, func() { c.table.pick(id) })
}

// stats draws the stat line in small, each number a click from its arithmetic.
func (c *card) stats(p *widgets.Pen, on fyne.CanvasObject, at widgets.Box, stats []stat.Value, gap float32) {
	for _, v := range stats {
		if len(v.Parts) == 0 || v.ID == rangers.Health {
			continue
		}
		tone := theme.Plain
		if by := v.Effective() - v.Actual(); by > 0 {
			tone = theme.Good
		} else if by < 0 {
			tone = theme.Bad
		}
		start := at
		for _, part := range []struct {
			text  string
			style theme.Style
			tone  theme.Tone
		}{{v.Name[:1], theme.Small, theme.Muted}, {v.Format(v.Effective()), theme.Caption, tone}} {
			taken := p.Text(at, part.text, part.style, part.tone.Color())
			at.X, at.W = at.X+taken, at.W-taken
		}
		start.W = at.X - start.X
		p.Spot(c.face.Name+" "+v.Name, start.Inset(-2, 0), func() {
			widgets.Explain(on, start, v.Name+" "+v.String(), strings.Join(v.Terms(), "\n"))
		})
		at.X, at.W = at.X+gap, at.W-gap
	}
}

func (c *card) badge(p *widgets.Pen, shelf *tableparts.Shelf, text string, tone theme.Tone) widgets.Box {
	width := widgets.Measure(func(m *widgets.Pen) float32 { return m.Badge(shelf.Box, text, tone) })
	at := shelf.Next(width)
	p.Badge(at, text, tone)
	return at
}

func (c *card) conditions(p *widgets.Pen, on fyne.CanvasObject, shelf *tableparts.Shelf) {
	for _, e := range c.face.Conditions {
		at := c.badge(p, shelf, e.Name, theme.Bad)
		p.Spot(e.Name, at, func() { widgets.Explain(on, at, e.Name, e.Text) })
	}
}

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
	c.name(p, words, f.Name, theme.Strong)
	words.Y, words.H = words.Y+nameHeight, statHeight
	bar := widgets.Box{X: words.X + words.W*0.74, Y: words.Y + statHeight/2 - 3, W: words.W * 0.26, H: 6}
	p.Bar(bar, f.Health, f.MaxHealth, c.healthTone())
	words.W -= bar.W
	c.stats(p, c, words, f.Stats, 6)

	shelf := &tableparts.Shelf{Box: widgets.Box{X: at.X, Y: at.Y + at.H + 2, W: at.W}, Height: theme.Scaled(21)}
	if f.out {
		c.badge(p, shelf, f.Standing, theme.Cool)
	}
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
	colors, hero := theme.Colors(), c.face.ID
	pips := widgets.Measure(func(m *widgets.Pen) float32 { return m.Pips(shelf.Box, use.Uses, use.Spent) })
	at := shelf.Next(theme.Small.Width(use.Name) + pips + 17)
	fill, ink := colors.Raised, colors.Text
	if use.Spent >= use.Uses {
		fill, ink = colors.Panel, colors.Muted
	}
	p.Frame(at, fill, colors.Line, widgets.Radius)
	p.Pips(at.Inset(6, 0), use.Uses, use.Spent)
	p.Text(widgets.Box{X: at.X + pips + 10, Y: at.Y, W: at.W - pips - 14, H: at.H}, use.Name, theme.Small, ink)
	p.Spot(use.Name, at, func() { _ = c.table.host.Do(rangers.Use{Hero: hero, What: use.ID}) })
}

type enemyCard struct{ card }

func newEnemyCard(t *table) *enemyCard {
	c := &enemyCard{card{table: t}}
	c.Init(c, c.paint)
	return c
}

func (c *enemyCard) set(f *scenario.Figure) { c.show(f, c) }

func (c *enemyCard) paint(p *widgets.Pen, box widgets.Box) fyne.Size {
	c.background(p, box)
	f, at := c.face, box.Inset(cardMargin, widgets.Tight)
	at.H = theme.Number.LineHeight()
	words := at
	words.W -= c.health(p, c, at)
	// The number is what tells two miniatures apart, so a long name gives way to it.
	split := strings.LastIndex(f.Name, " ")
	kind, number := f.Name[:max(split, 0)], f.Name[split+1:]
	taken := p.Text(words, number, theme.Number, theme.Colors().Accent) + widgets.Tight
	style := theme.Strong
	if style.Width(kind) > words.W-taken {
		style = theme.Caption
	}
	p.Text(widgets.Box{X: words.X + taken, Y: words.Y, W: words.W - taken, H: words.H}, kind, style, theme.Colors().Text)
	c.name(p, words, "", style)

	at.Y, at.H = at.Y+at.H, theme.Small.LineHeight()
	c.stats(p, c, at, c.telling(), 5)
	shelf := &tableparts.Shelf{Box: widgets.Box{X: at.X, Y: at.Y + at.H, W: at.W}, Height: theme.Scaled(21)}
	c.conditions(p, c, shelf)
	return fyne.NewSize(theme.Scaled(146), at.Y+at.H+shelf.Taken()+widgets.Tight)
}

// telling drops a Shoot of +0, to fit the small card.
func (c *enemyCard) telling() []stat.Value {
	var stats []stat.Value
	for _, v := range c.face.Stats {
		if v.ID != rangers.Shoot || v.Effective() != 0 {
			stats = append(stats, v)
		}
	}
	return stats
}
