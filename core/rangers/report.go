package rangers

import (
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

func (s *Session) report() sheet.Report {
	def, report := s.Run.Def(), s.night().Report
	report.Number, report.Scenario, report.Title = s.Company.Career.Games, def.ID, def.Title
	report.Outcome = s.game().Outcome
	if s.game().Paper {
		report.Outcome = "Played on paper."
	}
	if m := s.Run.Library.Mission(def.Mission); m != nil {
		report.Mission = m.Title
	}
	switch {
	case s.Run.Mission != nil && s.Run.Mission.Ending != "":
		report.Outcome = s.Run.Mission.Ending
	case s.missionEnds():
		report.Outcome += " The mission is over."
	}
	report.XP, report.Awards = scenario.Total(s.Run.Tally(), ""), s.Run.TallyFacts()
	for _, h := range heroesWhere(s.cast(), (*Hero).IsRanger) {
		report.Growth = append(report.Growth, sheet.Growth{ID: h.ID, Name: h.Name, Level: h.Level, XP: h.LifetimeXP})
	}
	return report
}
