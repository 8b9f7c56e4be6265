package play

import (
	"slices"

	"rangerbook/core/rangers/combat"
	"rangerbook/core/rangers/company"
	"rangerbook/core/scenario"
	"rangerbook/core/script"
)

// deedAttack is what an activation allows once, so that a second attack begins another.
const deedAttack = "attack"

// WithSupport is the attack with each side's support counted from the remembered combats.
func (c Attack) WithSupport(combats scenario.Combats) Attack {
	if c.Counted = false; combat.Attack(c).Melee() {
		c.Support = min(combats.Support(c.Attacker, c.Target), MaxSupport)
		c.TargetSupport = min(combats.Support(c.Target, c.Attacker), MaxSupport)
	}
	return c
}

// actor is whose activation an attack belongs to. A fight goes the same way
// whoever is named first, so in their phase it is the creature's, if that has yet to act.
func actor(run *scenario.Runner, x *combat.PendingAttack) *scenario.Figure {
	if target := run.Game.FigureByID(x.Target); x.Melee() && slices.Contains(run.Activations().Due(), target) {
		return target
	}
	return run.Game.FigureByID(x.Attacker)
}

// powersIn is a hero's powers in the activation of an attack, which may be yet to open it.
func (cs *combatants) powersIn(x *combat.PendingAttack, h *company.Hero) company.Powers {
	if x.Blow != nil || x.Frame != 0 || x == cs.current.Attack {
		return cs.roster.Powers(h)
	}
	return cs.roster.Powers(h).During(cs.run.Activations().During(actor(cs.run, x), deedAttack))
}

// activate ticks whoever makes an attack. One who shoots is plainly out of combat.
func (at *Attacks) activate(x *combat.PendingAttack) {
	if x.Blow != nil {
		return
	}
	f := actor(at.run, x)
	at.run.Activations().Act(f, deedAttack)
	at.run.Fire(script.OnAttacks, scenario.Context{Figure: f.ID})
	if x.Shot {
		at.run.Game.Disengage(x.Attacker)
	}
}

// noteWin leaves a hero who has won a fight outright the choice of breaking off.
func (at *Attacks) noteWin(x *combat.PendingAttack, r combat.Result) {
	game := at.run.Game
	_, die := at.combatants.heroIn(x)
	pair := scenario.Between(game.FigureByID(x.Attacker), game.FigureByID(x.Target))
	if x.Melee() && !r.Wins(1-die) && slices.Contains(game.Combats, pair) {
		game.Activity.Won = append(game.Activity.Won, pair)
	}
}

// occasion is whose activation a power is used in: the acting creature's, the
// hero's own, or nil for that of a creature which the app cannot name.
func (ac *Actions) occasion(h *company.Hero, u company.Usable) *scenario.Figure {
	switch due := ac.run.Activations().Due(); {
	case len(due) > 0:
		return due[0]
	case u.Power.OutOfTurn:
		return nil
	}
	return ac.figures.Of(h)
}

// activate ticks a hero who uses a power in his own activation. Declaring one is not yet acting.
func (ac *Actions) activate(h *company.Hero, u company.Usable) {
	if f := ac.occasion(h, u); f != nil && f.Hero && !u.Power.Declarable() {
		ac.run.Activations().Act(f, "")
	} else {
		ac.run.Activations().Open(f, "")
	}
	if u.Power.Disengages {
		ac.run.Game.Disengage(h.ID)
	}
}
