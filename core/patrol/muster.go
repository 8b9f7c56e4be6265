package patrol

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/rangers/catalog"
	"rangerbook/core/slice"
	"rangerbook/core/text"
)

// The writing spawns a "group", whose count is its share of the budget, or the
// "leader". A letter may follow, for the mark on the diagram at which it starts.
const leaderSlot = "leader"

// firstPost always has the foe's own rank and file, so that the story is true.
const firstPost = "A"

const (
	// A group is kept within an ordinary collection, which has fewer of the creatures that are worth bigThreat.
	biggestGroup, biggestBigGroup, bigThreat = 5, 3, 5
	// A group with a smaller share than mixedShare is always of the foe's own rank and file.
	mixedShare = 3
	// A leader's creature is worth one part in leaderPart of the budget at most, and counts leaderCost times.
	leaderPart, leaderCost = 8, 2
	// leastThreat is what any creature counts for, however little XP it pays.
	leastThreat = 2
)

// Creature is one that patrols can call for.
type Creature struct {
	ID, Name string
	threat   int
	plural   string
	profile  *catalog.Profile
}

func (c Creature) counted(n int) string { return text.CountOf(n, strings.ToLower(c.Name), c.plural) }

func (c Creature) withArticle() string { return text.WithArticle(strings.ToLower(c.Name)) }

func (c Creature) most() int {
	if c.threat >= bigThreat {
		return biggestBigGroup
	}
	return biggestGroup
}

func byThreat(a, b Creature) int { return cmp.Compare(a.threat, b.threat) }

// force is a foe, cut down to the creatures that the player has.
type force struct {
	foe
	rank, support []Creature
	leader        Creature
}

// muster fields the first of the seed's foes that the player has miniatures for.
func (g *Generator) muster(l luck, without []string, budget int) (force, error) {
	owned := func(ids []string) (creatures []Creature) {
		for _, id := range ids {
			if !slices.Contains(without, id) {
				creatures = append(creatures, g.bestiary[id])
			}
		}
		return creatures
	}
	for _, kind := range shuffled(l, g.writing.Foes) {
		f := force{foe: kind, rank: owned(kind.Rank), support: owned(kind.Support)}
		if len(f.rank) == 0 {
			continue
		}
		f.leader = slices.MinFunc(f.rank, byThreat)
		for i, leader := range owned(kind.Leaders) {
			if leader.threat*leaderPart <= budget || i == 0 && leader.threat <= 2*f.leader.threat {
				f.leader = leader
			}
		}
		return f, nil
	}
	return force{}, text.Refuse("No foe can be made of those creatures. Keep one of: %s.", text.List(g.mainstays(), "or"))
}

// group is so many of one creature.
type group struct {
	Creature
	arrival
	mark             string
	leader, hardened bool
}

func (g group) worth() int {
	if g.hardened {
		return 2 * g.Count * g.threat
	}
	return g.Count * g.threat
}

// spend fills each arrival with creatures. What one is rounded by is made up by the rest.
func (f force) spend(l luck, arrivals []arrival, budget int) []group {
	groups := make([]group, len(arrivals))
	left, shares := budget*certain, 0
	for i, a := range arrivals {
		slot, mark, _ := strings.Cut(a.Creature, " ")
		if groups[i] = (group{Creature: f.leader, arrival: a, mark: mark, leader: slot == leaderSlot}); groups[i].leader {
			left -= leaderCost * f.leader.threat * a.likelihood
		}
		shares += a.Count * a.likelihood
	}
	for i := range groups {
		g := &groups[i]
		if share := g.Count; !g.leader {
			f.fill(l.about(text.Spelled(i)), g, max(rounded(left*share, shares), 1), g.mark != firstPost && share >= mixedShare)
			left, shares = left-g.worth()*g.likelihood, shares-share*g.likelihood
		}
		g.Spawn.Creature = g.ID
	}
	return groups
}

// fill prefers a creature of which the allowance buys at least one, and not too many.
func (f force) fill(l luck, g *group, allowance int, mixed bool) {
	pool := shuffled(l, f.rank)
	if support := shuffled(l, f.support); mixed && l.about("support").dice().Roll(5) <= 2 {
		pool = append(support, pool...)
	} else if mixed {
		pool = append(pool, support...)
	}
	affordable := slice.Filter(pool, func(c Creature) bool { return c.threat <= allowance+allowance/3 })
	switch few := slice.Filter(affordable, func(c Creature) bool { return rounded(allowance, c.threat) <= c.most() }); {
	case len(few) > 0:
		g.Creature = few[0]
	case len(affordable) > 0:
		g.Creature, g.hardened = affordable[0], true
		allowance /= 2
	case g.mark == firstPost:
		g.Creature = slices.MinFunc(pool, byThreat)
	default:
		g.Creature = slices.MinFunc(append(pool, f.support...), byThreat)
	}
	g.Count = max(rounded(allowance, g.threat), 1)
}

func (g group) String() string {
	if g.hardened {
		return strings.Replace(g.counted(g.Count), " ", " hardened ", 1)
	}
	return g.counted(max(g.Count, 1))
}

// need is how many miniatures of a creature are wanted at once, and whether more may come.
type need struct {
	Creature
	atOnce int
	more   bool
}

func (n need) String() string {
	if n.more {
		return fmt.Sprint(n.atOnce, " or more ", n.plural)
	}
	return n.counted(n.atOnce)
}

func needsOf(groups []group) (needs []need) {
	for _, first := range groups {
		if slices.ContainsFunc(needs, func(n need) bool { return n.ID == first.ID }) {
			continue
		}
		opening, biggest, all := 0, 0, 0
		for _, g := range slice.Filter(groups, func(g group) bool { return g.ID == first.ID }) {
			count := max(g.Count, 1)
			if g.mark != "" {
				opening += count
			}
			biggest, all = max(biggest, count), all+count*((g.likelihood+certain-1)/certain)
		}
		needs = append(needs, need{first.Creature, max(opening, biggest), all > max(opening, biggest)})
	}
	return needs
}

// joinNeeds is enough for any one of some scenarios.
func joinNeeds(all, more []need) []need {
	for _, n := range more {
		if i := slices.IndexFunc(all, func(other need) bool { return other.ID == n.ID }); i >= 0 {
			all[i].atOnce, all[i].more = max(all[i].atOnce, n.atOnce), all[i].more || n.more
		} else {
			all = append(all, n)
		}
	}
	return all
}
