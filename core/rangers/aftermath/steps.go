package aftermath

import (
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/internal/task"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
)

// Steps is the sequence after a game, from its casualties to its report.
type Steps struct {
	*game
	experience *experience
	mission    *Mission
	survival   *survival
	keeping    *keeping
}

// doAftermath lays out the steps after a game, in the book's order.
func (s *Steps) doAftermath(scenario.ScriptStep, scenario.Answer) error {
	s.current.Stage = company.StageSurvival
	s.run.Game.Statuses, s.run.Game.Timers = nil, nil
	var frames []scenario.Frame
	for _, f := range s.run.Game.Figures {
		h := s.figures.HeroOf(f)
		if h == nil {
			continue
		}
		s.shedStatuses(h, f)
		if f.Token {
			s.current.Tokens = append(s.current.Tokens, f.Side)
		}
		switch {
		case f.Place == sheet.Dead, f.Place == sheet.Down && (h.Guest == company.ForScenario || s.run.Query().Is(f, catalog.TagFrail)):
			s.survival.lose(h, company.Dead, "fell")
		case f.Place == sheet.Down:
			frames = append(frames, task.About(taskSurvival, h.ID))
		}
	}
	s.run.Push(slices.Concat(
		frames, framesOf(taskWrapUp, taskMissionGoesOn, taskRecover), s.keeping.frames(),
		framesOf(taskExperience, taskTreasure, taskReorganise, taskClose))...)
	return nil
}

func framesOf(kinds ...string) []scenario.Frame {
	frames := make([]scenario.Frame, len(kinds))
	for i, kind := range kinds {
		frames[i].Kind = kind
	}
	return frames
}

// shedStatuses ends what lasted for this game, those brought into it included.
func (s *Steps) shedStatuses(h *company.Hero, f *scenario.Figure) {
	// Disease never chains, but one who was cured during the game can catch it afresh.
	stillSick := slices.Contains(h.Conditions, s.rules.Statuses.Sickening) && f.Has(s.rules.Statuses.Disease)
	f.Extra = 0
	f.Statuses = slices.DeleteFunc(f.Statuses, func(status scenario.Status) bool {
		def := s.run.Library.Statuses[status.ID]
		switch {
		case def == nil:
			return true
		case status.ID == s.rules.Statuses.Sickening:
			return stillSick
		case def.Until == script.UntilNextScenario:
			return slices.Contains(h.Conditions, status.ID)
		}
		return !def.Until.Outlasts() && !def.Hidden
	})
	s.figures.CarryStatuses(h, f)
}

func (s *Steps) doWrapUp(scenario.ScriptStep, scenario.Answer) error {
	if s.hasLooseEnds() {
		s.current.Stage = company.StageHandIns
		s.run.Fire(script.OnWrapUp, scenario.Context{})
	}
	return nil
}

// hasLooseEnds reports whether the scenario has something of its own to settle after the survival rolls.
func (s *Steps) hasLooseEnds() bool {
	return s.run.Game != nil && !s.run.Game.Paper && s.run.Awaits(script.OnWrapUp)
}

func (s *Steps) doTreasure(scenario.ScriptStep, scenario.Answer) error {
	s.current.Stage = company.StageTreasure
	for _, id := range slices.Backward(s.current.Tokens) {
		if h := s.opener(s.company.Hero(id)); h != nil {
			if err := s.run.PerformScript(s.rules.Scripts.Treasure, scenario.Context{Figure: h.ID}); err != nil {
				return err
			}
		}
	}
	return nil
}

// opener is who rolls for a band's token: its ranger, or if he is lost another who played.
func (s *Steps) opener(ranger *company.Hero) *company.Hero {
	if ranger == nil || !ranger.Gone() {
		return ranger
	}
	living := s.figures.Rangers()
	if len(living) == 0 {
		s.roster.Report(sheet.LinePlain, "No ranger is left to open the treasure that "+ranger.Name+"'s band secured.")
		return nil
	}
	s.run.Journal.Tellf(sheet.LinePlain, "%s's band brings its treasure token to %s.", ranger.Name, living[0].Name)
	return living[0]
}

func (s *Steps) doReorganise(scenario.ScriptStep, scenario.Answer) error {
	s.current.Stage = company.StageReorganise
	s.experience.pay()
	for _, h := range s.figures.Heroes() {
		s.figures.CarryStatuses(h, s.figures.Of(h))
	}
	s.mission.dismissGuests(company.ForScenario)
	if s.current.MissionEnds() {
		s.mission.dismissGuests(company.ForMission)
	}
	s.mission.rehomeGuests()
	return nil
}

func (s *Steps) doClose(scenario.ScriptStep, scenario.Answer) error {
	career := &s.company.Career
	career.Games++
	s.experience.noteOwed()
	report, ends := s.Report(), s.current.MissionEnds()
	if room := s.run.Library.Scenarios[career.Entered]; room != nil && room.Mission == s.run.Def().Mission {
		career.Entered = ""
	}
	s.run.CloseGame()
	if ends {
		s.mission.close()
	}
	s.listFinds(&report)
	s.run.Journal.Reports = append(s.run.Journal.Reports, report)
	career.Last, career.Current, career.Loose = &report, company.GameState{}, nil
	return nil
}

// listFinds counts as a gain only what the company still has once all is settled.
func (s *Steps) listFinds(report *sheet.Report) {
	var lost []string
	for _, item := range s.current.Found {
		if name := s.catalog.Item(item.Def).Name; s.company.Holds(item.ID) {
			report.Finds = append(report.Finds, name)
		} else {
			lost = slice.AppendNew(lost, name)
		}
	}
	told := func(name string) bool {
		return slices.Contains(report.Finds, name) ||
			slices.ContainsFunc(report.Events, func(e string) bool { return strings.HasPrefix(e, lostWith) && strings.Contains(e, name) })
	}
	if lost = slices.DeleteFunc(lost, told); len(lost) > 0 {
		report.Events = append(report.Events, "Found, then used or given up: "+strings.Join(lost, "; ")+".")
	}
}

// Report sums up the game in hand, as far as it has gone.
func (s *Steps) Report() sheet.Report {
	def, report := s.run.Def(), s.current.Report
	report.Number, report.Scenario, report.Title = s.company.Career.Games, def.ID, def.Title
	report.Outcome = s.run.Game.Outcome
	if s.run.Game.Paper {
		report.Outcome = "Played on paper."
	}
	if m := s.run.Library.Mission(def.Mission); m != nil {
		report.Mission = m.Title
	}
	switch {
	case s.run.Mission != nil && s.run.Mission.Ending != "":
		report.Outcome = s.run.Mission.Ending
	case s.current.MissionEnds():
		report.Outcome += " The mission is over."
	}
	report.XP, report.Awards = scenario.Total(s.run.Tally().Lines(), ""), s.run.Tally().Facts()
	report.Cast, report.Slain = s.run.Tally().Cast()
	report.Named = s.run.Tally().Named()
	for _, h := range s.figures.Rangers() {
		report.Growth = append(report.Growth, sheet.Growth{ID: h.ID, Name: h.Name, Level: h.Level, XP: h.LifetimeXP})
	}
	return report
}

// Stages names the steps after the game in hand, and says which has been
// reached. With no game, they are all done.
func (s *Steps) Stages() (names []string, current int) {
	all := []string{
		company.StageSurvival: "Survival", company.StageHandIns: "Hand-ins", company.StageRecovery: "Recovery",
		company.StageExperience: "Experience", company.StageTreasure: "Treasure", company.StageReorganise: "Reorganise",
	}
	for stage := company.StageSurvival; stage <= company.StageReorganise; stage++ {
		if stage == company.StageHandIns && !s.hasHandIns() {
			if !s.hasLooseEnds() {
				continue
			}
			all[stage] = "Loose ends"
		}
		names = append(names, all[stage])
		if stage < s.current.Stage || s.run.Game == nil {
			current++
		}
	}
	return names, current
}

// hasHandIns reports whether this game ends a mission that has something to settle.
func (s *Steps) hasHandIns() bool {
	return s.run.Game != nil && (s.current.MissionEnds() || s.run.Missions().Over()) && len(s.run.Triggered(script.OnMissionEnd, scenario.Context{})) > 0
}
