package ruleset

import (
	"fmt"

	"rangerbook/core/sheet"
	"rangerbook/core/text"
)

// Survival is what becomes of a hero who was downed.
type Survival struct {
	Page int `toml:"page"`
	// RangerBonus is what a ranger may add after seeing his die.
	RangerBonus int `toml:"ranger_bonus"`
	// UnharmedHeal restores all Health on Unharmed, even where a mission limits healing.
	UnharmedHeal bool `toml:"unharmed_heal"`
	// Rows run from the lowest roll up. Each holds until the next begins.
	Rows []SurvivalRow `toml:"rows"`
}

// SurvivalRow is one line of the survival table.
type SurvivalRow struct {
	From   int    `toml:"from"`
	Result Result `toml:"result"`
	Name   string `toml:"name"`
	Text   string `toml:"text"`
}

// Result is what a line of the survival table does.
type Result string

// The results.
const (
	Death      Result = "death"
	Injury     Result = "injury"
	BadWound   Result = "bad-wound"
	LosesFinds Result = "loses-finds"
	Unharmed   Result = "unharmed"
)

// At is the line for a total. The first and last take whatever lies beyond them.
func (s Survival) At(total int) SurvivalRow {
	found := s.Rows[0]
	for _, row := range s.Rows {
		if total >= row.From {
			found = row
		}
	}
	return found
}

// Facts is the table for display.
func (s Survival) Facts() []sheet.Fact {
	facts := make([]sheet.Fact, len(s.Rows))
	for i, row := range s.Rows {
		facts[i] = sheet.Fact{Label: fmt.Sprintf("%d+", row.From), Value: row.Name, Detail: row.Text}
		if i+1 < len(s.Rows) {
			facts[i].Label = text.Span(row.From, s.Rows[i+1].From-1)
		}
	}
	return facts
}
