package campaign

import (
	"fmt"
	"sync"

	"rangerbook/core/free"
	"rangerbook/core/pack"
	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

// Campaign is a state bound to its content. Callers only read it: Apply makes a new one.
type Campaign struct {
	State State
	Game  *pack.Game

	runner     *scenario.Runner
	rules      Rules
	free       *free.Rolls
	table      func() *sheet.Table // built when first asked for
	rewrite    *EditNote
	annotation *AnnotatePast
	notice     string
	shown      sheet.Photo
}

// Result is what one command did, for the history and the journal.
type Result struct {
	Label    string
	Lines    []sheet.Line
	Reports  []sheet.Report
	Missions []PastMission
	// Rewrite is a change to a note, which the ledger must find in the journal.
	Rewrite *EditNote
	// Annotation is a change to a past mission, which the ledger must find likewise.
	Annotation *AnnotatePast
	// Notice is one of the Lines that the player must not miss.
	Notice string
	// Defined is the id of the content that the command added or changed.
	Defined string
	// Photo is one that the command put on show, which the ledger must have.
	Photo sheet.Photo
}

// Bind joins a state to its content, which must include the state's Packs.
func Bind(state State, content *pack.Content) (*Campaign, error) {
	game, err := content.Game(state.Game)
	if err != nil {
		return nil, err
	}
	return bind(state, game), nil
}

func bind(state State, game *pack.Game) *Campaign {
	c := &Campaign{State: state, Game: game}
	c.runner = scenario.NewRunner(&c.State.Play, game.Library)
	c.rules = familyOf(state.Game).bind(state, game, c.runner)
	c.free = free.New(&c.State.Free, c.runner, c.rules.Free())
	c.table = sync.OnceValue(c.rules.Tabletop)
	return c
}

// Runner is the game on the table and the pending prompt.
func (c *Campaign) Runner() *scenario.Runner { return c.runner }

// Apply carries out a command on a copy, and returns the copy.
func (c *Campaign) Apply(command Command) (*Campaign, Result, error) {
	saved, err := Encode(c.State)
	if err != nil {
		return nil, Result{}, err
	}
	return c.ApplySaved(saved, NoPast{}, Occasion{}, command)
}

// ApplySaved is Apply for a campaign on a shelf: the copy is read from its saved
// state, its past is at hand, and its heroes must be told from those of every other.
func (c *Campaign) ApplySaved(saved []byte, past Past, at Occasion, command Command) (*Campaign, Result, error) {
	if _, own := command.(ownCommand); own { // a note, a photo or a pack adds no hero
		at = Occasion{}
	}
	next, err := c.copyFrom(saved, at)
	if err != nil {
		return nil, Result{}, err
	}
	label, err := next.dispatch(past, command)
	if err == nil {
		err = next.runner.Settle()
	}
	if err != nil {
		return nil, Result{}, err
	}
	if next.Travels() {
		next.Rangers().Visits.MarkNewcomers(c.State.Rangers, at)
	}
	told := next.runner.Journal
	done := Result{Label: label, Lines: told.Lines, Reports: told.Reports, Rewrite: next.rewrite, Annotation: next.annotation, Notice: next.notice, Defined: told.Defined}
	done.Photo = next.shown
	for _, ended := range told.Missions {
		done.Missions = append(done.Missions, PastMission{Ended: ended})
	}
	// Bound afresh, so that content which the command added is in the catalog.
	return bind(next.State, c.Game), done, nil
}

func (c *Campaign) dispatch(past Past, command Command) (string, error) {
	if correction := correctionOf(command); correction != nil {
		return c.correctFate(past, correction)
	}
	if c.Travels() {
		c.Rangers().Visits.Recall(past.Reports)
	}
	switch command := command.(type) {
	case ownCommand:
		return command.apply(c)
	case free.Command:
		return command.Apply(c.free)
	case table.Command:
		return command.Apply(c.runner)
	}
	if !c.View().Takes(command) {
		return "", fmt.Errorf("%s has no command %q", c.Game.Title, command.Verb())
	}
	return c.rules.Apply(command)
}
