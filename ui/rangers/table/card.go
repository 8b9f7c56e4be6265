package table

import (
	"reflect"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

const cardMargin = 7

// face is what a card shows.
type face struct {
	sheet.Figure
	uses          []sheet.Entry
	traits        string
	leader, token bool
	out, picked   bool
	terse, roomy  bool
}

// card is what heroes' and enemies' cards share.
type card struct {
	widgets.Control
	table *tabletop
	face  face
}

func (c *card) show(f *sheet.Piece, self fyne.Widget) {
	next := face{Figure: f.Card(), uses: f.Powers, token: f.Token, leader: f.Leader, out: f.Place != sheet.OnTable, picked: c.table.picked == f.ID}
	if !f.Hero {
		next.terse, next.roomy = c.table.terse[f.ID], c.table.roomy
		var traits []string
		for _, trait := range next.Traits {
			traits = append(traits, trait.Name)
		}
		next.traits = strings.Join(traits, ", ")
	}
	if !reflect.DeepEqual(next, c.face) {
		c.face = next
		self.Refresh()
	}
}

func (c *card) background(p *paint.Pen, box paint.Box) {
	if c.face.picked {
		p.Card(box, theme.Accent)
	} else {
		p.Card(box, theme.Plain)
	}
}

// health draws the figure's Health as a button at the right of a line, and returns its width.
func (c *card) health(p *paint.Pen, on fyne.CanvasObject, line paint.Box) float32 {
	colors, id := theme.Colors(), c.face.ID
	text := strconv.Itoa(c.face.Health)
	if c.face.MaxHealth == 0 {
		text = "–"
	}
	width := max(theme.Scaled(34), theme.Number.Width(text)+paint.Gap)
	at := paint.Box{X: line.X + line.W - width, Y: line.Y, W: width, H: line.H}
	p.Frame(at, colors.Well, colors.Edge, paint.Radius)
	p.Centred(at, text, theme.Number, paint.HealthTone(c.face.Health, c.face.MaxHealth).Color())
	p.Spot(c.face.Name+" Health", at, func() { c.table.showMenu(on, at, id) })
	return width + paint.Tight
}

func (c *card) name(p *paint.Pen, at paint.Box, text string, style theme.Style) {
	ink, id := theme.Colors().Text, c.face.ID
	if c.face.out {
		p.Text(at, text, style, theme.Colors().Muted)
		return
	}
	p.Text(at, text, style, ink)
	p.Spot(c.face.Name, at, func() { c.table.pick(id) })
}

// stats draws the stat line in small, each number a click from its arithmetic.
func (c *card) stats(p *paint.Pen, on fyne.CanvasObject, at paint.Box, stats []stat.Value, style theme.Style, gap float32) {
	for _, v := range stats {
		if len(v.Parts) == 0 || v.ID == catalog.Health {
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
		}{{v.Name[:1], theme.Small, theme.Muted}, {v.Format(v.Effective()), style, tone}} {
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

func (c *card) badge(p *paint.Pen, flow *paint.BoxFlow, text string, tone theme.Tone) paint.Box {
	width := paint.Measure(func(m *paint.Pen) float32 { return m.Badge(flow.Room, text, tone) })
	at := flow.Next(width)
	p.Badge(at, text, tone)
	return at
}

func (c *card) conditions(p *paint.Pen, on fyne.CanvasObject, flow *paint.BoxFlow) {
	for _, e := range c.face.Conditions {
		at := c.badge(p, flow, e.Name, theme.Bad)
		p.Spot(e.Name, at, func() { widgets.Explain(on, at, e.Name, e.Text) })
	}
}
