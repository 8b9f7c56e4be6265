package warband

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

func (s *Session) doAftermath(scenario.Step, scenario.Answer) error {
	if s.State.Battle == nil {
		return errors.New("no battle has been begun")
	}
	frames := s.debriefing()
	// What was carried into this game has now been served.
	for _, f := range s.Run.Game.Figures {
		f.Statuses = slices.DeleteFunc(f.Statuses, func(st scenario.Status) bool { return s.expiry(st.ID) == script.UntilNextScenario })
	}
	frames = append(frames, scenario.Frame{Kind: taskDeaths})
	s.Run.Push(append(append(frames, s.Run.Triggered(script.OnWrapUp, scenario.Context{})...), scenario.Frame{Kind: taskClose})...)
	return nil
}

func (s *Session) expiry(status string) script.Expiry {
	return cmp.Or(s.Run.Library.Statuses[status], &script.StatusDef{}).Until
}

func (s *Session) askDeaths(scenario.Step) *sheet.Prompt {
	fallen := s.Run.Query().Matching(&script.Filter{Places: []sheet.Place{sheet.Down, sheet.Gone}}, scenario.Context{})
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
	if f.Place == sheet.Gone {
		notes = append(notes, "Fled.")
	}
	for _, tag := range f.Tags {
		notes = append(notes, s.Catalog.trait(tag).Survival)
	}
	return strings.Join(strings.Fields(strings.Join(notes, " ")), " ")
}

func (s *Session) doDeaths(_ scenario.Step, a scenario.Answer) error {
	place(s.picked("Lost for good", a), sheet.Dead)
	return nil
}
