package warband

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
	"rangerbook/ui/paint"
	"rangerbook/ui/screen"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// turnGrid has a row for each figure's test: its standing modifiers, its roll and a key for each outcome.
type turnGrid struct {
	widgets.Control
	table *tabletop
	grid  *sheet.Grid
}

func newTurnGrid(t *tabletop) *turnGrid {
	g := &turnGrid{table: t}
	g.Init(g, g.paint)
	return g
}

func (g *turnGrid) set(grid *sheet.Grid) {
	paint.SetVisible(g, grid != nil && len(grid.Rows) > 0)
	paint.UpdateDeep(g, &g.grid, grid)
}

// gridCells is the boxes of one line.
type gridCells struct {
	name, roll          paint.Box
	modifiers, outcomes []paint.Box
}

func (g *turnGrid) cells(line paint.Box) (cells gridCells) {
	const name, modifier, roll, outcome = 2.4, 1, 0.8, 1.25
	unit := line.W / (name + roll + modifier*float32(len(g.grid.Modifiers)) + outcome*float32(len(g.grid.Outcomes)))
	next := func(share float32) paint.Box {
		cell := paint.Box{X: paint.Round(line.X), Y: line.Y, W: paint.Round(unit * share), H: line.H}
		line.X += unit * share
		return cell
	}
	cells.name = next(name)
	for range g.grid.Modifiers {
		cells.modifiers = append(cells.modifiers, next(modifier))
	}
	cells.roll = next(roll)
	for range g.grid.Outcomes {
		cells.outcomes = append(cells.outcomes, next(outcome))
	}
	return cells
}

func (g *turnGrid) paint(p *paint.Pen, box paint.Box) fyne.Size {
	if g.grid == nil {
		return fyne.Size{}
	}
	p.Card(box, theme.Plain)
	line := box.Inset(paint.Gap, paint.Gap)
	line.Y += g.paintHeadings(p, line) + paint.Tight
	line.H = theme.Scaled(32)
	for _, row := range g.grid.Rows {
		p.Fill(paint.Box{X: line.X, Y: line.Y, W: line.W, H: 1}, theme.Colors().Line, 0)
		g.paintRow(p, g.cells(line), row)
		line.Y += line.H
	}
	return fyne.NewSize(theme.Scaled(480), line.Y+paint.Tight)
}

func (g *turnGrid) paintHeadings(p *paint.Pen, line paint.Box) float32 {
	c, cells := theme.Colors(), g.cells(line)
	height := p.Paragraph(cells.name, g.grid.Title, theme.Strong, c.Text)
	heading := func(at paint.Box, words string) {
		height = max(height, p.Lines(at, paint.Wrap(words, theme.Small, at.W-paint.Tight, 0), theme.Small, c.Muted, fyne.TextAlignCenter))
	}
	for i, m := range g.grid.Modifiers {
		heading(cells.modifiers[i], m.Name+" "+m.Text)
	}
	heading(cells.roll, "Rolls")
	for i, outcome := range g.grid.Outcomes {
		gist, _, _ := strings.Cut(outcome.Text, ":")
		heading(cells.outcomes[i], gist)
	}
	return height
}

func (g *turnGrid) paintRow(p *paint.Pen, cells gridCells, row sheet.GridRow) {
	c, side := theme.Colors(), theme.Scaled(18)
	ink, icon, tone := c.Text, theme.IconNext, c.Cool
	if row.Acted {
		ink, icon, tone = c.Muted, theme.IconCheck, c.Good
	}
	p.Icon(cells.name.LeftSquare(side), icon, tone)
	name := paint.Box{X: cells.name.X + side + paint.Tight, Y: cells.name.Y, W: cells.name.W - side - paint.Gap, H: cells.name.H}
	taken := p.Text(name, row.Name, theme.Strong, ink) + paint.Tight
	if why := name.After(taken); theme.Small.Width(row.Why) <= why.W { // its tile has the condition too
		p.Text(why, row.Why, theme.Small, c.Bad)
	}
	p.Spot(row.Name, cells.name, func() { g.table.showMenu(g, cells.name, g.table.View().Table().Piece(row.Figure)) })
	for i, a := range row.Modifiers {
		at := cells.modifiers[i]
		if p.Frame(at.Square(side), c.Well, c.Edge, 3); a.On {
			p.Icon(at.Square(side), theme.IconCheck, c.Accent)
		}
		p.Spot(row.Name+" "+a.Label, at, screen.Doing(g.table.Host, a.Command))
	}
	p.Centred(cells.roll, row.Roll, theme.Strong, ink)
	for i, a := range row.Outcomes {
		key, style := cells.outcomes[i].Inset(2, 3), theme.Small
		fill, edge, ink := c.Raised, c.Edge, c.Text
		switch {
		case a.On:
			fill, edge, ink, style = c.Accent, c.Accent, c.OnAccent, theme.Caption
		case a.Barred != nil:
			fill, edge, ink = color.NRGBA{}, color.NRGBA{}, c.Muted
		}
		p.Frame(key, fill, edge, 3)
		words := a.Label
		if style.Width(words) > key.W {
			words, _, _ = strings.Cut(words, " ")
		}
		p.Centred(key, words, style, ink)
		p.Spot(row.Name+" "+a.Label, key, widgets.UnlessBlocked(g, key, text.Sentence(a.Barred), screen.Doing(g.table.Host, a.Command)))
	}
}
