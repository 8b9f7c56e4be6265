package scenario

import "rangerbook/core/script"

// Improvised is an effect that a player has called for, and no pack holds. Its
// frame carries it, and is served by the same task as a scripted one.
type Improvised struct {
	// Table makes it a roll on a table, and Targets a test. With neither it is an attack.
	Table    string         `json:"table,omitempty"`
	Targets  map[string]int `json:"targets,omitempty"`
	Bonus    int            `json:"bonus,omitempty"`
	Magic    bool           `json:"magic,omitempty"`
	Damage   int            `json:"damage,omitempty"`
	Shooting bool           `json:"shooting,omitempty"`
	Poison   bool           `json:"poison,omitempty"`
	// OnPass is the kind of the step that follows a test that is passed.
	OnPass string `json:"on_pass,omitempty"`
}

// Effect is what a pack would have written.
func (i *Improvised) Effect() script.Effect {
	switch {
	case i.Table != "":
		return &script.Roll{Table: i.Table}
	case len(i.Targets) > 0:
		return &script.Test{Targets: i.Targets, Bonus: i.Bonus, Magic: i.Magic}
	}
	return &script.Attack{Bonus: &i.Bonus, Magic: i.Magic, Damage: i.Damage, Shooting: i.Shooting, Poison: i.Poison}
}

// On is the step that does it to a figure. Such steps share an address, so "roll them all" takes them together.
func (i *Improvised) On(figure string) Frame {
	verb := script.VerbOf(i.Effect()).Name
	return Frame{Kind: verb, Verb: verb, At: "improvised", Improvised: i, Context: Context{Figure: figure}}
}

// Subject finds a figure in the game, or between games the Host's stand-in for it. It may be nil.
func (r *Runner) Subject(id string) *Figure { return r.Query().subject(id) }

func (q Query) subject(id string) *Figure {
	if q.state.Game == nil && id != "" {
		return q.host.StandIn(id)
	}
	return q.state.Game.FigureByID(id)
}
