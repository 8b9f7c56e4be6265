package warband

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"rangerbook/core/scenario"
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
