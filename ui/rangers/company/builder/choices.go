package builder

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"rangerbook/core/rangers"
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/sheet"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/widgets"
)

// choices shows any one step.
type choices struct {
	change func(catalog.Build)

	content              fyne.CanvasObject
	scroll               *container.Scroll
	hint                 *parts.Hint
	clear                *widgets.Button
	before, board, after *parts.Board
	budget               *sheetview.Facts
}

func newChoices(change func(catalog.Build)) *choices {
	c := &choices{
		change: change, hint: parts.NewHint(), clear: widgets.NewButton("Clear", nil).Quiet().Small(),
		before: parts.NewBoard(), board: parts.NewBoard(), after: parts.NewBoard(), budget: sheetview.NewFacts(),
	}
	c.board.Captioned = true
	c.scroll = paint.Scroll(paint.Spaced(paint.Margin, c.board, c.after, c.budget))
	c.content = paint.Spaced(paint.Tight, c.before, paint.Row(paint.Grow(c.hint), c.clear), paint.Grow(c.scroll))
	return c
}

func (c *choices) set(s *rangers.Rules, build catalog.Build, at step, band sheet.Band) {
	var options []parts.Option
	cleared := build
	for _, choice := range s.Camp.Builder.Choices(build, at.part) {
		option := c.option(build, at.part, choice.ID)
		option.Title, option.Detail, option.Why, option.Many = choice.Name, choice.Detail, choice.Why, at.many
		options = append(options, option)
		for range option.Count {
			cleared = cleared.Without(at.part, choice.ID)
		}
	}
	c.board.Set(options)
	used, limit := build.Used(s.Catalog.Rules.Build, at.part)
	c.hint.Set(fmt.Sprintf(at.advice, used, limit), c.board.SharedReason())
	c.clear.OnTapped = func() { c.change(cleared) }

	c.before.Set(c.pointOptions(s, build, at.before))
	c.after.Set(c.pointOptions(s, build, at.after))
	c.budget.Set(band.Facts)
	paint.SetVisible(c.budget, at.after != nil)
}

func (c *choices) pointOptions(s *rangers.Rules, build catalog.Build, points *barePoints) []parts.Option {
	if points == nil {
		return nil
	}
	option := c.option(build, points.part, "")
	option.Title, option.Detail, option.Many, option.Piles = points.title, fmt.Sprintf(points.detail, points.worth(s.Catalog.Rules.Build)), true, true
	option.Why = widgets.Sentence(s.Camp.Builder.Check(build.With(points.part, "")))
	if why := widgets.Sentence(s.Camp.Builder.Check(build.Without(points.part, ""))); why != "" {
		option.WhyKept = why + " Take some ranks back first."
	}
	return []parts.Option{option}
}

func (c *choices) option(build catalog.Build, part catalog.BuildPart, id string) parts.Option {
	return parts.Option{
		Count:  build.Count(part, id),
		Add:    func() { c.change(build.With(part, id)) },
		Remove: func() { c.change(build.Without(part, id)) },
	}
}
