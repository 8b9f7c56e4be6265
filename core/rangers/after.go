package rangers

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// doAftermath lays out the steps after a game, in the book's order.
func (s *Session) doAftermath(step, answer) error {
	s.enter(StageSurvival)
	game := s.game()
	game.Statuses, game.Timers = nil, nil
	var frames []frame
	for _, f := range game.Figures {
		h := s.heroOf(f)
		if h == nil {
			continue
		}
		s.shedStatuses(h, f)
		if f.Token {
			s.night().Tokens = append(s.night().Tokens, f.Side)
		}
		switch {
		case f.Place == sheet.Dead, f.Place == sheet.Down && (h.Guest == ForScenario || s.Run.Is(f, tagFrail)):
			s.lose(h, Dead, "fell")
		case f.Place == sheet.Down:
			frames = append(frames, about(taskSurvival, h.ID))
		}
	}
	for _, kind := range []string{taskWrapUp, taskMissionFate, taskRecover, taskExperience, taskTreasure, taskReorganise, taskClose} {
		frames = append(frames, frame{Kind: kind})
	}
	s.Run.Push(frames...)
	return nil
}

func (s *Session) enter(stage Stage) { s.night().Stage = stage }

// shedStatuses ends what lasted for this game, those brought into it included.
func (s *Session) shedStatuses(h *Hero, f *scenario.Figure) {
	// Disease never chains, but one who was cured during the game can catch it afresh.
	stillSick := slices.Contains(h.Conditions, statusInfected) && f.Has(statusDiseased)
	f.Extra = 0
	f.Statuses = slices.DeleteFunc(f.Statuses, func(status scenario.Status) bool {
		def := s.statusDef(status.ID)
		switch {
		case def == nil:
			return true
		case status.ID == statusInfected:
			return stillSick
		case def.Until == script.UntilNextScenario:
			return slices.Contains(h.Conditions, status.ID)
		}
		return !def.Until.Outlasts() && !def.Hidden
	})
	s.carryStatuses(h, f)
}

// carryStatuses notes on the hero those of his figure's statuses that reach the next game.
func (s *Session) carryStatuses(h *Hero, f *scenario.Figure) {
	h.Conditions = nil
	for _, status := range f.Statuses {
		if def := s.statusDef(status.ID); def != nil && def.Until.Outlasts() {
			h.Conditions = append(h.Conditions, status.ID)
		}
	}
}

func (s *Session) doWrapUp(step, answer) error {
	if !s.game().Paper {
		s.Run.Fire(script.OnWrapUp, scenario.Context{})
	}
	return nil
}

func (s *Session) doTreasure(step, answer) error {
	s.enter(StageTreasure)
	for _, id := range slices.Backward(s.night().Tokens) {
		if h := s.Company.Hero(id); h != nil && !h.Gone() {
			if err := s.Run.PerformScript("treasure-token", scenario.Context{Figure: id}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Session) doReorganise(step, answer) error {
	s.enter(StageReorganise)
	s.payExperience()
	for _, h := range s.cast() {
		s.carryStatuses(h, s.figureOf(h))
	}
	s.dismissGuests(ForScenario)
	if s.missionEnds() {
		s.dismissGuests(ForMission)
	}
	s.rehomeGuests()
	return nil
}

func (s *Session) doClose(step, answer) error {
	career := &s.Company.Career
	career.Games++
	report, ends := s.report(), s.missionEnds()
	s.Run.CloseGame()
	if ends {
		s.closeMission()
	}
	s.Run.Reports = append(s.Run.Reports, report)
	career.Last, career.Night, career.Loose = &report, Night{}, nil
	return nil
}
