// Package combat works out fights and shots, and their odds, from plain numbers. It changes nothing.
package combat

import (
	"fmt"

	"rangerbook/core/rangers/catalog"
)

// Cover is how well the target of a shot is hidden, as the bonus that it gives.
type Cover int

// The kinds of cover.
const (
	NoCover    Cover = 0
	LightCover Cover = 2
	HeavyCover Cover = 4
)

// Attack is a fight or a shot between a hero and an enemy.
type Attack struct {
	Attacker string `json:"attacker"`
	Target   string `json:"target"`
	Shot     bool   `json:"shot,omitempty"`
	// Weapon is the hero's, by its id; the best to hand unless given.
	Weapon string `json:"weapon,omitempty"`
	Ammo   string `json:"ammo,omitempty"`
	// Support and TargetSupport count each side's friends in the fight.
	Support       int   `json:"support,omitempty"`
	TargetSupport int   `json:"target_support,omitempty"`
	Cover         Cover `json:"cover,omitempty"`
	Terrain       int   `json:"terrain,omitempty"` // pieces in the way
	Hurried       bool  `json:"hurried,omitempty"`
}

// Blow is an attack that a card, a trap or a spell makes with a fixed bonus.
type Blow struct {
	Bonus  int  `json:"bonus"`
	Damage int  `json:"damage,omitempty"`
	Magic  bool `json:"magic,omitempty"`
	Poison bool `json:"poison,omitempty"`
}

// PendingAttack is an attack that is being resolved. With a Blow, it may have no attacker.
type PendingAttack struct {
	Attack
	Blow   *Blow  `json:"blow,omitempty"`
	Faces  [2]int `json:"faces,omitzero"` // the attacker's, then the target's
	Boosts Boosts `json:"edge,omitzero"`
	// Used lists the reactions taken, for each works once on a blow.
	Used []string `json:"used,omitempty"`
}

func (x *PendingAttack) Title(c Matchup) string {
	switch {
	case x.Blow != nil && x.Shot:
		return fmt.Sprintf("A %+d shot at %s", x.Blow.Bonus, c.Target.Name)
	case x.Blow != nil:
		return fmt.Sprintf("A %+d attack on %s", x.Blow.Bonus, c.Target.Name)
	case x.Shot:
		return c.Attacker.Name + " shoots at " + c.Target.Name
	}
	return c.Attacker.Name + " fights " + c.Target.Name
}

// MomentsBefore lists when the hero, who throws the given die, can act before the roll.
func (x *PendingAttack) MomentsBefore(die int) []catalog.Moment {
	switch {
	case die == 1 && x.Shot:
		return []catalog.Moment{catalog.BeforeDefence, catalog.BeforeFight}
	case die == 0 && x.Blow != nil:
		return nil
	case x.Shot:
		return []catalog.Moment{catalog.BeforeShot}
	}
	return []catalog.Moment{catalog.BeforeFight}
}

// MomentsAfter lists when the hero, who threw the given die, can still act.
func (x *PendingAttack) MomentsAfter(die int, b Result) []catalog.Moment {
	dealt, taken, won := b.Dealt, b.Taken, b.attackerWins
	if die == 1 {
		dealt, taken, won = taken, dealt, b.targetWins
	}
	melee, striking := !x.Shot && x.Blow == nil, die == 0
	nearCritical := (x.Faces[die] == 18 || x.Faces[die] == 19) && !x.Boosts.Critical
	var moments []catalog.Moment
	add := func(applies bool, more ...catalog.Moment) {
		if applies {
			moments = append(moments, more...)
		}
	}
	add(nearCritical && melee, catalog.CriticalFight)
	add(nearCritical && x.Shot && striking, catalog.CriticalShot)
	add(melee && dealt > 0, catalog.AfterWounding)
	struck := melee && taken > 0
	add(struck, catalog.Parry)
	add(struck && !won, catalog.HalveDamage, catalog.BlockDamage) // nobody loses a tie
	add(taken > 0 || (melee || striking) && dealt == 0, catalog.Reroll)
	return moments
}

// With adds what a power does when it is used after the dice.
func (e Boosts) With(moment catalog.Moment, power catalog.Power) Boosts {
	switch moment {
	case catalog.CriticalFight, catalog.CriticalShot:
		e.Critical = true
	case catalog.Parry:
		e.Parry, e.Bonus = true, e.Bonus+power.Bonus
	case catalog.HalveDamage:
		e.Halve = true
	case catalog.BlockDamage:
		e.Block = true
	case catalog.AfterWounding:
		if power.Magic {
			e.MagicDamage += power.Bonus
		} else {
			e.Damage += power.Bonus
		}
	}
	return e
}
