package scenario

import (
	"rangerbook/core/dice"
	"rangerbook/core/script"
)

// Host is what a game adds to the runner.
type Host interface {
	// Profile makes a nameless figure to spawn from.
	Profile(id string) (Figure, bool)
	Phases() []Phase
	Stat(f *Figure, id string) float64
	Holds(f *Figure, item string) bool
	// Chance weighs a step's subject against its test.
	Chance(ScriptStep) Chance
	// Task serves TaskAftermath, the hosted verbs that the game declares and its own kinds of frame.
	Task(kind string) (Task, bool)
	Extras
}

// Extras are the points at which a game may add rules of its own to the runner's.
type Extras interface {
	// Worn reports whether a figure's item has lost any of its uses.
	Worn(f *Figure, item string) bool
	// StandIn makes a figure of one of the players' own, for a roll between games. It may return nil.
	StandIn(id string) *Figure
	// StandIns makes one of each who would play.
	StandIns() []*Figure
	// Grants reports whether a figure has a tag by its gear or by the rules.
	Grants(f *Figure, tag string) bool
	// Healing is what a step's actor adds to the Health that it gives.
	Healing(ScriptStep) int
	// HurtByHand is told of a wound whose cause only the player knows.
	HurtByHand(f *Figure)
	// Moved is told of a figure that has changed its place.
	Moved(f *Figure)
	// Skipped is told of a step that has been resolved by hand, so that it can keep what would be lost.
	Skipped(ScriptStep)
	// Counter reads one that the game keeps itself, and is 0 for any other.
	Counter(name string) int
	// News is the game's own words for where a figure has just gone, if it has any.
	News(f *Figure) string
	// Group names the like figures that nothing tells this one from, if there can be any.
	Group(f *Figure) string
	// AtStake says what ending the game now would lose, if anything.
	AtStake() string
	// Bars gives a reason why a mission's own order does not lead to a scenario.
	Bars(m *script.Mission, p *Progress, def *script.Def) error
	// Entered is the room that the party is committed to or is playing, or nil.
	Entered() *script.Def
	// Unfinished keeps a mission going that has no scenario left to play.
	Unfinished(m *script.Mission, p *Progress) bool
}

// Unseen is the Host's counter of sides whose figures may be on the table without being in the game yet.
const Unseen = ":unseen"

// NoExtras is embedded in a Host that has none.
type NoExtras struct{}

func (NoExtras) Worn(*Figure, string) bool                          { return false }
func (NoExtras) StandIn(string) *Figure                             { return nil }
func (NoExtras) StandIns() []*Figure                                { return nil }
func (NoExtras) Grants(*Figure, string) bool                        { return false }
func (NoExtras) Healing(ScriptStep) int                             { return 0 }
func (NoExtras) HurtByHand(*Figure)                                 {}
func (NoExtras) Moved(*Figure)                                      {}
func (NoExtras) Skipped(ScriptStep)                                 {}
func (NoExtras) Counter(string) int                                 { return 0 }
func (NoExtras) News(*Figure) string                                { return "" }
func (NoExtras) Group(*Figure) string                               { return "" }
func (NoExtras) AtStake() string                                    { return "" }
func (NoExtras) Bars(*script.Mission, *Progress, *script.Def) error { return nil }
func (NoExtras) Entered() *script.Def                               { return nil }
func (NoExtras) Unfinished(*script.Mission, *Progress) bool         { return false }

// Phase is a part of the turn. The last one is where the runner acts.
type Phase struct {
	Name       string
	EnemiesAct bool
}

// Chance is a figure's odds at a test, or why it may not try.
type Chance struct {
	Odds    dice.Odds
	Test    string // as it would be rolled, if that is not as it is written
	Detail  string
	Blocked string
}
