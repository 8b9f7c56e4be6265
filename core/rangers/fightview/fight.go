// Package fightview turns a fight or a shot into one view model, from its set-up to its result.
package fightview

import (
	"rangerbook/core/dice"
	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
)

// Stage is how far an attack has come.
type Stage int

// The stages of an attack.
const (
	Unrolled  Stage = iota // it waits for dice
	Reacting               // the dice have fallen, and a power could change the result
	Rerolling              // the hero throws his die again
	Settled
)

// Fight is a fight or a shot as it stands.
type Fight struct {
	Stage       Stage
	Title, Text string
	// Sides has the hero first, whoever attacks. With no hero the target is first, so that a trap keeps its side.
	Sides [2]Side
	// Frame is that of the prompt that this answers, or 0 if none waits for it.
	Frame int

	Setup
	Result
}

// Side is one figure's part in an attack. A trap has no ID and no Health.
type Side struct {
	ID, Name string
	// Mark is the colour and label that match an enemy to its miniature.
	Mark              string
	Health, MaxHealth int

	// Bonus is what it adds to its die, and Terms why.
	Bonus string
	Terms []string
	// Weapon is what it strikes with, and Damage any change that it makes to a hit. One that cannot strike has its Armour here.
	Weapon, Damage string
	// Wins leaves out the ties in which both strike. Does words it: "wins", "hits" or "dodges".
	// Percent is Wins, rounded so that the outcomes add up to 100.
	Wins    dice.Odds
	Percent int
	Does    string
	Chances []Chance
	// Plus is the player's free plus or minus, and Count the friends or the terrain that help it.
	Plus, Count *Count
	// Switch stands in place of a Count, for a shooter who may have moved.
	Switch *Choice

	// Face is its die once that has fallen, and Sum leads from it to the score and any damage.
	Face int
	Sum  []Term
	Won  bool
}

// Chance is the odds of one outcome.
type Chance struct {
	Label string
	Odds  dice.Odds
}

// Term is a line of a sum. A total adds up the lines since the last total, and that one, though damage stops at 0.
type Term struct {
	Label string
	Value int
	Total bool
}

// Setup is what can be chosen before the dice.
type Setup struct {
	// Barred is why the attack cannot be made as it is. The sides then have only their names and Health.
	Barred error
	// Caution is a rule against the attack that rests on a remembered combat, which only the player can confirm.
	Caution string
	// Tie is the chance of equal scores, and Ties says what they mean.
	Tie  dice.Odds
	Ties string
	// Shared marks a fight, where a tie is in neither side's Wins.
	Shared bool
	// Kinds are Fight and Shoot. A list with nothing to choose from is empty.
	Kinds, Arms, Covers, Powers []Choice
	// Dice has the hero's first, and Roll takes their faces in that order.
	Dice      []sheet.Die
	Roll      func(faces []int) sheet.Command
	RollForMe sheet.Action
	// Instead are other ways to answer, such as rolling all the like attacks that follow.
	Instead []sheet.Action
}

// Choice is one way to change an attack, with the attack that it would make.
type Choice struct {
	Label, Blocked string
	Chosen         bool
	Gives          play.Attack
	// Does, if set, is carried out at once, and the attack stays as it is.
	Does sheet.Command
}

// Count is a number in an attack that the player can change.
type Count struct {
	Label              string
	Value, Least, Most int
	Gives              func(n int) play.Attack
}

// Result is what the dice came to.
type Result struct {
	// Verdict is the result in a line, and Notes add any rule behind it and what became of the figures.
	Verdict string
	Notes   []string
	// Good and Bad say that an enemy was hurt, and a hero.
	Good, Bad bool
	// Reactions can still change it. The first lets it stand.
	Reactions []sheet.Action
	// Again is the same pair's next attack, if they can make one.
	Again *play.Attack
}

// RollAgain is Again with the app's dice.
func (r Result) RollAgain() sheet.Action {
	rolled := *r.Again
	rolled.Auto = true
	return sheet.Action{Label: "Again, roll for me", Command: rolled}
}
