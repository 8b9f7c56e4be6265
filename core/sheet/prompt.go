package sheet

import (
	"errors"
	"slices"

	"rangerbook/core/dice"
	"rangerbook/core/slice"
)

// PromptKind says what sort of answer a Prompt takes.
type PromptKind string

// The kinds of prompt, with the part of the Answer that each reads.
const (
	Acknowledge PromptKind = "acknowledge" // nothing
	Choose      PromptKind = "choose"      // Choice, one of Options
	Pick        PromptKind = "pick"        // Picks, Min to Max of Options
	RollDice    PromptKind = "dice"        // Dice and any Extras; or Choice, one of Options, in place of the roll
	DrawCard    PromptKind = "card"        // Choice, one of Options
	Number      PromptKind = "number"      // Number, Min to Max
	Allocate    PromptKind = "allocate"    // Amounts, Min to Max in all, each within its option's Limit
)

// Prompt is a question for the player. It is derived from the top frame and never saved.
type Prompt struct {
	Frame   int        `json:"frame"`
	Kind    PromptKind `json:"kind"`
	Title   string     `json:"title"`
	Text    string     `json:"text,omitempty"`
	Options []Option   `json:"options,omitempty"`
	Min     int        `json:"min,omitempty"`
	Max     int        `json:"max,omitempty"`
	Dice    []Die      `json:"dice,omitempty"`
	// Extras are declared before a roll: any of them, or none.
	Extras []Option `json:"extras,omitempty"`
	// Rows show a public table, or the odds, beside the roll.
	Rows []Fact `json:"rows,omitempty"`
	// Stakes say what players know to hang on a roll, and how often it can be tried.
	Stakes []Fact `json:"stakes,omitempty"`
	// Random marks a Pick that chance decides, so the app may make it.
	Random bool `json:"random,omitempty"`
	// Plus marks a roll to which Answer.Number adds, up to MaxPlus either way.
	Plus bool `json:"plus,omitempty"`
	// Optional marks an offer that holds nothing up, and lapses once play goes on.
	Optional bool `json:"optional,omitempty"`
	// More counts the rolls like this one that follow; Answer.Rest makes them all.
	More int `json:"more,omitempty"`

	// Refuse, if set, gives the reason why these faces must be rolled again.
	Refuse func(faces []int) string `json:"-"`
	// RowsWith, if set, gives the Rows as they stand with some Extras ticked and the player's own plus.
	RowsWith func(extras []string, plus int) []Fact `json:"-"`
}

// MaxPlus bounds what a player adds to a roll, or takes from it.
const MaxPlus = 20

// Option is one thing to choose. Blocked, if set, is why it cannot be.
type Option struct {
	ID      string     `json:"id"`
	Label   string     `json:"label"`
	Detail  string     `json:"detail,omitempty"`
	Blocked string     `json:"blocked,omitempty"`
	Odds    *dice.Odds `json:"odds,omitempty"`
	Limit   int        `json:"limit,omitempty"`
}

// Refusal is what choosing it meets, if it is blocked.
func (o Option) Refusal() error {
	if o.Blocked == "" {
		return nil
	}
	return errors.New(o.Label + ": " + o.Blocked)
}

// Die is one die to roll.
type Die struct {
	Label string `json:"label,omitempty"`
	Sides int    `json:"sides"`
}

// DiceOf lists the dice of a spec.
func DiceOf(spec dice.Spec) []Die {
	return slices.Repeat([]Die{{Sides: spec.Sides}}, spec.Count)
}

// CanAuto reports whether the app can roll, draw or pick for the player.
func (p *Prompt) CanAuto() bool { return p.Kind == RollDice || p.Kind == DrawCard || p.Random }

// Open lists the options that are not blocked.
func (p *Prompt) Open() []Option {
	return Unblocked(p.Options)
}

// Thing is an action that can be tried now, with who could try it, best first.
type Thing struct {
	ID         string   `json:"id"`
	Mark       string   `json:"mark,omitempty"`
	Label      string   `json:"label"`
	Text       string   `json:"text,omitempty"`
	Test       string   `json:"test,omitempty"`
	Stakes     string   `json:"stakes,omitempty"` // what hangs on the test, and how often it can be tried
	Left       int      `json:"left,omitempty"`   // 0 means no limit
	Uses       int      `json:"-"`                // how many there were at first
	Party      bool     `json:"party,omitempty"`
	Candidates []Option `json:"candidates,omitempty"`
	// Tries, on a Table, has an attempt by each candidate, or the party's one.
	Tries func() []Action `json:"-"`
}

// EndNow is the answer that confirms the end of a game.
const EndNow = "end"

// InLines writes facts one to a line: "Miss: 2 damage."
func InLines(facts []Fact) string {
	return join(facts, "\n", func(fact Fact) string { return fact.Label + ": " + fact.Value })
}

// OpenAmong reports whether an id is that of an option that can be taken.
func OpenAmong(options []Option) func(id string) bool {
	return func(id string) bool {
		return slices.ContainsFunc(options, func(o Option) bool { return o.ID == id && o.Blocked == "" })
	}
}

// Unblocked lists the options that can be chosen.
func Unblocked(options []Option) []Option {
	return slice.Filter(options, func(o Option) bool { return o.Blocked == "" })
}

// IDs lists those of some options.
func IDs(options []Option) []string {
	return slice.Map(options, func(o Option) string { return o.ID })
}
