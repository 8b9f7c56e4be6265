package warband

import (
	rules "rangerbook/core/warband"
	"rangerbook/ui/paint"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// fewLists is the most lists that are offered side by side. More go into a menu.
const fewLists = 3

// shop is the lists that a band draws on, one at a time.
type shop struct {
	paint.Composite
	lists   *widgets.List[*widgets.Chip]
	menu    *widgets.Button
	lines   *widgets.List[*line]
	shelves []rules.Shelf
	shown   string
	buy     func(profile string)
}

func newShop(buy func(profile string)) *shop {
	s := &shop{lists: widgets.NewList(paint.Flow(), widgets.NewChip), lines: widgets.NewList(paint.Spaced(paint.Tight), newLine), buy: buy}
	s.menu = widgets.NewButton("", s.onMenu).WithIcon(theme.IconDown)
	s.Init(s, paint.Column(s.lists, s.menu, paint.Grow(paint.Scroll(s.lines))))
	return s
}

func (s *shop) set(shelves []rules.Shelf) {
	s.shelves = shelves
	var shown rules.Shelf
	for i, shelf := range shelves {
		if i == 0 || shelf.Name == s.shown {
			shown = shelf
		}
	}
	paint.SetVisible(s.lists, len(shelves) > 1 && len(shelves) <= fewLists)
	paint.SetVisible(s.menu, len(shelves) > fewLists)
	s.menu.SetText("List: " + shown.Name)
	widgets.Fill(s.lists, shelves, func(chip *widgets.Chip, shelf rules.Shelf) {
		chip.Set(widgets.Choice{Title: shelf.Name, Selected: shelf.Name == shown.Name}, func() { s.show(shelf.Name) })
	})
	widgets.Fill(s.lines, shown.Offers, func(l *line, o rules.Offer) {
		l.set(offerEntry(o, theme.IconPlus), func() { s.buy(o.Card.ID) })
	})
}

func (s *shop) show(list string) {
	s.shown = list
	s.set(s.shelves)
	relayout(s)
}

func (s *shop) onMenu() {
	var actions []widgets.Action
	for _, shelf := range s.shelves {
		actions = append(actions, widgets.Action{Choice: widgets.Choice{Title: shelf.Name}, Do: func() { s.show(shelf.Name) }})
	}
	widgets.Menu(s.menu, actions...)
}
