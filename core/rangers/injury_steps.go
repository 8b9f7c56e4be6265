package rangers

import (
	"fmt"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

func (s *Session) askInjury(h *Hero, _ step) *prompt {
	p := &prompt{Kind: sheet.RollDice, Title: h.Name + "'s permanent injury", Dice: []sheet.Die{{Sides: 20}}}
	for _, def := range s.Catalog.Injuries.All() {
		p.Rows = append(p.Rows, sheet.Fact{Label: text.Span(def.From, def.To), Value: def.Name, Detail: def.Summary})
	}
	return p
}

func (s *Session) doInjury(_ *Hero, st step, a answer) error {
	st.Dice = a.Dice
	if s.Catalog.InjuryAt(a.Dice[0]) == nil {
		return refuse("The injury table has no result for %d.", a.Dice[0])
	}
	s.Run.Push(then(st, taskInjured))
	return nil
}

func (s *Session) askInjured(h *Hero, st step) *prompt {
	def, rerolls := s.Catalog.InjuryAt(st.Dice[0]), s.tableRerolls(h)
	if len(rerolls) == 0 {
		return nil
	}
	keep := option{ID: accept, Label: fmt.Sprintf("Keep %d: %s", st.Dice[0], def.Name), Detail: def.Summary}
	return &prompt{Kind: sheet.Choose, Title: h.Name + "'s injury", Options: append([]option{keep}, rerolls...)}
}

func (s *Session) doInjured(h *Hero, st step, a answer) error {
	if a.Choice != "" && a.Choice != accept {
		s.Run.Push(about(taskInjury, h.ID))
		_, err := s.invoke(h, []string{a.Choice}, new(bool))
		return err
	}
	def := s.Catalog.InjuryAt(st.Dice[0])
	effect := def.Summary
	if !s.Injure(h, def) {
		effect = "It can do no more harm than it has."
	}
	s.event(sheet.LineRoll, fmt.Sprintf("%s's injury, %d: %s. %s", h.Name, st.Dice[0], def.Name, effect))
	s.Run.Push(about(taskLastHope, h.ID), about(taskRetire, h.ID))
	return nil
}

// restorative finds an item in the party that cures an injury.
func (s *Session) restorative() (*Hero, *Item) {
	for _, holder := range s.cast() {
		for i, item := range holder.Items {
			if s.Catalog.Item(item.Def).CuresInjury {
				return holder, &holder.Items[i]
			}
		}
	}
	return nil, nil
}

const drink = "drink"

func (s *Session) askLastHope(h *Hero, _ step) *prompt {
	injury := s.CareerEndingInjury(h)
	_, potion := s.restorative()
	if injury == nil || potion == nil {
		return nil
	}
	return &prompt{Kind: sheet.Choose, Title: h.Name + " cannot go on like this", Options: []option{
		{ID: drink, Label: "Drink the " + s.Catalog.Items.Name(potion.Def), Detail: "It cures one " + injury.Name + "."},
		{ID: accept, Label: "Retire", Detail: h.Name + "'s adventures are over."},
	}}
}

func (s *Session) doLastHope(h *Hero, _ step, a answer) error {
	if a.Choice != drink {
		return nil
	}
	injury := s.CareerEndingInjury(h)
	holder, potion := s.restorative()
	s.event(sheet.LineReward, fmt.Sprintf("%s cures %s's %s.", s.Catalog.Items.Name(potion.Def), h.Name, injury.Name))
	if _, err := s.SpendUse(holder, potion.ID); err != nil {
		return err
	}
	return s.Cure(h, injury.ID)
}

func (s *Session) doRetire(h *Hero, _ step, _ answer) error {
	if s.CareerEndingInjury(h) == nil {
		return nil
	}
	s.event(sheet.LinePlain, h.Name+" can adventure no more, and retires.")
	s.lose(h, Retired, "retired after an injury")
	if s.leaderLost() {
		s.storeFinds(h) // everyone is going home
		return nil
	}
	for _, item := range h.Items {
		s.offer(item)
	}
	h.Items = nil
	return nil
}
