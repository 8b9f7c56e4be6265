package floorplan

import (
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// survey is how one mission stands, whether it is under way or not.
type survey struct {
	run      *scenario.Runner
	mission  *script.Mission
	progress *scenario.Progress
	plan     *sheet.Plan
}

func newSurvey(run *scenario.Runner, mission *script.Mission) survey {
	s := survey{run, mission, &scenario.Progress{}, run.Missions().Plan(mission)}
	if run.Missions().Current() == mission {
		s.progress = run.Mission
	}
	if s.plan == nil {
		s.plan = &sheet.Plan{}
	}
	return s
}

// stage changes whenever the party moves on, which makes a selection stale.
type stage struct {
	played   int
	searched string
}

func (s survey) stage() stage { return stage{len(s.progress.Played), s.progress.Searched} }

func (s survey) clues() []sheet.Clue {
	if len(s.progress.Readings) == 0 {
		return nil
	}
	return s.run.Missions().Clues()
}

// justSearched reports whether the party stands between its search and the last game.
func (s survey) justSearched() bool {
	return s.progress.Searched != "" && s.run.Game == nil && len(s.open()) > 0 && len(s.clues()) > 0
}

// open lists the scenarios that can be played next.
func (s survey) open() []*script.Def {
	var defs []*script.Def
	for _, id := range s.run.Missions().Open(s.mission) {
		if def := s.run.Library.Scenarios[id]; def != nil {
			defs = append(defs, def)
		}
	}
	return defs
}
