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
func (m *Matchup) Side(die int) *Combatant {
	if die == 0 {
		return &m.Attacker
	}
	return &m.Target
}

// Result is what a matchup comes to.
type Result struct {
	attackerWins, targetWins bool
	Dealt, Taken             int
}

// Wins reports whether the side that threw a die has won. Both win a tied fight.
func (r Result) Wins(die int) bool { return die == 0 && r.attackerWins || die == 1 && r.targetWins }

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
func (m Matchup) Resolve(attackerFace, targetFace int) Result {
	return m.compare(m.Attacker.throwAt(&m.Target, attackerFace), m.Target.throwAt(&m.Attacker, targetFace))
}

func (m *Matchup) compare(attacker, target throw) Result {
	lead := attacker.score - target.score
	switch {
	case attacker.critical:
		lead = 1
	case target.critical:
		lead = -1
	}
	// A tie hits both ways hand to hand, and misses at range.
	r := Result{attackerWins: lead > 0 || lead == 0 && !m.Shot, targetWins: lead <= 0}
	if r.attackerWins {
		r.Dealt = attacker.damage
	}
	if r.targetWins && m.Mutual {
		r.Taken = target.damage
	}
	return r
}

// Felt is a result less any damage beyond what fells its victim.
func (m Matchup) Felt(r Result) Result {
	r.Dealt, r.Taken = min(r.Dealt, m.Target.Health), min(r.Taken, m.Attacker.Health)
	return r
}

// CouldBetter reports whether some other face of one side's die would win, deal more or take less than a result.
func (m Matchup) CouldBetter(now Result, faces [2]int, die int) bool {
	margin := func(r Result) int {
		if r = m.Felt(r); die == 1 {
			return r.Taken - r.Dealt
		}
		return r.Dealt - r.Taken
	}
	for faces[die] = 1; faces[die] <= 20; faces[die]++ {
		if r := m.Resolve(faces[0], faces[1]); margin(r) > margin(now) || m.Mutual && r.Wins(die) && !now.Wins(die) {
			return true
		}
	}
	return false
}

// Score lists the terms of one side's score.
func (m Matchup) Score(die, face int) []stat.Part {
	side := m.Side(die)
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
func (m Matchup) Damage(die, face int) (terms []stat.Part) {
	damage(m.Side(die), m.Side(1-die), face, &terms)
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
func (m Matchup) throws(face int) int {
	upTo, below := 1, 1
	for range max(m.BestOf, 1) {
		upTo, below = upTo*face, below*(face-1)
	}
	return upTo - below
}

func (m Matchup) Odds() (attacker, target Prospects) {
	attacker = Prospects{Name: m.Attacker.Name, Roll: m.Attacker.Roll}
	target = Prospects{Name: m.Target.Name, Roll: m.Target.Roll}
	var replies [20]throw
	for i := range replies {
		replies[i] = m.Target.throwAt(&m.Attacker, i+1)
	}
	for face := 1; face <= 20; face++ {
		blow, ways := m.Attacker.throwAt(&m.Target, face), m.throws(face)
		for _, reply := range replies {
			r := m.compare(blow, reply)
			attacker.count(ways, r.attackerWins, r.Dealt, m.Target.Health)
			target.count(ways, r.targetWins, r.Taken, m.Attacker.Health)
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
func (m Matchup) Tell(faces [2]int, r Result) string {
	scores := fmt.Sprintf("%s scores %d and %s scores %d: ", m.Attacker.Name, m.Attacker.score(faces[0]), m.Target.Name, m.Target.score(faces[1]))
	if natural := m.Natural(faces); natural != "" {
		scores += natural + "; "
	}
	return scores + m.Verdict(r)
}

// Natural words a die that wins whatever the scores, if one has.
func (m Matchup) Natural(faces [2]int) string {
	for die, face := range faces {
		switch side := m.Side(die); {
		case !side.critical(face):
		case die == 0 || m.Mutual:
			return fmt.Sprintf("a natural %d, and a critical hit", face)
		default:
			return "a natural 20 saves " + side.Name
		}
	}
	return ""
}

func (m Matchup) Verdict(r Result) string {
	switch {
	case m.Mutual && r.attackerWins && r.targetWins:
		return fmt.Sprintf("a tie, and both strike, for %d and %d damage.", r.Dealt, r.Taken)
	case m.Mutual && r.targetWins:
		return fmt.Sprintf("%s wins and deals %d damage.", m.Target.Name, r.Taken)
	case m.Mutual:
		return fmt.Sprintf("%s wins and deals %d damage.", m.Attacker.Name, r.Dealt)
	case r.attackerWins:
		return fmt.Sprintf("a hit for %d damage.", r.Dealt)
	}
	return "a miss."
}
