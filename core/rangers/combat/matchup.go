package combat

import (
	"fmt"

	"rangerbook/core/dice"
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

const criticalDamage = 5

// Boosts is what a hero's abilities and items have added to one attack.
type Boosts struct {
	Bonus       int  `json:"bonus,omitempty"`
	Damage      int  `json:"damage,omitempty"`
	MagicDamage int  `json:"magic_damage,omitempty"`
	Critical    bool `json:"critical,omitempty"`
	Parry       bool `json:"parry,omitempty"`
	Halve       bool `json:"halve,omitempty"`
	Block       bool `json:"block,omitempty"`
	Heroic      bool `json:"heroic,omitempty"` // the activation's one ability is used
}

// Combatant is one side of an attack, reduced to numbers.
type Combatant struct {
	Name   string
	Weapon string
	Roll   stat.Value
	Damage int
	Magic  bool
	Hero   bool // only heroes score critical hits

	Armour         int
	Ward           int // added to damage taken hand to hand
	HalvesNonMagic bool
	MissileCap     int
	Health         int

	Boosts Boosts
}

// Matchup is two dice thrown against each other. Unless it is mutual, only the
// attacker can do damage.
type Matchup struct {
	Attacker, Target Combatant
	Mutual           bool
	Shot             bool
	Missile          bool // an arrow, a bolt or a knife, as against a spell
}

// Result is what a matchup comes to.
type Result struct {
	attackerWins, targetWins bool
	Dealt, Taken             int
}

func (c Combatant) score(face int) int { return face + int(c.Roll.Effective()) + c.Boosts.Bonus }

func (c Combatant) critical(face int) bool { return c.Hero && (face == 20 || c.Boosts.Critical) }

func (c Matchup) Resolve(attackerFace, targetFace int) Result {
	lead := c.Attacker.score(attackerFace) - c.Target.score(targetFace)
	switch {
	case c.Attacker.critical(attackerFace):
		lead = 1
	case c.Target.critical(targetFace):
		lead = -1
	}
	// A tie hits both ways hand to hand, and misses at range.
	b := Result{attackerWins: lead > 0 || lead == 0 && !c.Shot, targetWins: lead <= 0}
	if b.attackerWins {
		b.Dealt = c.damage(c.Attacker, c.Target, attackerFace)
	}
	if b.targetWins && c.Mutual {
		b.Taken = c.damage(c.Target, c.Attacker, targetFace)
	}
	return b
}

func (c Matchup) damage(from, to Combatant, face int) int {
	damage := from.score(face) + from.Damage - to.Armour
	if from.critical(face) {
		damage += criticalDamage
	}
	if c.Mutual {
		damage += to.Ward
	}
	if damage <= 0 || from.Boosts.Parry || to.Boosts.Block {
		return 0
	}
	damage += from.Boosts.Damage
	if to.HalvesNonMagic && !from.Magic {
		damage /= 2
	}
	if c.Missile && to.MissileCap > 0 {
		damage = min(damage, to.MissileCap)
	}
	damage += from.Boosts.MagicDamage
	if to.Boosts.Halve {
		damage = (damage + 1) / 2
	}
	return damage
}

// Prospects are one side's exact odds in an attack. A tied fight counts as a win for both.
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

func (c Matchup) Odds() (attacker, target Prospects) {
	attacker = Prospects{Name: c.Attacker.Name, Weapon: c.Attacker.Weapon, Roll: c.Attacker.Roll}
	target = Prospects{Name: c.Target.Name, Weapon: c.Target.Weapon, Roll: c.Target.Roll}
	for a := 1; a <= 20; a++ {
		for t := 1; t <= 20; t++ {
			b := c.Resolve(a, t)
			attacker.count(b.attackerWins, b.Dealt, c.Target.Health)
			target.count(b.targetWins, b.Taken, c.Attacker.Health)
		}
	}
	return attacker, target
}

func (c *Combatant) Add(source string, by int) {
	if by != 0 {
		c.Roll.Parts = append(c.Roll.Parts, stat.Part{Source: source, By: float64(by)})
	}
}

func (p Prospects) Fact(strikes bool) sheet.Fact {
	fact := sheet.Fact{Label: p.Name, Value: p.Roll.Format(p.Roll.Effective()), Detail: "Wins " + p.Win.String()}
	if strikes {
		fact.Detail += fmt.Sprintf(", wounds %s, kills %s", p.Wound, p.Kill)
	}
	return fact
}

// Tell words the scores and their result for the journal.
func (c Matchup) Tell(faces [2]int, b Result) string {
	scores := fmt.Sprintf("%s scores %d and %s scores %d: ", c.Attacker.Name, c.Attacker.score(faces[0]), c.Target.Name, c.Target.score(faces[1]))
	if c.Attacker.critical(faces[0]) || c.Mutual && c.Target.critical(faces[1]) {
		scores += "a critical hit; "
	}
	return scores + c.Verdict(b)
}

func (c Matchup) Verdict(b Result) string {
	switch {
	case c.Mutual && b.attackerWins && b.targetWins:
		return fmt.Sprintf("a tie, and both strike, for %d and %d damage.", b.Dealt, b.Taken)
	case c.Mutual && b.targetWins:
		return fmt.Sprintf("%s wins and deals %d damage.", c.Target.Name, b.Taken)
	case c.Mutual:
		return fmt.Sprintf("%s wins and deals %d damage.", c.Attacker.Name, b.Dealt)
	case b.attackerWins:
		return fmt.Sprintf("a hit for %d damage.", b.Dealt)
	}
	return "a miss."
}
