package patrol

import (
	"strings"

	"rangerbook/core/pack"
	"rangerbook/core/script"
)

// Threat is the XP of the enemies that a scenario can be expected to bring.
func Threat(game *pack.Game, def *script.Def) (threat float64) {
	for _, a := range arrivalsIn(game.Library, def) {
		p, _ := game.Rangers.Creatures.Get(a.Creature)
		worth := max(p.XP, leastThreat) * max(a.Count, 1) * a.likelihood
		if hardened := len(a.Do) > 0; (hardened || p.Is(script.Named)) && strings.HasPrefix(def.ID, PackID) {
			worth *= 2
		}
		threat += float64(worth) / certain
	}
	return threat
}

func (g *Generator) Budget() Budget { return g.writing.Budget }

// Choices names the foe of a request, and the place, goal and twist of each scenario.
func (g *Generator) Choices(r Request) (foe string, legs [][3]string) {
	plan, _ := g.plan(r)
	for _, l := range plan {
		legs = append(legs, [3]string{l.place.ID, l.goal.ID, l.twist.ID})
	}
	return plan[0].words["foe"], legs
}
