package sheet

import (
	"slices"
	"strings"

	"rangerbook/core/slice"
	"rangerbook/core/stat"
	"rangerbook/core/text"
)

// Table is the game in hand, with all that can be done in it. Its JSON is what
// "show" prints. What only a click needs is a function, so a step does not pay for it.
type Table struct {
	Title string `json:"title"`
	Turn  int    `json:"turn"` // 0 is the set-up
	// Phase is one of Phases, or empty outside the turns.
	Phase string `json:"phase,omitempty"`
	Over  bool   `json:"over,omitempty"`
	// Figures is everybody, wherever they are, in the order in which they came.
	Figures []*Piece `json:"figures,omitempty"`
	Things  []Thing  `json:"things,omitempty"`
	Tally   []Fact   `json:"tally,omitempty"`
	// Advice says in a line who may still act in this phase.
	Advice string `json:"advice,omitempty"`
	// Walk is the creature whose go it is, in the creatures' phase.
	Walk *Activation `json:"walk,omitempty"`
	// Won offers to break off a combat that a hero has just won.
	Won *Outcome `json:"won,omitempty"`
	// Grid is the test that figures take as they activate, in a scenario that has one.
	Grid *Grid `json:"grid,omitempty"`
	// Markers has all that everybody knows of each side that still hides behind them.
	Markers []Markers `json:"markers,omitempty"`

	// Number is how many games came before it, where the campaign counts them.
	Number   int      `json:"-"`
	Scenario string   `json:"-"` // empty in a game of the player's own
	Turns    int      `json:"-"` // 0 means no limit
	Phases   []string `json:"-"`
	// Experience is the Tally with its totals and its earners. XP is what all share.
	Experience []Fact `json:"-"`
	XP         int    `json:"-"`
	// Heroes, wherever they are, and Enemies on the table are in the order in
	// which they act. Removed is the other enemies.
	Heroes, Enemies, Removed []*Piece `json:"-"`
	// Seats is the enemies by the places of their tiles. A place that has been
	// left holds one that is off the table, or nil.
	Seats []*Piece `json:"-"`

	// Waiting is why play cannot go on, though corrections may still be made.
	Waiting                     error         `json:"-"`
	NextPhase, EndTurn, EndGame Action        `json:"-"`
	Draw                        func() Action `json:"-"`
	// Deeds are the game's own buttons, for the table as a whole.
	Deeds []Action `json:"-"`
	// Objectives are those that can be claimed by hand.
	Objectives []Action `json:"-"`
	// ToTick are those of them that nothing else would book.
	ToTick []Action `json:"-"`
	// Treasure is the tokens that lie on the table, if any do.
	Treasure *Thing `json:"-"`
	// Bestiary is the creatures that can be added by hand, the likeliest first.
	Bestiary func() []Creature `json:"-"`
}

// Piece finds a figure by its id, or returns nil.
func (t *Table) Piece(id string) *Piece {
	return slice.Find(t.Figures, func(p *Piece) bool { return p.ID == id })
}

// Piece is a figure in a game.
type Piece struct {
	ID         string  `json:"id"`
	Name       string  `json:"name"`
	Place      Place   `json:"place"`
	Health     int     `json:"health"`
	MaxHealth  int     `json:"max_health"`
	Token      bool    `json:"token,omitempty"`
	Conditions []Entry `json:"conditions,omitempty"`
	// Acted is its tick for this turn, and Acting marks the one whose go it is.
	Acted  bool `json:"acted,omitempty"`
	Acting bool `json:"acting,omitempty"`
	// InCombatWith is its opponents' ids.
	InCombatWith []string `json:"in_combat_with,omitempty"`
	// Tick turns Acted on or off. It has no command unless the figure is on the table.
	Tick Action `json:"-"`
	// Label and Colour match an enemy to its miniature.
	Label  string `json:"label,omitempty"`
	Colour Colour `json:"colour,omitempty"`

	Hero    bool   `json:"-"`
	Leader  bool   `json:"-"`
	Profile string `json:"-"`
	// Ranker marks a player's figure that goes by its kind and a number, as an enemy does.
	Ranker bool `json:"-"`
	// Band is the one that ends its Name, in brackets, to tell it from a namesake. A tile shows it apart.
	Band string `json:"-"`
	// OwnFate is the word of its game or its kind for where it has gone, if there is one.
	OwnFate string `json:"-"`
	// Powers are the abilities, spells and items that it has to use.
	Powers []Entry `json:"-"`
	// Card has its numbers as they stand, and counts any temporary Health.
	Card func() Figure `json:"-"`
	// Tile has the numbers that it rolls with.
	Tile func() Tile `json:"-"`
	// Menu is empty once the game is over.
	Menu func() Menu `json:"-"`
}

// Mark is its colour and label in words, or empty.
func (p *Piece) Mark() string { return p.Colour.With(p.Label) }

// With words a miniature's colour and its label.
func (c Colour) With(label string) string {
	if slices.Contains(strings.Fields(text.Key(label)), string(c)) {
		return label // not "Red, red hood"
	}
	return strings.Trim(text.UpperFirst(string(c))+", "+label, ", ")
}

// Opposes reports whether the two are foes, and both on the table.
func (p *Piece) Opposes(other *Piece) bool {
	return p.Hero != other.Hero && p.Place == OnTable && other.Place == OnTable
}

// Menu is all that a figure can do or suffer.
type Menu struct {
	Wound, Heal Amount
	// Actions are the things that it could try, its ways off or onto the table, and its game's own deeds.
	Actions []Action
	// Powers has the use of each of its piece's Powers, in their order.
	Powers []Action
	// Conditions lifts each one that it has, and lays each common one that it has not.
	Conditions []Action
	// Combats ends each one that it is in, and begins one with each other foe.
	Combats []Action
	// Mark, if set, gives it a label and a colour.
	Mark func(label string, colour Colour) Command
	// Adjustable are the numbers that can be changed by hand for this game. Adjust changes them, by id, in one step.
	Adjustable []stat.Value
	Adjust     func(by map[string]int, reason string) Command
}

// Creature is a kind of enemy that can be put on the table or counted as killed.
type Creature struct {
	ID, Name string
	XP       int
}

// Woundable lists the figures on the table that have Health to lose.
func (t *Table) Woundable() (heroes, enemies []*Piece) {
	spared := func(p *Piece) bool { return p == nil || p.Place != OnTable || p.Health == 0 }
	return slices.DeleteFunc(slices.Clone(t.Heroes), spared), slices.DeleteFunc(slices.Clone(t.Seats), spared)
}
