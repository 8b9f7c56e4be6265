package rangers

import "rangerbook/core/sheet"

// Career is the company's record of play.
type Career struct {
	Games int `json:"games,omitempty"`
	// Missions lists those that have ended, once for each time.
	Missions []string `json:"missions,omitempty"`
	// Last is the report of the latest game, for the camp to show.
	Last *sheet.Report `json:"last,omitempty"`
	// Spent lists, by hero, what has been used in the game on the table.
	Spent map[string][]string `json:"spent,omitempty"`
}
