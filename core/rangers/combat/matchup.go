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
	// Heroic and Cast are whether the activation has seen an ability, and a spell.
	Heroic bool `json:"heroic,omitempty"`
	Cast   bool `json:"cast,omitempty"`
}

// Combatant is one side of an attack, reduced to numbers.
type Combatant struct {
	Name      string     `json:"name"`
	Weapon    string     `json:"weapon,omitempty"`
	WeaponKey string     `json:"weapon_key,omitempty"`
	Roll      stat.Value `json:"roll"`
	// Damage is what it adds to a hit, and Wards what it adds to one that it takes.
	Damage []stat.Part `json:"damage,omitempty"`
	Wards  []stat.Part `json:"wards,omitempty"`
	Magic  bool        `json:"magic,omitempty"`
	Hero   bool        `json:"hero,omitempty"` // only heroes score critical hits

	Armour         int  `json:"armour,omitempty"`
	HalvesNonMagic bool `json:"halves,omitempty"`
	NoCriticals    bool `json:"no_criticals,omitempty"` // they win against it, but add nothing
	Immune         bool `json:"immune,omitempty"`       // to the other side's attack
	// Cap, if set, is the most that the other side's attack can do to it.
	Cap    int `json:"cap,omitempty"`
	Health int `json:"health,omitempty"`

	Boosts Boosts `json:"boosts,omitzero"`
}

// Matchup is two dice thrown against each other. Unless it is mutual, only the
// attacker can do damage.
type Matchup struct {
	Attacker Combatant `json:"attacker"`
	Target   Combatant `json:"target"`
	Mutual   bool      `json:"mutual,omitempty"`
	Shot     bool      `json:"shot,omitempty"`
	BestOf   int       `json:"best_of,omitempty"` // the attacker's dice, if more than one
}

// Side is the attacker for die 0, and the target for die 1.
func (c *Matchup) Side(die int) *Combatant {
	if die == 0 {
		return &c.Attacker
	}
	return &c.Target
}

// Result is what a matchup comes to.
type Result struct {
	attackerWins, targetWins bool
	Dealt, Taken             int
}

// Wins reports whether the side that threw a die has won. Both win a tied fight.
func (b Result) Wins(die int) bool { return die == 0 && b.attackerWins || die == 1 && b.targetWins }

func (c *Combatant) score(face int) int { return face + int(c.Roll.Effective()) + c.Boosts.Bonus }

func (c *Combatant) critical(face int) bool { return c.Hero && (face == 20 || c.Boosts.Critical) }

// throw is what one side's die comes to, whatever the other's shows. The damage is done only if it wins.
type throw struct {
	score, damage int
	critical      bool
}

func (c *Combatant) throwAt(foe *Combatant, face int) throw {
	return throw{c.score(face), damage(c, foe, face, nil), c.critical(face)}
}

// Resolve is what two faces come to.
func (c Matchup) Resolve(attackerFace, targetFace int) Result {
	return c.compare(c.Attacker.throwAt(&c.Target, attackerFace), c.Target.throwAt(&c.Attacker, targetFace))
}

func (c *Matchup) compare(attacker, target throw) Result {
	lead := attacker.score - target.score
	switch {
	case attacker.critical:
		lead = 1
	case target.critical:
		lead = -1
	}
	// A tie hits both ways hand to hand, and misses at range.
	b := Result{attackerWins: lead > 0 || lead == 0 && !c.Shot, targetWins: lead <= 0}
	if b.attackerWins {
		b.Dealt = attacker.damage
	}
	if b.targetWins && c.Mutual {
		b.Taken = target.damage
	}
	return b
}

// Felt is a result less any damage beyond what fells its victim.
func (c Matchup) Felt(b Result) Result {
	b.Dealt, b.Taken = min(b.Dealt, c.Target.Health), min(b.Taken, c.Attacker.Health)
	return b
}

// CouldBetter reports whether some other face of one side's die would win, deal more or take less than a result.
func (c Matchup) CouldBetter(now Result, faces [2]int, die int) bool {
	margin := func(b Result) int {
		if b = c.Felt(b); die == 1 {
			return b.Taken - b.Dealt
		}
		return b.Dealt - b.Taken
	}
	for faces[die] = 1; faces[die] <= 20; faces[die]++ {
		if b := c.Resolve(faces[0], faces[1]); margin(b) > margin(now) || c.Mutual && b.Wins(die) && !now.Wins(die) {
			return true
		}
	}
	return false
}

// Score lists the terms of one side's score.
func (c Matchup) Score(die, face int) []stat.Part {
	side := c.Side(die)
	terms := append([]stat.Part{{Source: "die", By: float64(face)}}, side.Roll.Parts...)
	if source := "powers"; side.Boosts.Bonus != 0 {
		if side.Boosts.Parry {
			source = "parry"
		}
		terms = append(terms, stat.Part{Source: source, By: float64(side.Boosts.Bonus)})
	}
	return terms
}

// TermScore is the source of the first term of damage, and TermFloor of the one that keeps it from going below 0.
const (
	TermScore = "score"
	TermFloor = "no less than nothing"
)

// Damage lists the terms of the damage that one side does if it wins. They add up to it.
func (c Matchup) Damage(die, face int) (terms []stat.Part) {
	damage(c.Side(die), c.Side(1-die), face, &terms)
	return terms
}

// sum is a running total that can keep its terms.
type sum struct {
	total int
	terms *[]stat.Part
}

func (s *sum) add(source string, by int) {
	if s.total += by; s.terms != nil && by != 0 {
		*s.terms = append(*s.terms, stat.Part{Source: source, By: float64(by)})
	}
}

func (s *sum) becomes(source string, total int, applies bool) {
	if applies {
		s.add(source, total-s.total)
	}
}

func damage(from, to *Combatant, face int, terms *[]stat.Part) int {
	s := sum{terms: terms}
	s.add(TermScore, from.score(face))
	for _, parts := range [...][]stat.Part{from.Damage, to.Wards} {
		for _, part := range parts {
			s.add(part.Source, int(part.By))
		}
	}
	if from.critical(face) && !to.NoCriticals {
		s.add("critical hit", criticalDamage)
	}
	s.add("Armour", -to.Armour)
	s.becomes(TermFloor, 0, s.total < 0)
	s.becomes("parry", 0, from.Boosts.Parry)
	s.becomes("blocked", 0, to.Boosts.Block)
	s.becomes("immune", 0, to.Immune)
	if s.total == 0 {
		return 0
	}
	s.add("a harder blow", from.Boosts.Damage)
	s.becomes("halved, not being magic", s.total/2, to.HalvesNonMagic && !from.Magic)
	s.add("magic damage", from.Boosts.MagicDamage)
	s.becomes("the most that it can do", to.Cap, to.Cap > 0 && s.total > to.Cap)
	s.becomes("halved", (s.total+1)/2, to.Boosts.Halve)
	return s.total
}

// Prospects are one side's exact odds in an attack. A tied fight counts as a win for both.
type Prospects struct {
	Name string
	// Roll is what it adds to its die.
	Roll             stat.Value
	Win, Wound, Kill dice.Odds
}

func (p *Prospects) count(throws int, wins bool, damage, health int) {
	add := func(odds *dice.Odds, hit bool) {
		if odds.Of += throws; hit {
			odds.Hits += throws
		}
	}
	add(&p.Win, wins)
	add(&p.Wound, damage > 0)
	add(&p.Kill, damage > 0 && damage >= health)
}

// throws counts the ways in which the attacker's dice come to a face at best.
func (c Matchup) throws(face int) int {
	upTo, below := 1, 1
	for range max(c.BestOf, 1) {
		upTo, below = upTo*face, below*(face-1)
	}
	return upTo - below
}

func (c Matchup) Odds() (attacker, target Prospects) {
	attacker = Prospects{Name: c.Attacker.Name, Roll: c.Attacker.Roll}
	target = Prospects{Name: c.Target.Name, Roll: c.Target.Roll}
	var replies [20]throw
	for i := range replies {
		replies[i] = c.Target.throwAt(&c.Attacker, i+1)
	}
	for face := 1; face <= 20; face++ {
		blow, ways := c.Attacker.throwAt(&c.Target, face), c.throws(face)
		for _, reply := range replies {
			b := c.compare(blow, reply)
			attacker.count(ways, b.attackerWins, b.Dealt, c.Target.Health)
			target.count(ways, b.targetWins, b.Taken, c.Attacker.Health)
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
	if natural := c.Natural(faces); natural != "" {
		scores += natural + "; "
	}
	return scores + c.Verdict(b)
}

// Natural words a die that wins whatever the scores, if one has.
func (c Matchup) Natural(faces [2]int) string {
	for die, face := range faces {
		switch side := c.Side(die); {
		case !side.critical(face):
		case die == 0 || c.Mutual:
			return fmt.Sprintf("a natural %d, and a critical hit", face)
		default:
			return "a natural 20 saves " + side.Name
		}
	}
	return ""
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
