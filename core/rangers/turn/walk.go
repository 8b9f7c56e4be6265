package turn

import (
	"slices"

	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// walk is the creature whose go it is. There is none while a question waits.
func (t *Turn) walk() *sheet.Activation {
	activations := t.run.Activations()
	due, all := activations.Due(), len(activations.Enemies())
	if len(due) == 0 || t.run.Idle() != nil {
		return nil
	}
	c := t.creature(due[0])
	p := t.plan(c)
	a := &sheet.Activation{Figure: c.ID, Number: all - len(due) + 1, Of: all, Says: p.lines}
	for _, hero := range c.targets {
		a.Actions = append(a.Actions, t.attack(c.Figure, hero.ID, false))
	}
	if len(c.targets) == 1 {
		a.Target = c.targets[0].ID
	}
	if len(c.targets) > 0 {
		a.Actions = append(a.Actions, sheet.Offer(t, "Roll it", RollCombats{Figure: c.ID}))
	} else {
		_, a.Shot = t.missile(c.Figure)
	}
	a.Actions = append(a.Actions, sheet.Offer(t.run, "Done", table.Tick{Figure: c.ID}))
	a.Actions = append(a.Actions, t.tries(c.Figure, p.actions)...)
	if all := (RollCombats{}); all.Check(t) == nil {
		a.RollAll = sheet.Action{Label: "Roll them all", Command: all}
	}
	if len(c.part(script.Idle)) == 0 && c.Max > 0 {
		a.Against = func(hero string) sheet.Action { return t.attack(c.Figure, hero, a.Shot) }
	}
	return a
}

// attack offers a creature's attack for the player to roll, with its support counted.
func (t *Turn) attack(f *scenario.Figure, hero string, shot bool) sheet.Action {
	label := "Fight "
	if shot {
		label = "Shoot "
	}
	attack := play.Attack{Attacker: f.ID, Target: hero, Shot: shot}.WithSupport(t.run.Game.Combats)
	return sheet.Action{Label: label + t.run.Game.FigureByID(hero).Name, Form: true, Command: attack}
}

// tries offers those of some things to try that are open to a creature.
func (t *Turn) tries(f *scenario.Figure, ids []string) (tries []sheet.Action) {
	if len(ids) == 0 {
		return nil
	}
	for _, thing := range t.run.Actions().Things() {
		switch {
		case !slices.Contains(ids, thing.ID):
		case thing.Party:
			tries = append(tries, sheet.Action{Label: thing.Label, Command: table.Attempt{Action: thing.ID}})
		case slices.ContainsFunc(thing.Candidates, func(o sheet.Option) bool { return o.ID == f.ID && o.Blocked == "" }):
			tries = append(tries, sheet.Action{Label: thing.Label, Command: table.Attempt{Action: thing.ID, Figure: f.ID}})
		}
	}
	return tries
}
