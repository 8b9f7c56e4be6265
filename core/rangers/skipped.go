package rangers

import (
	"fmt"
	"slices"
	"strconv"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Skipped keeps what a step would lose, where no correction could bring it back.
func (h host) Skipped(st step) {
	switch st.Kind {
	case "test":
		if game := h.game(); game != nil && (!game.Paper || game.Over) {
			h.Run.Push(then(st, scenario.TaskVerdict))
		}
	case "join":
		h.Run.Push(then(st, taskJoinAny))
	case taskSecondChance:
		h.Run.Push(then(st, scenario.TaskVerdict))
	case taskExchange, taskReaction:
		h.night().Exchange = nil
	case taskStow:
		h.keepLoose(st.Ref)
	case taskSurvival, taskFate:
		h.Run.Push(about(taskNameFate, st.Figure))
	case taskLevelBonus:
		h.refundLevel(st.Figure)
	}
}

// keepLoose gives a find to the first who has room for it, or else to the store.
func (s *Session) keepLoose(id string) {
	item, def, ok := s.takeLoose(id)
	if !ok {
		return
	}
	var to *Hero
	carriers := s.carriers()
	if i := slices.IndexFunc(carriers, func(h *Hero) bool { return s.CanCarry(h, def) == nil }); i >= 0 {
		to = carriers[i]
	}
	*s.itemsOf(to) = append(*s.itemsOf(to), item)
	s.Run.Tellf(sheet.LinePlain, "%s goes to %s for now.", def.Name, holderName(to))
}

// refundLevel takes back a level whose bonus was not chosen, so that it can be bought again.
func (s *Session) refundLevel(id string) {
	if h := s.Company.Hero(id); h != nil && h.Level > 0 {
		s.Run.Tellf(sheet.LinePlain, "%s takes no bonus, so level %d is not bought and its %d XP is kept.", h.Name, h.Level, LevelPrice(h.Level))
		h.XP += LevelPrice(h.Level)
		h.Level--
	}
}

func askNameFate(h *Hero, _ step) *prompt {
	p := &prompt{Kind: sheet.Choose, Title: "What became of " + h.Name + "?"}
	for i, row := range slices.Backward(survivalTable[:]) {
		p.Options = append(p.Options, option{ID: strconv.Itoa(i), Label: row.Value, Detail: row.Detail})
	}
	return p
}

func (s *Session) doNameFate(h *Hero, st step, a answer) error {
	result, err := strconv.Atoi(a.Choice)
	if err != nil {
		return err
	}
	s.event(sheet.LineByHand, fmt.Sprintf("%s's survival, by hand: %s.", h.Name, survivalTable[result].Value))
	return s.suffer(h, st.Subject, fate(result))
}
