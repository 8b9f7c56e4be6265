package rangers

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

func (s *Session) missionEnds() bool { return s.night().Ends != nil && *s.night().Ends }

// leaderLost reports whether a ranger's death or retirement stops the mission.
func (s *Session) leaderLost() bool {
	lost := slices.ContainsFunc(s.game().Figures, func(f *scenario.Figure) bool {
		return f.Place == sheet.Dead && s.Run.Is(f, tagRanger)
	})
	m := s.Run.Current()
	goesOn := s.Company.Rules.MissionSurvivesDeath || m != nil && m.OutlivesLeader
	return lost && (!goesOn || !slices.ContainsFunc(s.cast(), (*Hero).IsRanger))
}

func (s *Session) wipedOut() bool {
	standing := []sheet.Place{sheet.OnTable, sheet.Waiting, sheet.Exited, sheet.Gone}
	return len(s.Run.Matching(&script.Filter{Places: standing}, scenario.Context{})) == 0
}

const (
	goOn = "go-on"
	stop = "stop"
)

func (s *Session) askMissionFate(step) *prompt {
	if s.night().Ends != nil || s.leaderLost() || s.Run.MissionOver() {
		return nil
	}
	p := &prompt{Kind: sheet.Choose, Title: "Does the mission go on?", Options: []option{
		{ID: goOn, Label: "It goes on", Detail: "The same company plays the next game, with no recruiting or resupply."},
		{ID: stop, Label: "It ends here", Detail: "Everyone goes home to heal, recruit and resupply."},
	}}
	switch {
	case s.Run.Current() == nil:
	case s.wipedOut():
		p.Text = "Every hero went down. The survivors can drag themselves on, or give the mission up."
		if s.Run.Def().MustWin {
			slices.Reverse(p.Options)
		}
	default:
		return nil
	}
	return p
}

func (s *Session) doMissionFate(_ step, a answer) error {
	ends := s.missionEnds() || a.Choice == stop || s.leaderLost() || s.Run.MissionOver()
	s.night().Ends = &ends
	if ends && slices.ContainsFunc(s.cast(), (*Hero).IsRanger) {
		s.enter(StageHandIns)
		s.Run.Fire(script.OnMissionEnd, scenario.Context{})
	}
	return nil
}
