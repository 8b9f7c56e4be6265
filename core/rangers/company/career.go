package company

import (
	"rangerbook/core/rangers/combat"
	"rangerbook/core/sheet"
)

// Career is the company's record of play.
type Career struct {
	Games int `json:"games,omitempty"`
	// Missions lists those that have ended, once for each time.
	Missions []string `json:"missions,omitempty"`
	// Last is the report of the latest game, for the camp to show.
	Last *sheet.Report `json:"last,omitempty"`
	// Entered is the room of a map that the party is committed to, until a game of its mission is over.
	Entered string `json:"entered,omitempty"`
	// Staying lists the guests who join the reserves when the mission ends.
	Staying []string `json:"staying,omitempty"`
	// Loose holds found items until somebody takes them.
	Loose   []Item    `json:"loose,omitempty"`
	Current GameState `json:"night,omitzero"`
}

// GameState is what the rules remember about the game in hand, beside the runner's own record.
type GameState struct {
	// Spent lists, by hero, the abilities, spells and per-game items used.
	Spent map[string][]string `json:"spent,omitempty"`
	// Activated lists, by hero, the magic weapons that 1.0.0 activated. Its statuses name no weapon.
	Activated  map[string][]string   `json:"woken,omitempty"`
	Altered    map[string]Alteration `json:"altered,omitempty"` // by hero
	Initiative []string              `json:"initiative,omitempty"`
	Attack     *combat.PendingAttack `json:"exchange,omitempty"`
	// Last is the latest attack to have been settled.
	Last   *combat.Landed `json:"last_attack,omitempty"`
	Report sheet.Report   `json:"report,omitzero"`
	// Found is every item that has turned up. The report lists those that are kept.
	Found []Item `json:"found,omitempty"`

	Stage Stage `json:"stage,omitempty"`
	// Tokens names a ranger for each treasure token that his band secured.
	Tokens []string `json:"tokens,omitempty"`
	// Ends is whether the mission ends with this game; nil until that is known.
	Ends *bool          `json:"ends,omitempty"`
	Paid map[string]int `json:"paid,omitempty"` // XP, by ranger
	// Unscathed lists those who rolled a full recovery.
	Unscathed []string `json:"unscathed,omitempty"`
	// Unrewarded lists the companions whose injury has cost them this game's points.
	Unrewarded []string `json:"unrewarded,omitempty"`
	Helpers    []string `json:"helpers,omitempty"`
	Patients   []string `json:"patients,omitempty"`
	Treated    []string `json:"treated,omitempty"`
}

// MissionEnds reports whether the mission is known to end with this game.
func (g *GameState) MissionEnds() bool { return g.Ends != nil && *g.Ends }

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
