package warband

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// doClose carries the game's results to the rosters and moves the campaign on.
func (s *Session) doClose(scenario.Step, scenario.Answer) error {
	report := s.report()
	s.forgetGaps()
	for _, f := range s.Run.Query().Matching(&script.Filter{Places: sheet.Places}, scenario.Context{}) {
		if f.Place == sheet.Dead {
			s.bury(f, &report)
		} else if _, m, err := s.Model(f.ID); err == nil {
			s.carryOver(f, m, &report)
		}
	}
	if dead := s.Run.Query().Matching(&script.Filter{Places: []sheet.Place{sheet.Dead}}, scenario.Context{}); len(dead) > 0 {
		report.Events = append(report.Events, "Lost for good: "+namesOf(dead)+".")
	}
	s.Run.CloseGame()
	s.State.Battle, s.State.Lifted = nil, 0
	if ending := s.progress().Ending; ending != "" {
		s.finish(ending)
	}
	s.checkGoals()
	s.enterStage()
	if ending := s.progress().Ending; ending != "" {
		report.Events = append(report.Events, ending)
	}
	s.Run.Journal.Reports = append(s.Run.Journal.Reports, report)
	return nil
}

func (s *Session) carryOver(f *scenario.Figure, m *Model, report *sheet.Report) {
	lasting := slices.DeleteFunc(slices.Clone(f.Statuses), func(st scenario.Status) bool { return !s.expiry(st.ID).Outlasts() })
	m.Statuses = nil
	for _, status := range lasting {
		m.Statuses = append(m.Statuses, status.ID)
	}
	for _, condition := range s.Run.Statuses().Describe(lasting) {
		report.Events = append(report.Events, f.Name+": "+condition.Name+".")
	}
	for _, line := range s.Run.Earned {
		if line.Figure == f.ID {
			m.XP += line.XP * line.Count
		}
	}
}

// forgetGaps drops the older dead whose replacements would cost the same as any recruit.
func (s *Session) forgetGaps() {
	for i, b := range s.State.Bands {
		if !s.HasAirlift(&b) {
			s.State.Bands[i].Gaps = slices.DeleteFunc(b.Gaps, func(g Gap) bool { return !s.isRare(s.profile(g.Profile)) })
		}
	}
}

func (s *Session) bury(f *scenario.Figure, report *sheet.Report) {
	dead := *s.modelOrCreature(f)
	report.Fallen = append(report.Fallen, sheet.Fallen{Name: f.Name, Kind: s.kind(&dead), Fate: "Lost in " + report.Title})
	p := s.profile(dead.Profile)
	if s.isUnique(p) {
		s.State.Slain = append(s.State.Slain, p.ID)
	}
	b, _, err := s.Model(dead.ID)
	if err != nil {
		return
	}
	b.remove(dead.ID)
	if p.Cost > 0 && !s.isUnique(p) {
		b.Gaps = append(b.Gaps, Gap{p.ID, dead.Replacement})
	}
	if s.HasAirlift(b) {
		b.Growth -= s.worth([]Model{dead}, "")
	}
	if leader := s.charter(b.ID).LedBy; leader != "" && leader == p.ID {
		b.Broken = true
		event := b.Name + " breaks up. The others may take in its survivors."
		s.Run.Journal.Tell(sheet.LinePlain, event)
		report.Events = append(report.Events, event)
	}
}
