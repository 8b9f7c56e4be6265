// Package warband runs campaigns of other skirmish games: sides, rosters, points and stages.
// It knows none of their base rules: players enter figures and test results.
package warband

import (
	"errors"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// Session is a campaign bound to its content.
type Session struct {
	State   *State
	Catalog *Catalog
	Run     *scenario.Runner
}

// NewSession binds a campaign to its content and makes it the runner's host.
func NewSession(state *State, catalog *Catalog, run *scenario.Runner) *Session {
	s := &Session{State: state, Catalog: catalog, Run: run}
	run.Host = host{s}
	return s
}

// Command is one change to a session. The label names the step for undo.
type Command interface {
	Verb() string
	Apply(*Session) (label string, err error)
}

// Commands lists an empty command of each kind.
func Commands() []Command {
	return []Command{
		ChooseCampaign{},
		Conclude{},
		FoundBand{},
		EditBand{},
		Disband{},
		SpendVP{},
		Enlist{},
		EnterModel{},
		EditModel{},
		Discharge{},
		Transfer{},
		Evacuate{},
		AddProfile{},
		Advance{},
		MarkModel{},
		PassItem{},
		SpendItem{},
		BeginBattle{},
		SizeUp{},
		GiveOrders{},
		Reveal{},
		Retreat{},
	}
}

// Between says why rosters cannot change just now.
func (s *Session) Between() error {
	switch {
	case s.Campaign() == nil:
		return errors.New("choose a campaign first")
	case s.State.Battle != nil:
		return errors.New("rosters are fixed until the game in hand is finished")
	}
	return s.Run.Idle()
}

// record writes a change of roster in the journal, and hands back its label.
// Such a change can win a campaign.
func (s *Session) record(label string) (string, error) {
	s.Run.Journal.Tell(sheet.LinePlain, label+".")
	s.checkGoals()
	return label, nil
}
