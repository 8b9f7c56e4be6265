package battle

import (
	"rangerbook/core/warband/roster"
)

// State is the game in hand, from the first secret plan to the last reward.
type State struct {
	Scenario string       `json:"scenario"`
	Forces   []ForceState `json:"forces"`
	Finds    []string     `json:"finds,omitempty"`
}

// ForceState is what one side brings to a battle. Views must show nothing of its
// bands and size until it is Shown, or of its order until it is Told.
type ForceState struct {
	Side      string              `json:"side"`
	Bands     []string            `json:"bands,omitempty"`
	Dice      []int               `json:"dice,omitempty"`
	Size      int                 `json:"size,omitempty"` // percent of normal
	Order     string              `json:"order,omitempty"`
	Objective string              `json:"objective,omitempty"`
	Models    []string            `json:"models,omitempty"`
	Hires     []roster.ModelState `json:"hires,omitempty"` // for this battle only
	Sealed    bool                `json:"sealed,omitempty"`
	Shown     bool                `json:"shown,omitempty"`
	Told      bool                `json:"told,omitempty"`
	Retreated bool                `json:"retreated,omitempty"`

	// Accounted lists its models whose feat is known, and Captives the enemies that it took.
	Accounted []string `json:"accounted,omitempty"`
	Captives  []string `json:"captives,omitempty"`
	Score     []Score  `json:"score,omitempty"`
}

// Score is one line of a force's victory points.
type Score struct {
	Label string `json:"label"`
	VP    int    `json:"vp"`
}
