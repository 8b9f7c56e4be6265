// Package fate corrects who died, in any game: its commands, and the roll of the fallen that they change.
package fate

import (
	"iter"

	"rangerbook/core/sheet"
)

// Revive takes back a death or a retirement. Entry, a place on the roll of the
// fallen counted from 1, can stand in for the name.
type Revive struct {
	Hero   string `json:"hero,omitempty"`
	Entry  int    `json:"entry,omitempty"`
	Result string `json:"result,omitempty"` // one of Keeper.Results; the first, unless given
}

// Verb implements sheet.Command.
func (Revive) Verb() string { return "revive" }

// MarkDead records a death that was missed.
type MarkDead struct {
	Hero string `json:"hero"`
	Game int    `json:"game,omitempty"` // the latest, unless given
}

// Verb implements sheet.Command.
func (MarkDead) Verb() string { return "mark-dead" }

// Keeper is a game's way with the two commands.
type Keeper interface {
	// Results lists what can turn out to have happened in place of a death.
	Results() []sheet.Option
	// Revive is given the id of one of the Results.
	Revive(Revive) (label string, err error)
	MarkDead(MarkDead) (label string, err error)
}

// Earlier yields the states that a campaign went through, newest first, from just
// before the game after a given one back to just before that one. It stops where
// the history does. Only a death recorded by 1.0.0, which kept no grave, needs it.
type Earlier[State any] func(game int) iter.Seq[State]

// Part narrows each state to what one game needs of it.
func Part[State, P any](earlier Earlier[State], of func(State) P) Earlier[P] {
	return func(game int) iter.Seq[P] {
		return func(yield func(P) bool) {
			for state := range earlier(game) {
				if !yield(of(state)) {
					return
				}
			}
		}
	}
}
