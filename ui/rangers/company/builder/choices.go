package builder

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/companyview"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

// choices shows any one tab of options.
type choices struct {
	change func(catalog.Build)

	content              fyne.CanvasObject
	scroll               *container.Scroll
	clear                *widgets.Button
	before, board, after *parts.Board
	budget               *sheetview.Facts
}

func newChoices(change func(catalog.Build)) *choices {
	c := &choices{
		change: change, clear: widgets.NewButton("Clear", nil).Quiet().Small(),
		before: parts.NewBoard(), board: parts.NewCaptionedBoard(), after: parts.NewBoard(), budget: sheetview.NewFacts(),
	}
	c.before.Piles, c.after.Piles = true, true
	c.scroll = paint.Scroll(paint.Spaced(paint.Margin, c.board, c.after, c.budget))
	c.content = paint.Spaced(paint.Tight, c.before, paint.Row(paint.Grow(c.board.Caption), c.clear), paint.Grow(c.scroll))
	return c
}

func (c *choices) set(tab companyview.BuildTab, budget []sheet.Fact) {
	c.board.Advice = tab.Advice
	c.board.Set(parts.Options(tab.Options, c.change))
	c.clear.OnTapped = func() { c.change(tab.Cleared) }
	c.before.Set(parts.Options(tab.Before, c.change))
	c.after.Set(parts.Options(tab.After, c.change))
	c.budget.Set(budget)
	paint.SetVisible(c.budget, len(tab.After) > 0)
}
