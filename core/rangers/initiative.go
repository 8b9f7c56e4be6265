package rangers

import (
	"cmp"
	"slices"
	"strings"

	"rangerbook/core/sheet"
)

// Initiative lists the rangers in the order in which they act: highest Will first.
func (s *Session) Initiative() []*Hero {
	rangers := heroesWhere(s.cast(), (*Hero).IsRanger)
	rolled := s.night().Initiative
	slices.SortStableFunc(rangers, func(a, b *Hero) int {
		if len(rolled) > 0 {
			return slices.Index(rolled, a.ID) - slices.Index(rolled, b.ID)
		}
		return cmp.Compare(s.Value(b, Will).Effective(), s.Value(a, Will).Effective())
	})
	return rangers
}

// tiedRangers lists those who share their Will with another.
func (s *Session) tiedRangers() []*Hero {
	rangers := heroesWhere(s.cast(), (*Hero).IsRanger)
	return heroesWhere(rangers, func(h *Hero) bool {
		return slices.ContainsFunc(rangers, func(other *Hero) bool { return other != h && s.sameWill(h, other) })
	})
}

func (s *Session) sameWill(a, b *Hero) bool {
	return s.Value(a, Will).Effective() == s.Value(b, Will).Effective()
}

func (s *Session) askInitiative(step) *prompt {
	tied := s.tiedRangers()
	if len(tied) == 0 {
		return nil
	}
	p := &prompt{Kind: sheet.RollDice, Title: "Who goes first?", Text: "Rangers act in order of Will. Those who tie roll off, for the whole game."}
	for _, h := range tied {
		p.Dice = append(p.Dice, sheet.Die{Label: h.Name, Sides: 20})
	}
	p.Refuse = func(faces []int) string {
		for i, face := range faces {
			if j := slices.Index(faces, face); j < i && s.sameWill(tied[i], tied[j]) {
				return "a tie settles nothing: roll again"
			}
		}
		return ""
	}
	return p
}

func (s *Session) doInitiative(_ step, a answer) error {
	faces := map[*Hero]int{}
	for i, h := range s.tiedRangers() {
		faces[h] = a.Dice[i]
	}
	rangers := s.Initiative()
	slices.SortStableFunc(rangers, func(a, b *Hero) int {
		return cmp.Or(cmp.Compare(s.Value(b, Will).Effective(), s.Value(a, Will).Effective()), faces[b]-faces[a])
	})
	var names []string
	for _, h := range rangers {
		s.night().Initiative, names = append(s.night().Initiative, h.ID), append(names, h.Name)
	}
	if len(names) > 1 {
		s.Run.Tellf(sheet.LinePlain, "Initiative: %s.", strings.Join(names, ", then "))
	}
	return nil
}
