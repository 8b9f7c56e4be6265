package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Actions are the things that there are to try in the game on the table.
type Actions struct {
	game    *Game
	all     []script.Action
	library *script.Library
	query   Query
	journal *Journal
	queue   queue
}

// Actions is the part that offers and starts the scenario's actions.
func (r *Runner) Actions() Actions {
	return Actions{r.Game, r.Hooks().Actions, r.Library, r.Query(), &r.Journal, r}
}

// Things lists what there is to try.
func (as Actions) Things() []sheet.Thing {
	var things []sheet.Thing
	for _, a := range as.all {
		if !as.open(a) {
			continue
		}
		thing := sheet.Thing{ID: a.ID, Mark: a.Mark, Label: a.Label, Text: strings.TrimSpace(a.Text), Party: a.Party}
		if !a.Repeat {
			thing.Left, thing.Uses = as.left(a), a.Uses
		}
		if test := script.FirstTest(as.library.Opening(a.Do)); test != nil {
			thing.Test, thing.Stakes = test.Name(), sheet.InLines(stakes(test, &a, ScriptStep{}.Fill))
		}
		if !a.Party {
			thing.Candidates = as.candidates(a)
		}
		if a.Party || len(thing.Candidates) > 0 {
			things = append(things, thing)
		}
	}
	return things
}

func (as Actions) left(a script.Action) int { return max(a.Uses, 1) - as.game.Used[a.ID] }

func (as Actions) open(a script.Action) bool {
	return (a.Repeat || as.left(a) > 0) && as.query.Holds(a.If, Context{})
}

func (as Actions) candidates(a script.Action) []sheet.Option {
	return as.query.FigureOptions(as.query.Matching(cmp.Or(a.By, &script.Filter{Hands: true}), Context{}), script.FirstTest(a.Do))
}

// NoteUser remembers who has used a power, if an action carries its effect on.
func (as Actions) NoteUser(power, figure string) {
	if slices.ContainsFunc(as.all, func(a script.Action) bool { return a.Power == power }) {
		if as.game.Users == nil {
			as.game.Users = map[string]string{}
		}
		as.game.Users[power] = figure
	}
}

// Attempt has a figure try an action, and says who tried what.
func (as Actions) Attempt(id, figure string) (string, error) {
	i := slices.IndexFunc(as.all, func(a script.Action) bool { return a.ID == id && as.open(a) })
	if i < 0 {
		return "", fmt.Errorf("%q is not there to be tried now", id)
	}
	action, context, label := as.all[i], Context{Action: id}, as.all[i].Label
	if !action.Party {
		f, err := as.actor(action, figure)
		if err != nil {
			return "", err
		}
		context.Figure, context.Actor, label = f.ID, f.ID, f.Name+": "+label
	}
	if action.Power != "" {
		context.Power, context.Actor = action.Power, cmp.Or(context.Actor, as.game.Users[action.Power])
	}
	if as.game.Used == nil {
		as.game.Used = map[string]int{}
	}
	as.game.Used[id]++
	as.journal.Announce(label)
	as.queue.Perform(action.Do, context)
	return label, nil
}

func (as Actions) actor(action script.Action, key string) (*Figure, error) {
	if key == "" {
		return nil, errors.New("say who tries it")
	}
	f, err := as.game.Figure(key)
	if err != nil {
		return nil, err
	}
	candidates := as.candidates(action)
	if !slices.ContainsFunc(candidates, func(o sheet.Option) bool { return o.ID == f.ID }) {
		return nil, fmt.Errorf("%s cannot do that", f.Name)
	}
	return f, checkOptions(candidates, f.ID)
}
