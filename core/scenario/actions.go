package scenario

import (
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

func (r *Runner) actor(action script.Action, key string) (*Figure, error) {
	if key == "" {
		return nil, errors.New("say who tries it")
	}
	f, err := r.Figure(key)
	if err != nil {
		return nil, err
	}
	candidates := r.candidates(action)
	if !slices.ContainsFunc(candidates, func(o sheet.Option) bool { return o.ID == f.ID }) {
		return nil, fmt.Errorf("%s cannot do that", f.Name)
	}
	return f, checkOptions(candidates, f.ID)
}

// FigureInPlay finds a figure in a game that is still being played.
func (r *Runner) FigureInPlay(key string) (*Figure, error) {
	if err := r.Playing(); err != nil {
		return nil, err
	}
	return r.Figure(key)
}

// Attempt has a figure try an action, and says who tried what.
func (r *Runner) Attempt(id, figure string) (string, error) {
	if err := r.Ready(); err != nil {
		return "", err
	}
	actions := r.openActions()
	i := slices.IndexFunc(actions, func(a script.Action) bool { return a.ID == id })
	if i < 0 {
		return "", fmt.Errorf("%q is not there to be tried now", id)
	}
	action, context, label := actions[i], Context{Action: id}, actions[i].Label
	if !action.Party {
		f, err := r.actor(action, figure)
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
