package script

import (
	"fmt"
	"slices"
	"strings"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Card is an event card. Its ID names the playing card: "red-ace", "clubs-7".
type Card struct {
	ID    string   `toml:"id"`
	Title string   `toml:"title"`
	Text  string   `toml:"text"`
	Do    []Effect `toml:"do"`
	// Game puts a mission's card into the deck of its nth game only.
	Game int `toml:"game"`
	// If keeps the card out of the deck while it does not hold. A later card of the same ID then takes its place.
	If *Condition `toml:"if"`
	// NotInSetup sends the card back into the deck if it comes up before turn 1.
	NotInSetup bool `toml:"not_in_setup"`
}

// Action is a thing to try, which a player declares.
type Action struct {
	ID    string     `toml:"id"`
	Mark  string     `toml:"mark"`
	Label string     `toml:"label"`
	Text  string     `toml:"text"`
	If    *Condition `toml:"if"`
	Do    []Effect   `toml:"do"`
	// Uses is how often it can be done; once unless given. Repeat lifts the limit.
	Uses   int  `toml:"uses"`
	Repeat bool `toml:"repeat"`
	// By says who may try; unless given, any hero on the table who has hands.
	By *Filter `toml:"by"`
	// Party marks something that happens to nobody in particular.
	Party bool `toml:"party"`
	// Power is the spell or item whose later effect this is. Whoever used it is the actor.
	Power string `toml:"power"`
}

// Event is a moment at which triggers fire.
type Event string

// The events. Those about a figure make it the subject of the effects.
const (
	OnMissionStart Event = "mission-start"
	OnSetup        Event = "setup"
	OnTurnStart    Event = "turn-start"
	OnTurnEnd      Event = "turn-end"
	OnFigureIn     Event = "figure-in"
	OnContact      Event = "contact"
	OnAttacks      Event = "attacks"
	OnFightLost    Event = "fight-lost"
	OnFigureHurt   Event = "figure-hurt"
	OnFigureOut    Event = "figure-out"
	OnScenarioEnd  Event = "scenario-end"
	OnPaper        Event = "paper"   // replaces all of the above for a game played on paper
	OnWrapUp       Event = "wrap-up" // once it is known who survived; not on paper
	OnMissionEnd   Event = "mission-end"
)

// Events lists every event.
var Events = []Event{
	OnMissionStart, OnSetup, OnTurnStart, OnTurnEnd, OnFigureIn, OnContact,
	OnAttacks, OnFightLost, OnFigureHurt, OnFigureOut, OnScenarioEnd, OnPaper, OnWrapUp, OnMissionEnd,
}

// Trigger runs effects at an event. Among narrows the figure that it is about.
type Trigger struct {
	On    Event      `toml:"on"`
	Turns []int      `toml:"turns"`
	Among *Filter    `toml:"among"`
	If    *Condition `toml:"if"`
	Do    []Effect   `toml:"do"`
}

// Award is one line of a scenario's experience list.
type Award struct {
	ID    string `toml:"id" json:"id"`
	Label string `toml:"label" json:"label"`
	XP    int    `toml:"xp" json:"xp"`
	// Max is how often it can be earned; once unless given.
	Max    int  `toml:"max" json:"max,omitempty"`
	Secret bool `toml:"secret" json:"-"`
	// Paper gives the carry-overs when the award is ticked for a game on paper.
	Paper []Effect `toml:"paper" json:"-"`
}

// Name is the playing card: "Red Ace", "7 of Clubs".
func (c Card) Name() string {
	suit, rank, _ := strings.Cut(c.ID, "-")
	if slices.Contains([]string{"clubs", "diamonds", "hearts", "spades"}, suit) {
		return text.Title(rank) + " of " + text.Title(suit)
	}
	return text.Title(c.ID)
}

// The suits and ranks of playing cards, in the order of a sorted pack. A card's id is a suit, a hyphen and a rank.
var (
	Suits = []string{"red", "black", "clubs", "diamonds", "hearts", "spades"}
	Ranks = strings.Fields("ace 2 3 4 5 6 7 8 9 10 jack queen king")
)

// Compare orders cards by suit and then by rank.
func (c Card) Compare(other Card) int { return c.place() - other.place() }

// place counts a card that is no playing card after all that are.
func (c Card) place() int {
	suit, rank, _ := strings.Cut(c.ID, "-")
	if s, r := slices.Index(Suits, suit), slices.Index(Ranks, rank); s >= 0 && r >= 0 {
		return s*len(Ranks) + r
	}
	return len(Suits) * len(Ranks)
}

// Limit is how often the award can be earned.
func (a Award) Limit() int { return max(a.Max, 1) }

// Fact shows the award as a line of an experience list.
func (a Award) Fact() sheet.Fact {
	fact := sheet.Fact{Label: a.Label, Value: fmt.Sprintf("%+d", a.XP)}
	if a.Limit() > 1 {
		fact.Detail = "each"
	}
	return fact
}
