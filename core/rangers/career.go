package rangers

import (
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Career is the company's record of play.
type Career struct {
	Games int `json:"games,omitempty"`
	// Missions lists those that have ended, once for each time.
	Missions []string `json:"missions,omitempty"`
	// Last is the report of the latest game, for the camp to show.
	Last *sheet.Report `json:"last,omitempty"`
	// Staying lists the guests who join the reserves when the mission ends.
	Staying []string `json:"staying,omitempty"`
	// Loose holds found items until somebody takes them.
	Loose []Item `json:"loose,omitempty"`
	Night Night  `json:"night,omitzero"`
}

// Night is what the rules remember about the game in hand, beside the runner's own record.
type Night struct {
	// Spent lists, by hero, the abilities, spells and per-game items used.
	Spent map[string][]string `json:"spent,omitempty"`
	// Woken lists, by hero, the magic weapons that have been activated.
	Woken      map[string][]string `json:"woken,omitempty"`
	Initiative []string            `json:"initiative,omitempty"`
	Exchange   *Exchange           `json:"exchange,omitempty"`
	Report     sheet.Report        `json:"report,omitzero"`

	Stage Stage `json:"stage,omitempty"`
	// Tokens names a ranger for each treasure token that his band secured.
	Tokens []string `json:"tokens,omitempty"`
	// Ends is whether the mission ends with this game; nil until that is known.
	Ends *bool          `json:"ends,omitempty"`
	Paid map[string]int `json:"paid,omitempty"` // XP, by ranger
	// Unscathed lists those who rolled a full recovery.
	Unscathed []string `json:"unscathed,omitempty"`
	Helpers   []string `json:"helpers,omitempty"`
	Patients  []string `json:"patients,omitempty"`
	Treated   []string `json:"treated,omitempty"`
}

// Stage is how far the steps after a game have come.
type Stage int

// The stages, in order. A game that is still being played is at StagePlay.
const (
	StagePlay Stage = iota
	StageSurvival
	StageHandIns
	StageRecovery
	StageExperience
	StageTreasure
	StageReorganise
)

// Stages names the steps after the game in hand, and says which has been
// reached. With no game, they are all done.
func (s *Session) Stages() (names []string, current int) {
	all := []string{StageSurvival: "Survival", StageHandIns: "Hand-ins", StageRecovery: "Recovery", StageExperience: "Experience", StageTreasure: "Treasure", StageReorganise: "Reorganise"}
	for stage := StageSurvival; stage <= StageReorganise; stage++ {
		if stage == StageHandIns && !s.hasHandIns() {
			continue
		}
		names = append(names, all[stage])
		if stage < s.night().Stage || s.game() == nil {
			current++
		}
	}
	return names, current
}

// hasHandIns reports whether this game ends a mission that has something to settle.
func (s *Session) hasHandIns() bool {
	return s.game() != nil && (s.missionEnds() || s.Run.MissionOver()) && len(s.Run.Triggered(script.OnMissionEnd, scenario.Context{})) > 0
}

func (s *Session) night() *Night { return &s.Company.Career.Night }

// event writes a line in the journal and in the game's report.
func (s *Session) event(kind sheet.LineKind, text string) {
	s.Run.Tell(kind, text)
	if s.game() != nil {
		s.night().Report.Events = append(s.night().Report.Events, text)
	}
}
