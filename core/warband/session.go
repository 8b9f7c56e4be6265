// Package warband runs campaigns of other skirmish games: sides, rosters, points and stages.
package warband

import (
	"errors"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// State is a campaign's sides and standing.
type State struct{}

// Section is what one pack file may hold beside its scenario content.
type Section struct{}

// Catalog is one game's profiles and rules.
type Catalog struct{}

// NewCatalog gathers a game's files.
func NewCatalog(...Section) (*Catalog, error) { return &Catalog{}, nil }

// Session is a campaign bound to its content.
type Session struct {
	State   *State
	Catalog *Catalog
	Run     *scenario.Runner
}

// NewSession binds a campaign to its content and makes it the runner's host.
func NewSession(state *State, catalog *Catalog, run *scenario.Runner) *Session {
	return &Session{State: state, Catalog: catalog, Run: run}
}

// Command is one change to a session. The label names the step for undo.
type Command interface {
	Verb() string
	Apply(*Session) (label string, err error)
}

// Commands lists a pointer to an empty value of every command.
func Commands() []Command { return nil }

// Bands lists each side's roster.
func (s *Session) Bands() []sheet.Band { return nil }

// NextBrief is the scenario on the table, or else the next to be played.
func (s *Session) NextBrief() (sheet.Brief, error) { return sheet.Brief{}, errors.New("no scenario is next") }

// Articles lists the game's reference entries.
func (s *Session) Articles() []sheet.Article { return nil }
