package rangers

import (
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Errand is the kind of thing that there is to do next.
type Errand string

// The errands.
const (
	ErrandBuild   Errand = "build"   // there is no ranger
	ErrandRecruit Errand = "recruit" // the band is empty, over budget or owes a choice
	ErrandPrepare Errand = "prepare" // a scenario is to be chosen and set up
	ErrandPlay    Errand = "play"
	ErrandAfter   Errand = "after"
)

// NextStep is the one thing to do next. Item is the hero, scenario or mission concerned, if any.
type NextStep struct {
	Errand Errand
	Item   string
	Label  string
	Detail string
}

// NextStep says what to do next.
func (s *Session) NextStep() NextStep {
	game := s.game()
	switch {
	case game != nil && (game.Over || game.Paper):
		return NextStep{Errand: ErrandAfter, Label: "Finish the steps after the game", Detail: s.Run.Def().Title}
	case game != nil:
		return NextStep{Errand: ErrandPlay, Label: "Back to the table", Detail: s.Run.Def().Title}
	case len(s.Company.Rangers()) == 0 && len(s.Company.Legacies()) > 0:
		fallen := s.Company.Legacies()[0].Fallen
		return NextStep{Errand: ErrandBuild, Label: "Build a ranger", Detail: "An heir may take on one of " + fallen.Name + "'s companions."}
	case len(s.Company.Rangers()) == 0:
		return NextStep{Errand: ErrandBuild, Label: "Build a ranger", Detail: "Start from a ready-made one, or spend ten points your way."}
	}
	for _, ranger := range heroesWhere(s.Company.Party(), (*Hero).IsRanger) {
		if err := s.CheckBudget(ranger); err != nil {
			return NextStep{Errand: ErrandRecruit, Item: ranger.ID, Label: "Reorganise the company", Detail: err.Error()}
		}
		if !ranger.Played && !s.Company.OnMission && len(s.Company.Band(ranger)) == 0 {
			return NextStep{Errand: ErrandRecruit, Item: ranger.ID, Label: "Recruit companions", Detail: ranger.Name + " has nobody at all."}
		}
	}
	return s.nextGame()
}

func (s *Session) nextGame() NextStep {
	m := s.NextMission()
	if m == nil {
		return NextStep{Errand: ErrandPrepare, Label: "Choose the next game", Detail: "Play a mission again, or a scenario of your own."}
	}
	if def := s.nextScenario(m); def != nil {
		return NextStep{Errand: ErrandPrepare, Item: def.ID, Label: "Play " + def.Title, Detail: m.Title}
	}
	return NextStep{Errand: ErrandPrepare, Item: m.ID, Label: "Choose where to go", Detail: m.Title}
}

// NextMission is the mission under way, or else the first after the latest one
// finished that has not been played, or nil.
func (s *Session) NextMission() *script.Mission {
	if m := s.Run.Current(); m != nil || s.Company.OnMission {
		return m
	}
	missions, done := s.Run.Library.Missions, s.Company.Career.Missions
	if len(done) > 0 {
		latest := slices.Index(missions, s.Run.Library.Mission(done[len(done)-1]))
		missions = slices.Concat(missions[latest+1:], missions[:latest+1])
	}
	for _, m := range missions {
		if !slices.Contains(done, m.ID) {
			return m
		}
	}
	return nil
}

// nextScenario is a mission's next game, if there is no choice about it.
func (s *Session) nextScenario(m *script.Mission) *script.Def {
	open := s.Run.Open(m)
	if len(open) != 1 || m.Room(open[0]) != nil {
		return nil
	}
	return s.Run.Library.Scenarios[open[0]]
}

// NextBrief is the scenario on the table, or else the next to be played.
func (s *Session) NextBrief() (sheet.Brief, error) {
	if game := s.game(); game != nil && !game.Over {
		return s.Brief(s.Run.Def()), nil
	}
	m := s.NextMission()
	if m == nil {
		return sheet.Brief{}, refuse("No scenario is next. Begin one first.")
	}
	if def := s.nextScenario(m); def != nil {
		return s.Brief(def), nil
	}
	return sheet.Brief{ID: m.ID, Title: m.Title, Page: m.Page, Briefing: m.Briefing, Miniatures: m.Miniatures, Plan: s.Run.Plan(m)}, nil
}

// Brief is what players may know of a scenario beforehand.
func (s *Session) Brief(def *script.Def) sheet.Brief {
	brief := s.Run.Brief(def)
	brief.Afterwards = RecoveryText(def.Recovery)
	var kills []sheet.Fact
	for _, id := range def.Enemies {
		if p, ok := s.Catalog.Creatures.Get(id); ok {
			brief.Enemies = append(brief.Enemies, s.Catalog.ProfileSheet(p))
			kills = append(kills, script.Award{Label: p.Name + " killed", XP: p.XP, Max: maxCount}.Fact())
		}
	}
	brief.Awards = append(kills, brief.Awards...)
	return brief
}
