package scenario

import (
	"cmp"
	"fmt"

	"rangerbook/core/scenario/internal/budget"
	"rangerbook/core/sheet"
)

const (
	// MaxText is the longest remark or journal note, in characters.
	MaxText = 10000
	// MaxLabel is the longest title, objective or reason, in characters.
	MaxLabel  = 200
	maxRecent = 40
)

// Journal gathers what one command adds to the campaign's journal.
type Journal struct {
	Lines    []sheet.Line
	Reports  []sheet.Report
	Missions []Ended
	// Defined is the id of the content that the command added or changed.
	Defined string

	headline string
	state    *State
	budget   *budget.Budget
}

// Tell writes a line to the journal and shows it beside the prompt.
func (j *Journal) Tell(kind sheet.LineKind, text string) {
	if !j.budget.Keep(text) {
		return
	}
	line, s := sheet.Line{Kind: kind, Text: text}, j.state
	j.Lines = append(j.Lines, line)
	if s.Game == nil && s.Mission == nil && len(s.Pending) == 0 && len(s.Recent) == 0 {
		return
	}
	s.Recent = append(s.Recent, line)
	if len(s.Recent) > maxRecent {
		// Halving now and then keeps a step's stored patch small.
		s.Recent = s.Recent[maxRecent/2:]
	}
}

// Tellf is Tell with a format.
func (j *Journal) Tellf(kind sheet.LineKind, format string, args ...any) {
	j.Tell(kind, fmt.Sprintf(format, args...))
}

// Announce heads something that the player has set going.
func (j *Journal) Announce(label string) { j.Tell(sheet.LineHeading, label) }

// Headline says in a few words what an answer has brought about, where its first
// line would not. It names the step for Undo, and is not written in the journal.
func (j *Journal) Headline(words string) { j.headline = cmp.Or(j.headline, words) }
