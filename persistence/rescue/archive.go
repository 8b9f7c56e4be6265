package rescue

import (
	"cmp"
	"slices"

	"rangerbook/core/ledger"
)

// archiver writes a tree out as a present line and branches, and counts what it lacks.
type archiver struct {
	archive ledger.Archive
	loss    Loss
	used    map[int]bool // branches' ids
	highest int
}

func archive(root *step) (ledger.Archive, Loss) {
	a := archiver{used: map[int]bool{ledger.Present: true}}
	for s := range root.all() {
		a.highest = max(a.highest, s.branch)
	}
	steps := a.line(root, ledger.Present, 0)
	a.archive.Story, a.archive.Steps = steps[0].Story, steps[1:]
	slices.SortFunc(a.archive.SetAside, func(a, b ledger.ArchivedBranch) int { return cmp.Compare(a.ID, b.ID) })
	return a.archive, a.loss
}

// line gives the steps of a line that begins at a place in the journal, and archives the branches from it.
func (a *archiver) line(first *step, id, journal int) []ledger.Step {
	line := first.line()
	steps := make([]ledger.Step, len(line))
	for i, s := range line {
		steps[i] = a.step(s, journal)
		journal += len(steps[i].Lines)
		for _, child := range s.children {
			if i+1 == len(line) || child != line[i+1] {
				a.branch(child, id, journal)
			}
		}
	}
	return steps
}

func (a *archiver) branch(first *step, parent, journal int) {
	id := first.branch
	if a.used[id] {
		a.highest++
		id = a.highest
	}
	a.used[id] = true
	steps, fork := a.line(first, id, journal), first.number-1
	branch := ledger.Branch{ID: id, Parent: parent, Fork: fork, Last: fork + len(steps)}
	a.archive.SetAside = append(a.archive.SetAside, ledger.ArchivedBranch{Branch: branch, Steps: steps})
}

func (a *archiver) step(s *step, journal int) ledger.Step {
	whole := s.Step
	padTo := func(index int) {
		for journal+len(whole.Lines) < min(index, longestHistory) {
			whole.Lines = append(whole.Lines, padding)
			a.loss.Lines++
		}
	}
	for _, line := range s.lines {
		padTo(line.Index)
		whole.Lines = append(whole.Lines, line.Line)
	}
	padTo(s.end)
	a.loss.Doubt = a.loss.Doubt || s.doubt
	if s.parent != nil && !s.passable() {
		a.loss.Steps++
		if !s.labelled() {
			s.At = s.parent.At
			whole.Label, whole.At = lostLabel, s.At
		}
	}
	return whole
}
