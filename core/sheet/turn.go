package sheet

import "rangerbook/core/slice"

// Activation is the creature whose go it is, with what it does.
type Activation struct {
	Figure string `json:"figure"`
	// Number counts from 1 among the Of creatures of the phase.
	Number int `json:"number"`
	Of     int `json:"of"`
	// Says is what it does, a sentence or two to a line.
	Says []string `json:"says"`
	// Target is whom it fights, if that is known. Shot marks one that would sooner shoot than close.
	Target string `json:"target,omitempty"`
	Shot   bool   `json:"shot,omitempty"`

	// Actions are what can be done about it, the likeliest first. Those that are a Form open a fight.
	Actions []Action `json:"-"`
	// RollAll has no command unless a creature that is yet to act has a fight to roll.
	RollAll Action `json:"-"`
	// Against is its attack on a hero of the player's choosing. It is nil if it makes none.
	Against func(hero string) Action `json:"-"`
}

// Outcome is a choice that a result leaves open. Play can go on without it.
type Outcome struct {
	Text    string   `json:"text"`
	Actions []Action `json:"-"`
}

// Opponents are the figures that a piece is in combat with.
func (t *Table) Opponents(p *Piece) []*Piece {
	return slice.Map(p.InCombatWith, t.Piece)
}
