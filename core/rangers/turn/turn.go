// Package turn is the order of play in a game of Rangers: who may join the
// ranger's phase, what each creature does, and what may follow a fight. None of
// it is ever demanded of the player.
package turn

import (
	"rangerbook/core/rangers/catalog"
	"rangerbook/core/rangers/company"
	"rangerbook/core/rangers/play"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Phases are the parts of a turn.
var Phases = []scenario.Phase{{Name: "Ranger"}, {Name: "Creature", EnemiesAct: true}, {Name: "Companion"}, {Name: "Event"}}

// The places of the first three among the Phases.
const (
	rangerPhase = iota
	creaturePhase
	companionPhase
)

// Turn is the rules of the turn, bound to the game in hand.
type Turn struct {
	run     *scenario.Runner
	catalog *catalog.Catalog
	roster  *company.Roster
	attacks *play.Attacks
}

// New binds the rules of the turn.
func New(run *scenario.Runner, cat *catalog.Catalog, roster *company.Roster, attacks *play.Attacks) *Turn {
	return &Turn{run, cat, roster, attacks}
}

// Commands lists an empty value of each command.
var Commands = []sheet.Command{&RollCombats{}, &PushBack{}, &AllowAbility{}}

// Tasks serve the turn's pending steps, by kind.
func (t *Turn) Tasks() map[string]scenario.Task {
	return map[string]scenario.Task{taskRollCombats: {Ask: t.askTarget, Do: t.rollNext}}
}

// Show adds to a table what the turn has to say.
func (t *Turn) Show(table *sheet.Table) {
	if t.run.Game.Playing() == nil && t.run.Game.Turn > 0 {
		table.Advice, table.Walk, table.Won = t.advice(), t.walk(), t.won()
	}
}
