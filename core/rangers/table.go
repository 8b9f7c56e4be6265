package rangers

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// TableCard is a figure's card as it stands in the game in hand.
func (s *Session) TableCard(f *scenario.Figure) sheet.Figure {
	var card sheet.Figure
	if h := s.heroOf(f); h != nil {
		card = s.FigureSheet(h)
	} else {
		card = s.Catalog.ProfileSheet(s.profileOfFigure(f))
		for i, v := range card.Stats {
			card.Stats[i] = s.FigureValue(f, v.ID)
		}
		card.Health, card.MaxHealth = f.Health+f.Extra, f.Max
	}
	card.ID, card.Name, card.Conditions = f.ID, f.Name, s.Run.Describe(f.Statuses)
	if f.Place != sheet.OnTable {
		card.Standing = f.Place.InWords()
	}
	return card
}

// markPlay shows on a hero's card the wounds and uses of the game in hand.
func (s *Session) markPlay(h *Hero, card *sheet.Figure) {
	f := s.figureOf(h)
	if f == nil {
		return
	}
	s.markSpent(h, card.Abilities, card.Spells, card.Gear, card.Items)
	// From the experience step on, the hero's own record has the wounds.
	if s.night().Stage < StageExperience || f.Place == sheet.Dead {
		card.Health, card.MaxHealth = f.Health+f.Extra, f.Max
	}
}

func (s *Session) markSpent(h *Hero, lists ...[]sheet.Entry) {
	for _, list := range lists {
		for i, entry := range list {
			list[i].Spent += occurrences(s.night().Spent[h.ID], entry.ID)
		}
	}
}

// TableHeroes lists the heroes' figures in the game in hand, band by band in order of
// initiative. While it is played, those off the table come last.
func (s *Session) TableHeroes() []*scenario.Figure {
	figures := s.Run.Matching(&script.Filter{Places: sheet.Places}, scenario.Context{})
	order := s.Initiative()
	rank := func(f *scenario.Figure) int {
		if f.Place != sheet.OnTable && !s.game().Over {
			return len(order)
		}
		return slices.Index(order, s.Company.Hero(f.Side))
	}
	slices.SortStableFunc(figures, func(a, b *scenario.Figure) int { return rank(a) - rank(b) })
	return figures
}

// Horrors lists the enemies on the table that take a Will roll to close with.
func (s *Session) Horrors() []*scenario.Figure {
	return slices.DeleteFunc(s.Run.ActivationOrder(), func(f *scenario.Figure) bool { return s.profileOfFigure(f).Horrific == 0 })
}

// Bestiary lists the creatures, those that a scenario is known to hold first.
func (s *Session) Bestiary(def *script.Def) (expected, others []*Profile) {
	for _, p := range s.Catalog.Creatures.All() {
		switch {
		case slices.Contains(def.Enemies, p.ID):
			expected = append(expected, p)
		case !p.Guest:
			others = append(others, p)
		}
	}
	return expected, others
}
