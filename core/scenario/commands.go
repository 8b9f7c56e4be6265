package scenario

import (
	"errors"
	"fmt"
	"slices"
)

// Command is a change that the runner carries out for any game. Apply returns
// the step's name for Undo; after an error the state is to be thrown away.
type Command interface {
	Verb() string
	Apply(*Runner) (label string, err error)
}

// Commands holds an empty command of each kind.
func Commands() []Command {
	return []Command{
		Answer{},
		NextPhase{},
		EndTurn{},
		EndGame{},
		Attempt{},
		Contact{},
		Search{},
		Annotate{},
		ChangeHealth{},
		MoveFigure{},
		SetStatus{},
		AddEnemies{},
		CarryToken{},
		ExtraCard{},
		Claim{},
		CorrectXP{},
	}
}

// NextPhase goes on by one phase. Reaching the last one ends the turn.
type NextPhase struct{}

// Verb implements Command.
func (NextPhase) Verb() string { return "next-phase" }

// Apply implements Command.
func (NextPhase) Apply(r *Runner) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	phases := r.Host.Phases()
	if r.Game.Phase+2 >= len(phases) {
		return EndTurn{}.Apply(r)
	}
	r.Game.Phase++
	return phases[r.Game.Phase].Name + " phase", nil
}

// EndTurn skips to the last phase, runs its events and starts the next turn.
type EndTurn struct{}

// Verb implements Command.
func (EndTurn) Verb() string { return "end-turn" }

// Apply implements Command.
func (EndTurn) Apply(r *Runner) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	r.endTurn()
	return fmt.Sprintf("End turn %d", r.Game.Turn), nil
}

// EndGame asks to end the game here and now.
type EndGame struct{}

// Verb implements Command.
func (EndGame) Verb() string { return "end-game" }

// Apply implements Command.
func (EndGame) Apply(r *Runner) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	r.askToEnd(fmt.Sprintf("The game was called on turn %d.", r.Game.Turn))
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
func (c Attempt) Apply(r *Runner) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	actions := r.openActions()
	i := slices.IndexFunc(actions, func(a Action) bool { return a.ID == c.Action })
	if i < 0 {
		return "", fmt.Errorf("%q is not there to be tried now", c.Action)
	}
	action, context, label := actions[i], Context{Action: c.Action}, actions[i].Label
	if !action.Party {
		f, err := r.actor(action, c.Figure)
		if err != nil {
			return "", err
		}
		context.Figure, context.Actor, label = f.ID, f.ID, f.Name+": "+label
	}
	if r.Game.Used == nil {
		r.Game.Used = map[string]int{}
	}
	r.Game.Used[action.ID]++
	r.Announce(label)
	r.Perform(action.Do, context)
	return label, nil
}

func (r *Runner) actor(action Action, key string) (*Figure, error) {
	if key == "" {
		return nil, errors.New("say who tries it")
	}
	f, err := r.Figure(key)
	if err != nil {
		return nil, err
	}
	candidates := r.candidates(action)
	if !slices.ContainsFunc(candidates, func(o Option) bool { return o.ID == f.ID }) {
		return nil, fmt.Errorf("%s cannot do that", f.Name)
	}
	return f, checkOptions(candidates, f.ID)
}

// Contact says that a hero has come into combat with an enemy.
type Contact struct {
	Figure string `json:"figure"`
}

// Verb implements Command.
func (Contact) Verb() string { return "contact" }

// Apply implements Command.
func (c Contact) Apply(r *Runner) (string, error) {
	f, err := r.FigureInPlay(c.Figure)
	if err != nil {
		return "", err
	}
	r.Announce("In combat with " + f.Name)
	r.Fire(OnContact, Context{Figure: f.ID})
	return "Engage " + f.Name, nil
}

// FigureInPlay finds a figure in a game that is still being played.
func (r *Runner) FigureInPlay(key string) (*Figure, error) {
	if err := r.Playing(); err != nil {
		return nil, err
	}
	return r.Figure(key)
}
