package rescue

import (
	"slices"

	"rangerbook/core/ledger"
)

// match pairs the steps of a backup with their places in the damaged history.
// It never guesses: a step that cannot be shown to fill a gap joins the tree
// beside the gap, as a line set aside.
type match struct {
	ours, backup *remains
	twins        map[*step]*step // ours, by the backup's
	taken        map[*step]bool  // of ours
}

// fillHistory completes a history from a backup's, and gives our step for each of the backup's.
func (c *remains) fillHistory(backup *remains) map[*step]*step {
	m := match{c, backup, map[*step]*step{}, map[*step]bool{}}
	m.pair(c.root, backup.root)
	m.pairByMarks()
	m.placeTheRest()
	return m.twins
}

func (m match) pair(ours, theirs *step) {
	m.twins[theirs], m.taken[ours] = ours, true
	ours.fillFrom(theirs)
}

// pairByMarks uses the steps that both can read. A step is played only once, on
// one past, so finding it in both proves all that came before it.
func (m match) pairByMarks() {
	marked := map[mark][]*step{}
	for theirs := range m.backup.root.all() {
		marked[theirs.mark()] = append(marked[theirs.mark()], theirs)
	}
	for ours := range m.ours.root.all() {
		if !ours.labelled() {
			continue
		}
		for _, theirs := range marked[ours.mark()] {
			m.pairWithPast(ours, theirs)
		}
	}
}

// pairWithPast pairs two steps and those before them, unless any of them differ.
func (m match) pairWithPast(ours, theirs *step) {
	a, b := ours, theirs
	for ; m.twins[b] != a; a, b = a.parent, b.parent {
		if m.twins[b] != nil || m.taken[a] || !a.agrees(b) {
			return
		}
	}
	for ; ours != a; ours, theirs = ours.parent, theirs.parent {
		m.pair(ours, theirs)
	}
}

func (m match) placeTheRest() {
	sameLines, lastRead := m.sameLines(), 0
	for _, s := range m.ours.root.line() {
		if s.labelled() {
			lastRead = s.number
		}
	}
	for theirs := range m.backup.root.all() {
		if m.twins[theirs] != nil {
			continue
		}
		parent := m.twins[theirs.parent]
		gaps := slices.DeleteFunc(slices.Clone(parent.children), func(s *step) bool { return m.taken[s] || !s.agrees(theirs) })
		onItsLine := slices.IndexFunc(gaps, func(s *step) bool { return s.branch == theirs.branch })
		// With no state and no later step, there is nothing for the backup's to be at odds with.
		open := !m.ours.hasHead && theirs.branch == ledger.Present && theirs.number > lastRead
		switch {
		case onItsLine >= 0 && (sameLines || open):
			m.pair(gaps[onItsLine], theirs)
		case len(gaps) == 1 && m.onlyCandidate(theirs):
			m.pair(gaps[0], theirs)
		default:
			m.pair(parent.grow(theirs.branch), theirs)
		}
	}
}

// onlyCandidate reports that a step must be somewhere in our tree, and has no rival for a gap.
func (m match) onlyCandidate(theirs *step) bool {
	rival := func(s *step) bool { return s != theirs && m.twins[s] == nil }
	return m.ours.keepsAll && m.backup.keepsAll && !slices.ContainsFunc(theirs.parent.children, rival)
}

// sameLines reports that no step has been replaced or set aside since the backup.
func (m match) sameLines() bool {
	if m.ours.keepsAll && m.backup.keepsAll && slices.Equal(m.ours.branches, m.backup.branches) {
		return true
	}
	now, then := m.ours.head, m.backup.head
	if !m.ours.hasHead || now.Revision == then.Revision {
		return m.ours.hasHead
	}
	// Every write raises the revision. If each was a step forward, and there was
	// nothing ahead to jump to, none was an undo.
	for s := range m.backup.root.all() {
		if s.number > then.Position {
			return false
		}
	}
	return now.Revision-then.Revision == int64(now.Position-then.Position)
}

// attachLoose joins each loose line to the tree where only one place is
// possible, and counts the steps of those that have none.
func (c *remains) attachLoose() (lost int) {
	for _, first := range c.loose {
		line := first.line()
		parent, known := c.placeFor(line)
		if known == len(line) {
			continue
		} else if parent == nil {
			lost += len(line)
			continue
		}
		parent.adopt(line[known])
	}
	return lost
}

// placeFor finds the step that a loose line carries on from, and how many of its steps the tree has already.
func (c *remains) placeFor(line []*step) (parent *step, known int) {
	var forks []*step
	for s := range c.root.all() {
		switch i := s.number - line[0].number; {
		case i == -1:
			forks = append(forks, s)
		case i >= 0 && i < len(line) && s.labelled() && s.mark() == line[i].mark() && s.agrees(line[i]):
			parent, known = s, i+1
		}
	}
	if parent == nil && len(forks) == 1 {
		parent = forks[0]
	}
	return parent, known
}
