package scenario

import (
	"rangerbook/core/dice"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// State is everything that the runner saves.
type State struct {
	Dice dice.Generator `json:"dice"`
	// Pending is a stack: the last frame is the step in hand.
	Pending   []Frame `json:"pending,omitempty"`
	LastFrame int     `json:"last_frame,omitempty"`
	// Recent is what has been told since the present turn or procedure began.
	Recent   []sheet.Line       `json:"recent,omitempty"`
	Counters map[string]Counter `json:"counters,omitempty"`
	// Earned waits here until the Host pays it out.
	Earned  []Earned  `json:"earned,omitempty"`
	Game    *Game     `json:"game,omitempty"`
	Mission *Progress `json:"mission,omitempty"`
}

// Frame is one pending step.
type Frame struct {
	ID   int    `json:"id"`
	Kind string `json:"kind"`
	// At and Verb find the effect that the frame carries out, if it has one.
	At   string `json:"at,omitempty"`
	Verb string `json:"verb,omitempty"`
	Context

	// The rest is each task's own.
	Ref   string   `json:"ref,omitempty"`
	N     int      `json:"n,omitempty"`
	Dice  []int    `json:"dice,omitempty"`
	Picks []string `json:"picks,omitempty"`
}

// Context is what nested effects inherit.
type Context struct {
	Figure string `json:"figure,omitempty"`
	Actor  string `json:"actor,omitempty"` // who set it going
	Action string `json:"action,omitempty"`
	Margin int    `json:"margin,omitempty"` // by how much the last test missed, or the Health just lost
}

// Counter is a number that content remembers. One with a label is shown.
type Counter struct {
	Value int           `json:"value"`
	Until script.Expiry `json:"until,omitempty"`
	Label string        `json:"label,omitempty"`
}

// Earned is one line of experience. Side and Figure are set if it is personal.
type Earned struct {
	Award  string `json:"award,omitempty"`
	Label  string `json:"label"`
	XP     int    `json:"xp"` // each
	Count  int    `json:"count"`
	Side   string `json:"side,omitempty"`
	Figure string `json:"figure,omitempty"`
}

// Progress is how far the present mission has come.
type Progress struct {
	ID     string   `json:"id"`
	Played []string `json:"played,omitempty"`
	// Next, if set, replaces the mission's own order for one game.
	Next     []string  `json:"next,omitempty"`
	Ending   string    `json:"ending,omitempty"`
	Searched string    `json:"searched,omitempty"`
	Readings []Reading `json:"readings,omitempty"`
}

// Reading is a note that has been read, with what the player made of it.
type Reading struct {
	Note     int    `json:"note"`
	Scenario string `json:"scenario"`
	Remark   string `json:"remark,omitempty"`
	Pinned   bool   `json:"pinned,omitempty"`
}

// Game is the scenario on the table. Turn 0 is the set-up.
type Game struct {
	Scenario string           `json:"scenario,omitempty"`
	Custom   *Custom          `json:"custom,omitempty"`
	Paper    bool             `json:"paper,omitempty"`
	Turn     int              `json:"turn"`
	Phase    int              `json:"phase,omitempty"`
	Figures  []*Figure        `json:"figures,omitempty"`
	Tokens   int              `json:"tokens,omitempty"` // lying on the table
	Drawn    []string         `json:"drawn,omitempty"`
	Rolled   map[string][]int `json:"rolled,omitempty"` // a table's rows, by their lowest roll
	Used     map[string]int   `json:"used,omitempty"`   // actions
	Statuses []Status         `json:"statuses,omitempty"`
	Timers   []Timer          `json:"timers,omitempty"`
	TimeUp   bool             `json:"time_up,omitempty"`
	Over     bool             `json:"over,omitempty"`
	Outcome  string           `json:"outcome,omitempty"`
	// SetsOut marks a game that begins a mission of the players' own.
	SetsOut bool `json:"-"`
}

// Custom is a scenario that the player made up.
type Custom struct {
	Title      string           `json:"title"`
	Turns      int              `json:"turns,omitempty"`
	Objectives []script.Award   `json:"objectives,omitempty"`
	Recovery   *script.Recovery `json:"recovery,omitempty"`
}

// Status is a StatusDef in force. Ends, if set, is the turn whose end lifts it.
type Status struct {
	ID   string `json:"id"`
	Ends int    `json:"ends,omitempty"`
}

// Timer runs a script at the end of a turn. One with a label is shown.
type Timer struct {
	Script string `json:"script"`
	Due    int    `json:"due"`
	Label  string `json:"label,omitempty"`
	Figure string `json:"figure,omitempty"`
}

// Figure is one miniature in a Game. Heroes are the players' own, and Side
// names their band.
type Figure struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Profile string   `json:"profile,omitempty"`
	Hero    bool     `json:"hero,omitempty"`
	Side    string   `json:"side,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	// Handless figures cannot carry treasure or work anything.
	Handless bool        `json:"handless,omitempty"`
	Place    sheet.Place `json:"place"`
	Health   int         `json:"health"`
	Max      int         `json:"max"`
	Extra    int         `json:"extra,omitempty"` // temporary Health, lost first
	XP       int         `json:"xp,omitempty"`    // for killing it
	Token    bool        `json:"token,omitempty"`
	Statuses []Status    `json:"statuses,omitempty"`
}
