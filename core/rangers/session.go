// Package rangers holds the rules of Rangers of Shadow Deep: the company, and
// what happens to it in play.
package rangers

import (
	"slices"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Session is a company bound to its content. Catalog includes the custom content.
type Session struct {
	Company *Company
	Catalog *Catalog
	Powers  []Power
	Run     *scenario.Runner

	tasks map[string]scenario.Task
}

// NewSession binds a company to its content and makes it the runner's host.
func NewSession(company *Company, catalog *Catalog, powers []Power, run *scenario.Runner) *Session {
	s := &Session{Company: company, Catalog: catalog.With(company.Custom).under(company.Rules), Powers: powers, Run: run}
	run.Host = host{s}
	return s
}

// Command is one change to a session. The label names the step for undo.
type Command interface {
	Verb() string
	Apply(*Session) (label string, err error)
}

// Commands lists a pointer to an empty value of every command.
func Commands() []Command { return slices.Concat(companyCommands(), playCommands()) }

// game is the game on the table, or nil.
func (s *Session) game() *scenario.Game {
	if s.Run == nil {
		return nil
	}
	return s.Run.Game
}

// betweenGames says why the company cannot be rearranged just now.
func (s *Session) betweenGames() error {
	if s.game() != nil {
		return refuse("Finish %s first.", s.Run.Def().Title)
	}
	return nil
}

// record writes a line about the company in the journal.
func (s *Session) record(text string) {
	if s.Run != nil {
		s.Run.Tell(sheet.LinePlain, text)
	}
}
