package scenario

import (
	"maps"

	"rangerbook/core/dice"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// State is everything that the runner saves.
type State struct {
	Dice dice.Generator `json:"dice"`
	Stack
	// Recent is what has been told since the present turn or procedure began.
	Recent   []sheet.Line `json:"recent,omitempty"`
	Counters Counters     `json:"counters,omitempty"`
	// Earned waits here until the Host pays it out.
	Earned  []Earned  `json:"earned,omitempty"`
	Game    *Game     `json:"game,omitempty"`
	Mission *Progress `json:"mission,omitempty"`
}

// CloseGame clears the table once the Host has paid for the game.
func (s *State) CloseGame() {
	s.Game, s.Earned, s.Recent = nil, nil, nil
	s.Counters.closeGame()
}

// CloseMission forgets the mission and all that lasts only as long.
func (s *State) CloseMission() {
	s.Mission, s.Recent = nil, nil
	maps.DeleteFunc(s.Counters, func(_ string, c Counter) bool { return c.Until != script.UntilCampaign })
}
