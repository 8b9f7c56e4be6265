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
	// Chance weighs a figure against a test.
	Chance(f *Figure, test *script.Test) Chance
	// Task serves TaskAftermath, the hosted verbs that the game declares and its own kinds of frame.
	Task(kind string) (Task, bool)
}

// WearKeeper is a Host whose items have uses to spend.
type WearKeeper interface {
	Worn(f *Figure, item string) bool
}

// Tidier is a Host with steps that would lose something if they were simply skipped.
type Tidier interface {
	// Skipped is told of a step that has been resolved by hand.
	Skipped(Step)
}

// Phase is a part of the turn. The last one is where the runner acts.
type Phase struct {
	Name       string
	Text       string
	EnemiesAct bool
}

// Chance is a figure's odds at a test, or why it may not try.
type Chance struct {
	Odds    dice.Odds
	Detail  string
	Blocked string
}
