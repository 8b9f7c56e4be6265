// Package table holds the commands that any game's table takes.
package table

import (
	"fmt"

	"rangerbook/core/scenario"
)

// Command is a change that the runner carries out for any game. Apply returns
// the step's name for Undo; after an error the state is to be thrown away.
type Command interface {
	Verb() string
	Apply(*scenario.Runner) (label string, err error)
}

// Commands holds an empty command of each kind.
func Commands() []Command {
	return []Command{
		Answer{},
		NextPhase{},
		EndTurn{},
		EndGame{},
		Attempt{},
		Tick{},
		Contact{},
		Disengage{},
		Annotate{},
		ChangeHealth{},
		ChangeHealthOfEach{},
		Mark{},
		MoveFigure{},
		SetStatus{},
		AddEnemies{},
		ExtraCard{},
		Claim{},
		CorrectXP{},
	}
}

// Answer settles the pending prompt.
type Answer scenario.Answer

// Verb implements Command.
func (Answer) Verb() string { return "answer" }

// Apply implements Command.
func (a Answer) Apply(r *scenario.Runner) (string, error) { return r.Answer(scenario.Answer(a)) }

// NextPhase goes on by one phase. Reaching the last one ends the turn.
type NextPhase struct{}

// Verb implements Command.
func (NextPhase) Verb() string { return "next-phase" }

// Apply implements Command.
func (NextPhase) Apply(r *scenario.Runner) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	phases := r.Host.Phases()
	if r.Game.Phase+2 >= len(phases) {
		return EndTurn{}.Apply(r)
	}
	r.Activations().NextPhase()
	return phases[r.Game.Phase].Name + " phase", nil
}

// EndTurn skips to the last phase, runs its events and starts the next turn.
type EndTurn struct{}

// Verb implements Command.
func (EndTurn) Verb() string { return "end-turn" }

// Apply implements Command.
func (EndTurn) Apply(r *scenario.Runner) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	r.EndTurn()
	return fmt.Sprintf("End turn %d", r.Game.Turn), nil
}

// EndGame asks to end the game here and now.
type EndGame struct{}

// Verb implements Command.
func (EndGame) Verb() string { return "end-game" }

// Apply implements Command.
func (EndGame) Apply(r *scenario.Runner) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	r.AskToEnd(fmt.Sprintf("The game was called on turn %d.", r.Game.Turn))
	return "End the game", nil
}

// Attempt has a figure try one of the scenario's actions.
type Attempt struct {
	Action string `json:"action"`
	Figure string `json:"figure,omitempty"`
}

// Verb implements Command.
func (Attempt) Verb() string { return "try" }

// Apply implements Command.
func (c Attempt) Apply(r *scenario.Runner) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	if f, err := r.Game.Figure(c.Figure); err == nil {
		r.Activations().Act(f, c.Action)
	}
	return r.Actions().Attempt(c.Action, c.Figure)
}
