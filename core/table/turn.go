package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/script"
	"rangerbook/core/sheet"
)

// Tick marks a figure as having acted in this turn, or takes the mark off.
type Tick struct {
	Figure string `json:"figure"`
	Off    bool   `json:"off,omitempty"`
}

// Verb implements Command.
func (Tick) Verb() string { return "tick" }

// Check implements sheet.Checked.
func (c Tick) Check(r *scenario.Runner) error {
	f, err := r.Game.FigureOnTable(c.Figure)
	switch {
	case err != nil:
		return err
	case r.Game.Turn == 0:
		return errors.New("nobody acts before the first turn")
	case !c.Off && r.Activations().Acted(f.ID):
		return fmt.Errorf("%s is ticked already", f.Name)
	case c.Off && !r.Activations().Acted(f.ID):
		return fmt.Errorf("%s is not ticked", f.Name)
	}
	return nil
}

// Apply implements Command.
func (c Tick) Apply(r *scenario.Runner) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	f, _ := r.Game.Figure(c.Figure)
	r.Activations().Tick(f, !c.Off)
	if c.Off {
		return f.Name + " has yet to act", nil
	}
	return f.Name + " has acted", nil
}

// pair finds a hero and an enemy on the table, in either order.
func pair(r *scenario.Runner, one, other string) (a, b *scenario.Figure, err error) {
	a, err = r.Game.FigureOnTable(one)
	b, otherErr := r.Game.FigureOnTable(other)
	if err = cmp.Or(err, otherErr); err == nil && a.Hero == b.Hero {
		err = errors.New("a combat is between a hero and an enemy")
	}
	return a, b, err
}

// Contact says that a figure has come into combat. Given With, the combat is remembered.
type Contact struct {
	Figure string `json:"figure"`
	With   string `json:"with,omitempty"`
}

// Verb implements Command.
func (Contact) Verb() string { return "contact" }

// Check implements sheet.Checked.
func (c Contact) Check(r *scenario.Runner) error {
	if c.With == "" {
		_, err := r.Game.FigureInPlay(c.Figure)
		return err
	}
	a, b, err := pair(r, c.Figure, c.With)
	switch {
	case err != nil:
		return err
	case a.Max == 0 || b.Max == 0:
		return errors.New("a creature without Health is never in combat")
	case slices.Contains(r.Game.Combats, scenario.Between(a, b)):
		return fmt.Errorf("%s is in combat with %s already", a.Name, b.Name)
	}
	return nil
}

// Apply implements Command.
func (c Contact) Apply(r *scenario.Runner) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	f, _ := r.Game.Figure(c.Figure)
	if c.With == "" {
		r.Journal.Announce("In combat with " + f.Name)
		r.Fire(script.OnContact, scenario.Context{Figure: f.ID})
		return "Engage " + f.Name, nil
	}
	other, _ := r.Game.Figure(c.With)
	combat, label := scenario.Between(f, other), f.Name+" is in combat with "+other.Name
	r.Game.Engage(combat)
	r.Journal.Tell(sheet.LinePlain, label+".")
	r.Fire(script.OnContact, scenario.Context{Figure: combat.Enemy})
	return label, nil
}

// Disengage takes a figure out of its combat with another, or out of all its combats.
type Disengage struct {
	Figure string `json:"figure"`
	From   string `json:"from,omitempty"`
}

// Verb implements Command.
func (Disengage) Verb() string { return "disengage" }

// Check implements sheet.Checked.
func (c Disengage) Check(r *scenario.Runner) error {
	if c.From == "" {
		f, err := r.Game.FigureOnTable(c.Figure)
		if err == nil && len(r.Game.Combats.Opponents(f.ID)) == 0 {
			return fmt.Errorf("%s is not in combat", f.Name)
		}
		return err
	}
	a, b, err := pair(r, c.Figure, c.From)
	if err == nil && !slices.Contains(r.Game.Combats, scenario.Between(a, b)) {
		return fmt.Errorf("%s is not in combat with %s", a.Name, b.Name)
	}
	return err
}

// Apply implements Command.
func (c Disengage) Apply(r *scenario.Runner) (string, error) {
	if err := c.Check(r); err != nil {
		return "", err
	}
	f, _ := r.Game.Figure(c.Figure)
	label := f.Name + " is out of combat"
	if other, _ := r.Game.Figure(c.From); c.From != "" {
		r.Game.Part(scenario.Between(f, other))
		label += " with " + other.Name
	} else {
		r.Game.Disengage(f.ID)
	}
	r.Journal.Tell(sheet.LinePlain, label+".")
	return label, nil
}

// showTurn adds to a piece what is known of it in this turn.
func showTurn(p *sheet.Piece, r *scenario.Runner) {
	if r.Game.Playing() != nil || p.Place != sheet.OnTable {
		return
	}
	p.Acted, p.InCombatWith = r.Activations().Acted(p.ID), r.Game.Combats.Opponents(p.ID)
	p.Tick = sheet.Offer(r, "Has acted", Tick{Figure: p.ID, Off: p.Acted})
	p.Tick.On = p.Acted
}

// acting is the figure whose go it is: in their phase the next enemy, once the last one's rolls are done.
func acting(t *sheet.Table, r *scenario.Runner) string {
	if t.Waiting != nil || !r.Activations().EnemiesAct() {
		return r.Game.Activity.Open.Figure
	}
	if due := r.Activations().Due(); len(due) > 0 {
		return due[0].ID
	}
	return ""
}
