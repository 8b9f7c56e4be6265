// Package rangers holds the rules of Rangers of Shadow Deep: the company, and
// what happens to it in play.
package rangers

import (
	"rangerbook/core/sheet"
	"rangerbook/core/stat"
)

// Session is a company bound to its content. Catalog includes the custom content.
type Session struct {
	Company *Company
	Catalog *Catalog
}

// Command is one change to a session. The label names the step for undo.
type Command interface {
	Verb() string
	Apply(*Session) (label string, err error)
}

// Commands lists a pointer to an empty value of every command.
func Commands() []Command { return companyCommands() }

// conditionParts is what a hero's statuses do to a stat or skill.
func (s *Session) conditionParts(*Hero, string) []stat.Part { return nil }

// conditions lists a hero's statuses for the sheet.
func (s *Session) conditions(*Hero) []sheet.Entry { return nil }

// betweenGames says why the company cannot be rearranged just now.
func (s *Session) betweenGames() error { return nil }

// record writes a line about the company in the journal.
func (s *Session) record(string) {}
