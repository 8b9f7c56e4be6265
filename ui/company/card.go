package company

import (
	"rangerbook/core/rangers"
	"rangerbook/ui/company/corrections"
	"rangerbook/ui/company/parts"
	"rangerbook/ui/company/recruiting"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// heroCard is a figure's card, with what is still to be chosen for it and what can be done to it.
type heroCard struct {
	widgets.Composite
	company *company
	hero    string

	figure               *widgets.FigureCard
	status               *widgets.Text
	calls                *widgets.List[*widgets.Tile]
	first, correct, more *widgets.Button
}

func newHeroCard(c *company, detail widgets.Detail) *heroCard {
	k := &heroCard{
		company: c, figure: widgets.NewFigureCard(detail, c.desk.Lookup), status: widgets.NewText("", theme.Small, theme.Cool),
		calls:   widgets.NewList(widgets.Spaced(widgets.Tight), widgets.NewTile),
		first:   widgets.NewButton("", nil).Small(),
		correct: widgets.NewButton("Correct", nil).WithIcon(theme.IconPencil).Quiet().Small(),
		more:    widgets.NewButton("More", nil).WithIcon(theme.IconDown).Quiet().Small(),
	}
	k.figure.Bare = true
	buttons := widgets.Row(k.first, widgets.Grow(), k.correct, k.more)
	if detail == widgets.Full {
		// A full card may outrun the window, so its buttons come first.
		k.Init(k, widgets.NewPanel(buttons, k.status, k.calls, k.figure))
	} else {
		k.Init(k, widgets.NewPanel(k.figure, k.calls, widgets.Grow(), buttons))
	}
	return k
}

func (k *heroCard) set(h *rangers.Hero) {
	desk := k.company.desk
	s := desk.Session()
	k.hero = h.ID
	k.figure.Set(s.FigureSheet(h))
	k.figure.OnTapped = func() { askName(desk, h) }
	k.status.SetText(status(h))
	widgets.Fill(k.calls, calls(desk, h), func(tile *widgets.Tile, call widgets.Action) { tile.Set(call.Choice, call.Do) })

	first := recruiting.Move(desk, h)
	if h.IsRanger() {
		first = k.company.leadAction(h)
	}
	k.first.SetText(first.Title)
	k.first.SetBlocked(first.Blocked)
	k.first.OnTapped = first.Do
	k.correct.OnTapped = func() { widgets.Menu(k.correct, corrections.Actions(desk, h)...) }
	k.more.OnTapped = func() { widgets.Menu(k.more, k.company.actions(h)...) }
}

func status(h *rangers.Hero) string {
	switch {
	case !h.IsRanger():
		return ""
	case h.Standing == rangers.Absent:
		return "Sitting out: this ranger and the companions miss the next game."
	case h.IsVisitor():
		return "Visiting from another campaign. Export afterwards to take the gains home."
	}
	return ""
}

// calls lists what a hero is waiting for: open choices, and a cure within reach.
func calls(desk parts.Desk, h *rangers.Hero) []widgets.Action {
	s := desk.Session()
	var actions []widgets.Action
	for _, owed := range s.OwedBy(h) {
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: owedTitles[owed.Kind], Icon: theme.IconWarning},
			Do:     func() { settle(desk, owed) },
		})
	}
	if s.CanCureInjury(h) == nil {
		_, potion := s.Remedy(h)
		name := s.Catalog.Items.Name(potion.Def)
		actions = append(actions, widgets.Action{
			Choice: widgets.Choice{Title: "Drink the " + name, Icon: theme.IconStar},
			Do:     func() { askCure(desk, h, name) },
		})
	}
	return actions
}

var owedTitles = map[rangers.OwedKind]string{
	rangers.OwedOption:    "Choose a weapon",
	rangers.OwedSkill:     "Choose a skill",
	rangers.OwedSpell:     "Choose spells",
	rangers.OwedItemSpell: "Choose an item's spell",
	rangers.OwedReward:    "Claim a reward",
}
