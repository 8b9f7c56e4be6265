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
			things = append(things, as.forEachUser(thing, a)...)
		}
	}
	return things
}

// userMark parts an action's id from that of the figure whose power it carries on.
const userMark = "/"

// forEachUser offers a power's later effect once for each who has used it, since their modifiers differ.
func (as Actions) forEachUser(thing sheet.Thing, a script.Action) (things []sheet.Thing) {
	users := as.game.Users[a.Power]
	if len(users) < 2 || !a.Party {
		return []sheet.Thing{thing}
	}
	for _, user := range users {
		if f := as.game.FigureByID(user); f != nil {
			thing.ID, thing.Label = a.ID+userMark+user, f.Name+": "+a.Label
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

// NoteUser remembers who has used a power, if an action carries its effect on. It forgets those whose uses are over.
func (as Actions) NoteUser(power, figure string) {
	i := slices.IndexFunc(as.all, func(a script.Action) bool { return a.Power == power })
	if i < 0 {
		return
	}
	if as.game.Users == nil {
		as.game.Users = map[string][]string{}
	}
	others := slices.DeleteFunc(as.game.Users[power], func(user string) bool { return user == figure || !as.open(as.all[i]) })
	as.game.Users[power] = append(others, figure)
}

// user is whose use of a power an attempt carries on: the one named, or else the latest.
func (as Actions) user(power, named string) (string, error) {
	users := as.game.Users[power]
	switch {
	case named != "" && !slices.Contains(users, named):
		return "", fmt.Errorf("%q has not used that", named)
	case named != "" || len(users) == 0:
		return named, nil
	}
	return users[len(users)-1], nil
}

// Attempt has a figure try an action, and says who tried what.
func (as Actions) Attempt(id, figure string) (string, error) {
	id, named, _ := strings.Cut(id, userMark)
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
	user, err := as.user(action.Power, named)
	if err != nil {
		return "", err
	}
	context.Power, context.Actor = action.Power, cmp.Or(context.Actor, user)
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
