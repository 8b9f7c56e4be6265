package command

import "rangerbook/core/sheet"

// DealMarkers hides a side's models behind its markers at random. Without a Count it has as many as before.
type DealMarkers struct {
	Side  string `json:"side"`
	Count int    `json:"count,omitempty"`
}

func (DealMarkers) Verb() string { return "deal-markers" }

// SwapMarkers trades whatever two of a side's markers stand for.
type SwapMarkers struct {
	Side   string `json:"side"`
	Marker int    `json:"marker"`
	With   int    `json:"with"`
}

func (SwapMarkers) Verb() string { return "swap-markers" }

// DeclareMarker says whether a marker is real. A dummy is removed, and a real one stays a marker.
type DeclareMarker struct {
	Side   string `json:"side"`
	Marker int    `json:"marker"`
}

func (DeclareMarker) Verb() string { return "declare-marker" }

// RevealMarker puts a marker's model on the table, or with To counts it as lost. A dummy is removed.
type RevealMarker struct {
	Side   string      `json:"side"`
	Marker int         `json:"marker"`
	To     sheet.Place `json:"to,omitempty"`
}

func (RevealMarker) Verb() string { return "reveal-marker" }

// ExitMarker takes a marker off the table without saying what it was.
type ExitMarker struct {
	Side   string `json:"side"`
	Marker int    `json:"marker"`
}

func (ExitMarker) Verb() string { return "exit-marker" }

// TakeOut puts a figure out of action, and gives the credit to By, or to nobody, without asking.
type TakeOut struct {
	Figure string `json:"figure"`
	By     string `json:"by,omitempty"`
}

func (TakeOut) Verb() string { return "take-out" }

// EndTurnAndRoll ends the turn, and has the app roll every die until the next is under way.
type EndTurnAndRoll struct{}

func (EndTurnAndRoll) Verb() string { return "end-turn-and-roll" }

// SetModifier sets or clears one of a figure's standing modifiers in the turn's grid. They count from 1.
type SetModifier struct {
	Figure   string `json:"figure"`
	Modifier int    `json:"modifier"`
	Off      bool   `json:"off,omitempty"`
}

func (SetModifier) Verb() string { return "set-modifier" }

// GiveOutcome activates a figure, with the outcome of its test in the turn's grid. They count from 1.
type GiveOutcome struct {
	Figure  string `json:"figure"`
	Outcome int    `json:"outcome"`
}

func (GiveOutcome) Verb() string { return "give-outcome" }

// RollScatter has the app roll where everything starts.
type RollScatter struct{}

func (RollScatter) Verb() string { return "roll-scatter" }
