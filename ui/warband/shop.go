package warband

import (
	"rangerbook/core/slice"
	"rangerbook/core/warband/view"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// fewLists is the most lists that are offered side by side. More go into a menu.
const fewLists = 3

// shop is the lists that a band draws on, one at a time.
type shop struct {
	paint.Composite
	lists     *widgets.List[*widgets.Chip]
	menu      *widgets.Button
	lines     *widgets.List[*line]
	armyLists []view.ArmyList
	shown     string
	buy       func(profile string)
}

func newShop(buy func(profile string)) *shop {
	s := &shop{lists: widgets.NewChips(), lines: widgets.NewList(paint.Spaced(paint.Tight), newLine), buy: buy}
	s.menu = widgets.NewButton("", s.onMenu).WithIcon(theme.IconDown)
	s.Init(s, paint.Column(s.lists, s.menu, paint.Grow(paint.Scroll(s.lines))))
	return s
}

func (s *shop) set(armyLists []view.ArmyList) {
	s.armyLists = armyLists
	var shown view.ArmyList
	for i, list := range armyLists {
		if i == 0 || list.Name == s.shown {
			shown = list
		}
	}
	paint.SetVisible(s.lists, len(armyLists) > 1 && len(armyLists) <= fewLists)
	paint.SetVisible(s.menu, len(armyLists) > fewLists)
	s.menu.SetText("List: " + shown.Name)
	widgets.Fill(s.lists, armyLists, func(chip *widgets.Chip, list view.ArmyList) {
		chip.Set(widgets.Choice{Title: list.Name, Selected: list.Name == shown.Name}, func() { s.show(list.Name) })
	})
	widgets.Fill(s.lines, shown.Offers, func(l *line, o view.Offer) {
		l.set(offerEntry(o, theme.IconPlus), func() { s.buy(o.Card.ID) })
	})
}

func (s *shop) show(list string) {
	s.shown = list
	s.set(s.armyLists)
	widgets.RelayoutAround(s)
}

func (s *shop) onMenu() {
	widgets.Menu(s.menu, slice.Map(s.armyLists, func(list view.ArmyList) widgets.Action {
		return widgets.Titled(list.Name, func() { s.show(list.Name) })
	})...)
}
