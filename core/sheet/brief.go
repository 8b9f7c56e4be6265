package sheet

import (
	"rangerbook/core/geom"
)

// Brief is what players may know about a scenario before they play it.
type Brief struct {
	ID         string        `json:"id"`
	Title      string        `json:"title"`
	Mission    string        `json:"mission,omitempty"`
	Page       int           `json:"page,omitempty"`
	Book       string        `json:"book,omitempty"` // that Page is in, if not the one being played
	Briefing   string        `json:"briefing,omitempty"`
	Miniatures []string      `json:"miniatures,omitempty"`
	Terrain    []string      `json:"terrain,omitempty"`
	Setup      []string      `json:"setup,omitempty"`
	Diagram    *geom.Diagram `json:"diagram,omitempty"`
	Plan       *Plan         `json:"plan,omitempty"` // the map so far, in a mission that has one
	Rules      []Entry       `json:"rules,omitempty"`
	Turns      int           `json:"turns,omitempty"`      // 0 means no limit
	CardTurns  []int         `json:"card_turns,omitempty"` // turns that end with a card
	Cards      []string      `json:"cards,omitempty"`      // playing cards to pull
	Enemies    []Figure      `json:"enemies,omitempty"`
	Awards     []Fact        `json:"awards,omitempty"` // secret ones are left out
	Afterwards string        `json:"afterwards,omitempty"`
}
