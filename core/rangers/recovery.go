package rangers

import (
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// doRecover heals everyone as far as the scenario allows. A downed hero starts from 0.
func (s *Session) doRecover(step, answer) error {
	s.enter(StageRecovery)
	rule := s.Run.Def().Recovery
	if s.missionEnds() {
		rule = nil
	}
	var frames []frame
	for _, h := range s.cast() {
		f := s.figureOf(h)
		f.Max = s.MaxHealth(h)
		s.carryStatuses(h, f)
		unscathed := s.Company.Rules.FullRecoveryHeals && slices.Contains(s.night().Unscathed, h.ID)
		if rule == nil || unscathed {
			f.Health = f.Max
		} else {
			f.Health = min(f.Health, f.Max)
			s.Run.Heal(f, max(recovered(rule, f)-f.Health, 0))
		}
		if !h.IsRanger() && f.Has(statusBadlyWounded) && !s.missionEnds() {
			frames = append(frames, about(taskSitOut, h.ID))
		}
	}
	if rule != nil && rule.FirstAid {
		frames = append(frames, frame{Kind: taskPatient}, frame{Kind: taskSpareHealing})
	}
	s.Run.Push(frames...)
	return nil
}

func recovered(rule *script.Recovery, f *scenario.Figure) int {
	if rule.OrHalf {
		return max(f.Health+rule.Gain, (f.Max+1)/2)
	}
	return f.Health + rule.Gain
}

// RecoveryText says in words what a scenario allows.
func RecoveryText(rule *script.Recovery) string {
	switch {
	case rule == nil:
		return "Survivors heal fully."
	case rule.OrHalf && rule.FirstAid:
		return fmt.Sprintf("Survivors regain %d Health or rise to half, whichever is better; then first aid.", rule.Gain)
	case rule.OrHalf:
		return fmt.Sprintf("Survivors regain %d Health or rise to half, whichever is better.", rule.Gain)
	}
	return fmt.Sprintf("Survivors regain only %d Health.", rule.Gain)
}

// outlook says how a hero stands, and how he would start the next game.
func (s *Session) outlook(h *Hero) string {
	f := s.figureOf(h)
	text := fmt.Sprintf("Health %d of %d.", f.Health, f.Max)
	switch start := int(s.openingHealth(h, f.Max-f.Health).Effective()); {
	case h.Standing == SittingOut:
		return text + " Sits out the mission."
	case start <= 0:
		return text + fmt.Sprintf(" Would start on %d: too weak to play.", start)
	case start != f.Health:
		return text + fmt.Sprintf(" Would start on %d.", start)
	}
	return text
}

const sitOut = "sit-out"

func (s *Session) askSitOut(h *Hero, _ step) *prompt {
	return &prompt{Kind: sheet.Choose, Title: h.Name + " is badly wounded", Options: []option{
		{ID: goOn, Label: "Fight on", Detail: s.outlook(h)},
		{ID: sitOut, Label: "Sit out the rest of the mission", Detail: "Nobody can take the place. Comes back fit afterwards."},
	}}
}

func (s *Session) doSitOut(h *Hero, st step, a answer) error {
	if a.Choice == sitOut {
		h.Standing = SittingOut
		s.Run.Lift(st.Subject, statusBadlyWounded)
		s.event(sheet.LinePlain, h.Name+" sits out the rest of the mission.")
	}
	return nil
}
