// Package combat works out fights and shots, and their odds, from plain numbers. It changes nothing.
package combat

import (
	"fmt"
	"slices"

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
	Counted       bool  `json:"counted,omitempty"` // takes both from the remembered combats
	Cover         Cover `json:"cover,omitempty"`
	Terrain       int   `json:"terrain,omitempty"` // pieces in the way
	Hurried       bool  `json:"hurried,omitempty"`
	// Plus and EnemyPlus are whatever else the player adds to each side's score.
	Plus      int `json:"plus,omitempty"`
	EnemyPlus int `json:"enemy_plus,omitempty"`
	// Powers are the hero's, with any bonuses that the player confirms, by the ids on offer.
	Powers []string `json:"powers,omitempty"`
	// Engaged says that the two are in combat already, so that no test of nerve is needed.
	Engaged bool `json:"engaged,omitempty"`
	// Blow makes it an attack with a fixed bonus, which needs no attacker.
	Blow *Blow `json:"blow,omitempty"`
	// Dice, the attacker's and then the target's, or Auto, spare the question.
	Dice []int `json:"dice,omitempty"`
	Auto bool  `json:"auto,omitempty"`
	// Frame, that of the question, amends the attack that waits for its dice.
	Frame int `json:"frame,omitempty"`
}

// Melee reports whether it is a fight, in which either side can be hurt.
func (a Attack) Melee() bool { return !a.Shot && a.Blow == nil }

// AttackerDice is how many dice the attacker throws, to keep the best.
func (a Attack) AttackerDice() int {
	if a.Blow == nil {
		return 1
	}
	return max(a.Blow.BestOf, 1)
}

// Blow is an attack that a card, a trap or a spell makes with a fixed bonus.
type Blow struct {
	Bonus   int    `json:"bonus"`
	Damage  int    `json:"damage,omitempty"`
	Magic   bool   `json:"magic,omitempty"`
	Poison  bool   `json:"poison,omitempty"`
	Kind    string `json:"kind,omitempty"` // of harm
	NoCover bool   `json:"no_cover,omitempty"`
	Spell   string `json:"spell,omitempty"`
	BestOf  int    `json:"best_of,omitempty"` // the attacker's dice
}

// PendingAttack is an attack that is being resolved. With a Blow, it may have no attacker.
type PendingAttack struct {
	Attack
	Faces [2]int `json:"faces,omitzero"` // the attacker's, then the target's
	// Thrown is all the attacker's dice, where he keeps the best of several.
	Thrown []int `json:"thrown,omitempty"`
	// Fixed is the numbers as they stood when the dice fell.
	Fixed  *Matchup `json:"fixed,omitempty"`
	Boosts Boosts   `json:"edge,omitzero"`
	// Used lists the reactions taken, for each works once on a blow.
	Used []string `json:"used,omitempty"`
}

// Landed is an attack that has been settled.
type Landed struct {
	// Number counts the attacks of a game, from 1.
	Number  int     `json:"number,omitempty"`
	Attack  Attack  `json:"attack"`
	Matchup Matchup `json:"matchup"`
	Faces   [2]int  `json:"faces"`
	Thrown  []int   `json:"thrown,omitempty"`
}

// Result is what it came to.
func (l Landed) Result() Result { return l.Matchup.Resolve(l.Faces[0], l.Faces[1]) }

// Title names it, by the two sides' names in a matchup.
func (a Attack) Title(m Matchup) string {
	switch {
	case a.Blow != nil && a.Shot:
		return fmt.Sprintf("A %+d shot at %s", a.Blow.Bonus, m.Target.Name)
	case a.Blow != nil:
		return fmt.Sprintf("A %+d attack on %s", a.Blow.Bonus, m.Target.Name)
	case a.Shot:
		return m.Attacker.Name + " shoots at " + m.Target.Name
	}
	return m.Attacker.Name + " fights " + m.Target.Name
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
// Losing a fight unhurt is worth a parry only where something follows from it.
func (x *PendingAttack) MomentsAfter(die int, r Result, losingMatters bool) []catalog.Moment {
	dealt, taken, won := r.Dealt, r.Taken, r.Wins(die)
	if die == 1 {
		dealt, taken = taken, dealt
	}
	melee, striking := x.Melee(), die == 0
	nearCritical := (x.Faces[die] == 18 || x.Faces[die] == 19) && !x.Boosts.Critical
	var moments []catalog.Moment
	add := func(moment catalog.Moment, needs ...bool) {
		if !slices.Contains(needs, false) {
			moments = append(moments, moment)
		}
	}
	add(catalog.CriticalFight, nearCritical, melee)
	add(catalog.CriticalShot, nearCritical, x.Shot, striking)
	add(catalog.AfterWounding, melee, dealt > 0)
	add(catalog.Parry, melee, taken > 0 || !won && losingMatters)
	add(catalog.HalveDamage, melee, taken > 0, !won) // nobody loses a tie
	add(catalog.BlockDamage, melee, taken > 0, !won)
	return append(moments, catalog.Reroll)
}

// With adds what a power does when it is used after the dice.
func (b Boosts) With(moment catalog.Moment, power catalog.Power) Boosts {
	switch moment {
	case catalog.CriticalFight, catalog.CriticalShot:
		b.Critical = true
	case catalog.Parry:
		b.Parry, b.Bonus = true, b.Bonus+power.Bonus
	case catalog.HalveDamage:
		b.Halve = true
	case catalog.BlockDamage:
		b.Block = true
	case catalog.AfterWounding:
		if power.Magic {
			b.MagicDamage += power.Bonus
		} else {
			b.Damage += power.Bonus
		}
	}
	return b
}
