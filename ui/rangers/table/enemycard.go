package table

import (
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

type enemyCard struct{ card }

func newEnemyCard(t *tabletop) *enemyCard {
	c := &enemyCard{card{table: t}}
	c.Init(c, c.paint)
	return c
}

func (c *enemyCard) set(f *sheet.Piece) { c.show(f, c) }

func (c *enemyCard) paint(p *paint.Pen, box paint.Box) fyne.Size {
	c.background(p, box)
	f, at := c.face, box.Inset(cardMargin, paint.Tight)
	at.H = theme.Number.LineHeight()
	words := at
	words.W -= c.health(p, c, at)
	// The number is what tells two miniatures apart, so a long name gives way to it.
	split := strings.LastIndex(f.Name, " ")
	kind, number := f.Name[:max(split, 0)], f.Name[split+1:]
	taken := p.Text(words, number, theme.Number, theme.Colors().Accent) + paint.Tight
	at.H = max(at.H, paintKind(p, paint.Box{X: words.X + taken, Y: words.Y, W: words.W - taken, H: words.H}, kind))
	c.name(p, words, "", theme.Strong)

	at.Y, at.H = at.Y+at.H, theme.Small.LineHeight()
	if !f.terse {
		style, gap := theme.Strong, float32(5)
		if len(c.telling()) > 5 && box.W < theme.Scaled(180) {
			style, gap = theme.Caption, 3
		}
		c.stats(p, c, at, c.telling(), style, gap)
		at.Y += at.H
	}
	if !f.terse && f.traits != "" {
		at.Y += c.traits(p, at)
	}
	flow := paint.FlowOfBoxes(at, theme.Scaled(21))
	c.conditions(p, c, flow)
	return fyne.NewSize(theme.Scaled(146), at.Y+flow.Taken()+paint.Tight)
}

// paintKind fits a creature's name by making it smaller, then by wrapping it. It returns the height taken.
func paintKind(p *paint.Pen, room paint.Box, kind string) float32 {
	style, ink := theme.Strong, theme.Colors().Text
	if style.Width(kind) > room.W {
		style = theme.Caption
	}
	if width := style.Width(kind); width > room.W && width < 2*room.W {
		return p.Paragraph(room, kind, style, ink)
	}
	p.Text(room, kind, style, ink)
	return room.H
}

// traits names the creature's special rules, a click from their text, and returns the height taken.
func (c *enemyCard) traits(p *paint.Pen, at paint.Box) float32 {
	if c.face.roomy {
		at.H = p.Paragraph(at, c.face.traits, theme.Small, theme.Colors().Cool)
	} else {
		p.Text(at, c.face.traits, theme.Small, theme.Colors().Cool)
	}
	p.Spot(c.face.Name+" traits", at, func() {
		rules := paint.Spaced(2)
		for _, trait := range c.face.Traits {
			rules.Add(widgets.NewText(trait.Name, theme.Strong, theme.Accent))
			rules.Add(widgets.Body(trait.Text))
		}
		widgets.Popover(c, at, 320, rules)
	})
	return at.H
}

// telling drops a Shoot of +0, to fit the small card.
func (c *enemyCard) telling() []stat.Value {
	var stats []stat.Value
	for _, v := range c.face.Stats {
		if v.ID != catalog.Shoot || v.Effective() != 0 {
			stats = append(stats, v)
		}
	}
	return stats
}
