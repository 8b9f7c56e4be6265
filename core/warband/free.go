package warband

import (
	"rangerbook/core/free"
	"rangerbook/core/warband/catalog"
	"rangerbook/core/warband/roster"
)

// freeRolls is the game as free rolls see it.
type freeRolls struct {
	rosters *roster.Rosters
	catalog *catalog.Catalog
}

// Free implements campaign.Rules.
func (g *Game) Free() free.Game { return g.free }

func (freeRolls) Noun() string { return "model" }

func (g freeRolls) Members() (members []free.Member) {
	for _, band := range g.rosters.Bands() {
		for _, m := range band.All() {
			members = append(members, free.Member{ID: m.ID, Name: m.Called(), Band: band.Name, Conditions: &m.Statuses})
		}
	}
	return members
}

// Modifiable leaves out Health, which is changed by wounds and healing.
func (g freeRolls) Modifiable() (numbers []free.Number) {
	for _, stat := range g.catalog.Stats {
		if !stat.Hidden && stat.ID != g.catalog.Health {
			numbers = append(numbers, free.Number{ID: stat.ID, Name: stat.Name, LowerIsBetter: stat.LowerIsBetter})
		}
	}
	return numbers
}
