package rangers

import (
	"rangerbook/core/dice"
	"rangerbook/core/stat"
)

const criticalDamage = 5

// Edge is what a hero's abilities and items have added to one exchange.
type Edge struct {
	Bonus       int  `json:"bonus,omitempty"`
	Damage      int  `json:"damage,omitempty"`
	MagicDamage int  `json:"magic_damage,omitempty"`
	Critical    bool `json:"critical,omitempty"`
	Parry       bool `json:"parry,omitempty"`
	Halve       bool `json:"halve,omitempty"`
	Block       bool `json:"block,omitempty"`
	Heroic      bool `json:"heroic,omitempty"` // the activation's one ability is used
}

// combatant is one side of an exchange, reduced to numbers.
type combatant struct {
	name   string
	weapon string
	roll   stat.Value
	damage int
	magic  bool
	hero   bool // only heroes score critical hits

	armour         int
	ward           int // added to damage taken hand to hand
	halvesNonMagic bool
	missileCap     int
	health         int

	edge Edge
}

// clash is two dice thrown against each other. Unless it is mutual, only the
// attacker can do damage.
type clash struct {
	attacker, target combatant
	mutual           bool
	shot             bool
	missile          bool // an arrow, a bolt or a knife, as against a spell
}

// blows is what a clash comes to.
type blows struct {
	attackerWins, targetWins bool
	dealt, taken             int
}

func (c combatant) score(face int) int { return face + int(c.roll.Effective()) + c.edge.Bonus }

func (c combatant) critical(face int) bool { return c.hero && (face == 20 || c.edge.Critical) }

func (c clash) resolve(attackerFace, targetFace int) blows {
	lead := c.attacker.score(attackerFace) - c.target.score(targetFace)
	switch {
	case c.attacker.critical(attackerFace):
		lead = 1
	case c.target.critical(targetFace):
		lead = -1
	}
	// A tie hits both ways hand to hand, and misses at range.
	b := blows{attackerWins: lead > 0 || lead == 0 && !c.shot, targetWins: lead <= 0}
	if b.attackerWins {
		b.dealt = c.damage(c.attacker, c.target, attackerFace)
	}
	if b.targetWins && c.mutual {
		b.taken = c.damage(c.target, c.attacker, targetFace)
	}
	return b
}

func (c clash) damage(from, to combatant, face int) int {
	damage := from.score(face) + from.damage - to.armour
	if from.critical(face) {
		damage += criticalDamage
	}
	if c.mutual {
		damage += to.ward
	}
	if damage <= 0 || from.edge.Parry || to.edge.Block {
		return 0
	}
	damage += from.edge.Damage
	if to.halvesNonMagic && !from.magic {
		damage /= 2
	}
	if c.missile && to.missileCap > 0 {
		damage = min(damage, to.missileCap)
	}
	damage += from.edge.MagicDamage
	if to.edge.Halve {
		damage = (damage + 1) / 2
	}
	return damage
}

// Prospects are one side's exact odds in an exchange. A tied fight counts as a win for both.
type Prospects struct {
	Name string
	// Weapon and Roll are what it fights with and what it adds to its die.
	Weapon           string
	Roll             stat.Value
	Win, Wound, Kill dice.Odds
}

func (p *Prospects) count(wins bool, damage, health int) {
	p.Win.Add(wins)
	p.Wound.Add(damage > 0)
	p.Kill.Add(damage > 0 && damage >= health)
}

func (c clash) odds() (attacker, target Prospects) {
	attacker = Prospects{Name: c.attacker.name, Weapon: c.attacker.weapon, Roll: c.attacker.roll}
	target = Prospects{Name: c.target.name, Weapon: c.target.weapon, Roll: c.target.roll}
	for a := 1; a <= 20; a++ {
		for t := 1; t <= 20; t++ {
			b := c.resolve(a, t)
			attacker.count(b.attackerWins, b.dealt, c.target.health)
			target.count(b.targetWins, b.taken, c.attacker.health)
		}
	}
	return attacker, target
}
