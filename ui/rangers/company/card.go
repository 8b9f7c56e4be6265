package company

import (
	"fmt"

	"fyne.io/fyne/v2"

	rangerscompany "rangerbook/core/rangers/company"
	"rangerbook/ui/paint"
	"rangerbook/ui/rangers/company/corrections"
	"rangerbook/ui/rangers/company/parts"
	"rangerbook/ui/sheetview"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// heroCard is a figure's card, with what is still to be chosen for it and what can be done to it.
type heroCard struct {
	paint.Composite
	company *company
	hero    string

	figure               *sheetview.FigureCard
	buttons              fyne.CanvasObject
	calls                *widgets.List[*widgets.Tile]
	first, correct, more *widgets.Button
}

func newHeroCard(c *company, detail sheetview.Detail) *heroCard {
	k := &heroCard{
		company: c, figure: sheetview.NewFigureCard(detail, c.host.Lookup),
		calls:   widgets.NewList(paint.Spaced(paint.Tight), widgets.NewTile),
		first:   widgets.NewButton("", nil).Small(),
		correct: widgets.NewButton("Correct", nil).WithIcon(theme.IconPencil).Quiet().Small(),
		more:    widgets.NewButton("More", nil).WithIcon(theme.IconDown).Quiet().Small(),
	}
	k.figure.Bare = true
	k.buttons = paint.Row(k.first, paint.Grow(), k.correct, k.more)
	return k
}

func newCompanionCard(c *company) *heroCard {
	k := newHeroCard(c, sheetview.Summary)
	k.Init(k, widgets.NewPanel(k.figure, k.calls, paint.Grow(), k.buttons))
	return k
}

// rangerCard fills its height. The sheet scrolls, and the buttons stay in view.
type rangerCard struct {
	*heroCard
	status *widgets.Text
	level  *widgets.Meter
}

func newRangerCard(c *company) rangerCard {
	k := rangerCard{newHeroCard(c, sheetview.Full), widgets.NewText("", theme.Small, theme.Cool), widgets.NewMeter()}
	k.Init(k.heroCard, widgets.NewPanel(paint.Grow(paint.Scroll(k.status, k.calls, k.figure)), k.level, k.buttons))
	return k
}

func (k rangerCard) set(ranger *rangerscompany.Hero) {
	k.heroCard.set(ranger, k.company.leadAction(ranger))
	k.status.SetText(status(ranger))
	levels, next := k.company.host.Session().Catalog.Rules.Levels, ranger.Level+1
	paint.SetVisible(k.level, next <= levels.Top())
	if next <= levels.Top() {
		price := levels.Price(next)
		k.level.Set(fmt.Sprintf("Level %d brings %s", next, levels.Brings(next)), fmt.Sprintf("%d / %d XP", ranger.XP, price), min(ranger.XP, price), price)
	}
}

// set shows a hero, with the one action that needs no menu.
func (k *heroCard) set(h *rangerscompany.Hero, first widgets.Action) {
	host := k.company.host
	s := host.Session()
	k.hero = h.ID
	k.figure.Set(s.Sheets.Hero(h))
	k.figure.OnTapped = func() { askName(host, h) }
	widgets.Fill(k.calls, calls(host, h), func(tile *widgets.Tile, call widgets.Action) { tile.Set(call.Choice, call.Do) })

	k.first.SetText(first.Title)
	k.first.SetBlocked(first.Blocked)
	k.first.OnTapped = first.Do
	k.correct.OnTapped = func() { widgets.Menu(k.correct, corrections.Actions(host, h)...) }
	k.more.OnTapped = func() { widgets.Menu(k.more, k.company.actions(h)...) }
}

func status(h *rangerscompany.Hero) string {
	switch {
	case h.Standing == rangerscompany.Absent:
		return "Sitting out: this ranger and the companions miss the next game."
	case h.IsVisitor():
		return "Visiting from another campaign. Export afterwards to take the gains home."
	}
	return ""
}

// calls lists what a hero is waiting for: open choices, and a cure within reach.
func calls(host parts.Host, h *rangerscompany.Hero) []widgets.Action {
	s := host.Session()
	var actions []widgets.Action
	for _, owed := range s.Camp.OpenChoices.Of(h) {
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: parts.OwedTitles[owed.Kind], Icon: theme.IconWarning},
			Do:     func() { host.Settle(owed) },
		})
	}
	if s.Camp.Supply.CanCureInjury(h) == nil {
		_, potion := s.Camp.Supply.Restorative(h)
		name := s.Catalog.Items.Name(potion.Def)
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: "Drink the " + name, Icon: theme.IconStar},
			Do:     func() { askCure(host, h, name) },
		})
	}
	return actions
}
