package warband

import (
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// creatureCard is one kind of creature, and those of it that are on the table.
type creatureCard struct {
	paint.Composite
	card    *sheetview.FigureCard
	figures *figureChips
}

func newCreatureCard(h host) *creatureCard {
	c := &creatureCard{card: sheetview.NewFigureCard(sheetview.Summary, h.Lookup), figures: newFigureChips(h)}
	c.card.Bare = true
	panel := widgets.NewPanel(c.card, c.figures.List)
	panel.SetTone(theme.Bad)
	c.Init(c, panel)
	return c
}

func (c *creatureCard) set(kind view.Creatures) {
	c.card.Set(kind.Card)
	c.figures.set(kind.Figures)
}
