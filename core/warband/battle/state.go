package battle

import (
	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/warband/roster"
)

// State is the game in hand, from the first secret plan to the last reward.
type State struct {
	Scenario string       `json:"scenario"`
	Forces   []ForceState `json:"forces"`
	Finds    []string     `json:"finds,omitempty"`
	// Tested is each figure's row of the stage's grid.
	Tested map[string]Tested `json:"tested,omitempty"`
	// Scatter is where everything started, if the app rolled that.
	Scatter []geom.Shape `json:"scatter,omitempty"`
}

// Tested is the modifiers that a figure's player has picked, and its latest outcome. All count from 1.
type Tested struct {
	Picks   []string `json:"picks,omitempty"`
	Turn    int      `json:"turn,omitempty"`
	Outcome int      `json:"outcome,omitempty"`
}

// Marker hides a Model, or is a dummy. Views must show only its State.
type Marker struct {
	Model string            `json:"model,omitempty"`
	State sheet.MarkerState `json:"state,omitempty"`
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
	Hires     []roster.ModelState `json:"hires,omitempty"`   // for this battle only
	Markers   []Marker            `json:"markers,omitempty"` // by number, from 1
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
