package warband

import (
	"strings"

	"rangerbook/core/scenario"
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

func newCreatureCard(d desk) *creatureCard {
	c := &creatureCard{card: sheetview.NewFigureCard(sheetview.Summary, d.Lookup), figures: newFigureChips(d)}
	c.card.Bare = true
	panel := widgets.NewPanel(c.card, c.figures.List)
	panel.SetTone(theme.Bad)
	c.Init(c, panel)
	return c
}

func (c *creatureCard) set(pack []*scenario.Figure) {
	card := c.figures.desk.session().ProfileCard(pack[0].Profile)
	card.MaxHealth = 0
	c.card.Set(card)
	c.figures.set(pack, func(f *scenario.Figure) string { return "No." + strings.TrimPrefix(f.Name, card.Name) })
}
