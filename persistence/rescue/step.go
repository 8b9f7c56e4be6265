package rescue

import (
	"bytes"
	"iter"
	"slices"
	"time"

	"rangerbook/core/ledger"
	"rangerbook/core/sheet"
	"rangerbook/persistence/stored"
)

// lostLabel names in the history a step of which nothing could be read.
const lostLabel = "A step that was lost"

// padding keeps the place of a lost journal line, since edits count places. It reads as a deleted note.
var padding = sheet.Line{Kind: sheet.LineNote}

// step is a place in the tree of a campaign's history, and whatever is known of
// what was done there. The root is step 0.
type step struct {
	ledger.Step // without its lines
	number      int
	branch      int
	parent      *step
	children    []*step

	lines []ledger.Entry
	end   int  // the journal's length after it, if that is known
	doubt bool // some of its story may be missing
}

// grow adds a step of which nothing is known yet.
func (s *step) grow(branch int) *step {
	child := &step{number: s.number + 1, branch: branch, doubt: true}
	s.adopt(child)
	return child
}

func (s *step) adopt(child *step) { child.parent, s.children = s, append(s.children, child) }

// read takes a step's row, unless another came first.
func (s *step) read(row stored.StepRow) {
	if s.labelled() {
		return
	}
	s.Forward, s.Backward = stored.Inflate(row.Patches)
	if s.end = row.Lines; row.Label != lostLabel {
		s.Label, s.At = row.Label, row.At
	}
	if row.Story != nil {
		s.doubt = false
		s.tell(*row.Story)
		for _, line := range row.Story.Lines {
			s.lines = append(s.lines, ledger.Entry{Line: line})
		}
	}
}

// tell takes the parts of a story that the step lacks, but for its lines.
func (s *step) tell(story ledger.Story) {
	s.Reports, s.Missions, s.Edits = longer(s.Reports, story.Reports), longer(s.Missions, story.Missions), longer(s.Edits, story.Edits)
}

func longer[T any](a, b []T) []T {
	if len(b) > len(a) {
		return b
	}
	return a
}

func (s *step) labelled() bool { return s.Label != "" }

// passable reports that undo and redo can get past it.
func (s *step) passable() bool { return s.Forward != nil }

// mark is the same for two copies of a step, and all but never for two steps.
type mark struct {
	number int
	at     time.Time
	label  string
}

func (s *step) mark() mark { return mark{s.number, s.At, s.Label} }

// agrees reports that nothing known of two steps shows them to be different.
func (s *step) agrees(other *step) bool {
	if s.labelled() && other.labelled() && s.mark() != other.mark() || s.passable() && other.passable() && !bytes.Equal(s.Forward, other.Forward) {
		return false
	}
	fewer, more := s.lines, other.lines
	if len(fewer) > len(more) {
		fewer, more = more, fewer
	}
	return !slices.ContainsFunc(fewer, func(line ledger.Entry) bool {
		at := slices.IndexFunc(more, func(e ledger.Entry) bool { return e.Line == line.Line })
		if at >= 0 {
			more = more[at+1:]
		}
		return at < 0
	})
}

// fillFrom takes what it lacks from another copy of itself.
func (s *step) fillFrom(twin *step) {
	if !s.passable() && twin.labelled() {
		s.Label, s.At, s.Forward, s.Backward = twin.Label, twin.At, twin.Forward, twin.Backward
	}
	s.tell(twin.Story)
	s.lines, s.end, s.doubt = longer(s.lines, twin.lines), max(s.end, twin.end), s.doubt && twin.doubt
}

// all visits the step and those that follow from it, each before its children.
func (s *step) all() iter.Seq[*step] {
	return func(yield func(*step) bool) {
		for queue := []*step{s}; len(queue) > 0 && yield(queue[0]); {
			queue = append(queue[1:], queue[0].children...)
		}
	}
}

// line is the step and those that carry on its branch.
func (s *step) line() (line []*step) {
	for {
		line = append(line, s)
		next := slices.IndexFunc(s.children, func(child *step) bool { return child.branch == s.branch })
		if next < 0 {
			return line
		}
		s = s.children[next]
	}
}

// makePresent puts the step, and those that lead to it, on the line that is being played.
func (s *step) makePresent() {
	for ; s.parent != nil; s = s.parent {
		others := slices.DeleteFunc(s.parent.children, func(child *step) bool { return child == s })
		s.branch, s.parent.children = ledger.Present, append([]*step{s}, others...)
	}
}
