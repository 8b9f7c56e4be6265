package warband

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

func (s *Session) doAftermath(scenario.Step, scenario.Answer) error {
	if s.State.Battle == nil {
		return errors.New("no battle has been begun")
	}
	frames := s.debriefing()
	// What was carried into this game has now been served.
	for _, f := range s.Run.Game.Figures {
		f.Statuses = slices.DeleteFunc(f.Statuses, func(st scenario.Status) bool { return s.expiry(st.ID) == scenario.UntilNextScenario })
	}
	frames = append(frames, scenario.Frame{Kind: taskDeaths})
	s.Run.Push(append(append(frames, s.Run.Triggered(scenario.OnWrapUp, scenario.Context{})...), scenario.Frame{Kind: taskClose})...)
	return nil
}

func (s *Session) expiry(status string) scenario.Expiry {
	return cmp.Or(s.Run.Library.Statuses[status], &scenario.StatusDef{}).Until
}

func (s *Session) askDeaths(scenario.Step) *scenario.Prompt {
	fallen := s.Run.Matching(&scenario.Filter{Places: []scenario.Place{scenario.Down, scenario.Gone}}, scenario.Context{})
	prompt := s.pickSome("Who is lost for good?", "Roll for the casualties as "+s.Catalog.Name+" says, and pick those who do not come back.", fallen)
	for i, f := range fallen {
		prompt.Options[i].Detail = s.survivalNote(f)
	}
	return prompt
}

// survivalNote is what players need to know to roll for a casualty.
func (s *Session) survivalNote(f *scenario.Figure) string {
	var notes []string
	if side := s.side(f.Side).Name; side != "" {
		notes = append(notes, side+".")
	}
	if f.Place == scenario.Gone {
		notes = append(notes, "Fled.")
	}
	for _, tag := range f.Tags {
		notes = append(notes, s.Catalog.trait(tag).Survival)
	}
	return strings.Join(strings.Fields(strings.Join(notes, " ")), " ")
}

func (s *Session) doDeaths(_ scenario.Step, a scenario.Answer) error {
	place(s.picked("Lost for good", a), scenario.Dead)
	return nil
}

// doClose carries the game's results to the rosters and moves the campaign on.
func (s *Session) doClose(scenario.Step, scenario.Answer) error {
	report := s.report()
	s.forgetGaps()
	for _, f := range s.Run.Matching(&scenario.Filter{Places: scenario.Places}, scenario.Context{}) {
		if f.Place == scenario.Dead {
			s.bury(f, &report)
		} else if _, m, err := s.Model(f.ID); err == nil {
			s.carryOver(f, m, &report)
		}
	}
	if len(report.Fallen) > 0 {
		var names []string
		for _, fallen := range report.Fallen {
			names = append(names, fallen.Name)
		}
		report.Events = append(report.Events, "Lost for good: "+strings.Join(names, ", ")+".")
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
	s.Run.Reports = append(s.Run.Reports, report)
	return nil
}

func (s *Session) carryOver(f *scenario.Figure, m *Model, report *sheet.Report) {
	lasting := slices.DeleteFunc(slices.Clone(f.Statuses), func(st scenario.Status) bool { return !s.expiry(st.ID).Outlasts() })
	m.Statuses = nil
	for _, status := range lasting {
		m.Statuses = append(m.Statuses, status.ID)
	}
	for _, condition := range s.Run.Describe(lasting) {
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
		s.Run.Tell(sheet.LinePlain, event)
		report.Events = append(report.Events, event)
	}
}
