package warband

import (
	rules "rangerbook/core/warband"
	"rangerbook/ui/theme"
	"rangerbook/ui/widgets"
)

// shop is the lists that a band draws on, one at a time.
type shop struct {
	widgets.Composite
	lists   *widgets.List[*widgets.Chip]
	lines   *widgets.List[*line]
	shelves []rules.Shelf
	shown   string
	buy     func(profile string)
}

func newShop(buy func(profile string)) *shop {
	s := &shop{lists: widgets.NewList(widgets.Flow(), widgets.NewChip), lines: widgets.NewList(widgets.Spaced(widgets.Tight), newLine), buy: buy}
	s.Init(s, widgets.Column(s.lists, s.lines))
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
	widgets.Fill(s.lists, shelves, func(chip *widgets.Chip, shelf rules.Shelf) {
		chip.Set(widgets.Choice{Title: shelf.Name, Selected: shelf.Name == shown.Name}, func() {
			s.shown = shelf.Name
			s.set(s.shelves)
			relayout(s)
		})
	})
	widgets.Fill(s.lines, shown.Offers, func(l *line, o rules.Offer) {
		l.set(offerEntry(o, theme.IconPlus), func() { s.buy(o.Card.ID) })
	})
}
