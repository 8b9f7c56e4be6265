package journal

import (
	"slices"

	"rangerbook/core/ledger"
)

// place is a step on the present line or on a branch.
type place struct{ branch, step int }

// era is a game with all that follows it up to the next, or what came before the first.
type era struct {
	ledger.Game
	last int // step
}

// row is a step, or else the heading of an era or of a branch.
type row struct {
	place
	depth int
	era   *era
	aside *ledger.Branch
}

// heading names a row that can be unfolded: a branch by its ID, and an era by its first step.
func (r row) heading() place {
	if r.era != nil {
		return place{ledger.Present, r.era.Step}
	}
	return place{branch: r.aside.ID}
}

// tree arranges a history, the latest first, with each branch just above the step that it grows from.
type tree struct {
	eras     []era
	branches map[int]ledger.Branch
	forks    map[place][]ledger.Branch
}

func newTree(games []ledger.Game, branches []ledger.Branch, steps int) tree {
	t := tree{branches: map[int]ledger.Branch{}, forks: map[place][]ledger.Branch{}}
	for _, game := range slices.Backward(append([]ledger.Game{{Title: "The beginning"}}, games...)) {
		if game.Step <= steps {
			t.eras = append(t.eras, era{game, steps})
			steps = game.Step - 1
		}
	}
	for _, b := range slices.Backward(branches) {
		t.branches[b.ID] = b
		t.forks[place{b.Parent, b.Fork}] = append(t.forks[place{b.Parent, b.Fork}], b)
	}
	return t
}

// rows lists the headings, and what is under those that are unfolded.
func (t tree) rows(unfolded map[place]bool) (rows []row) {
	var list func(line, first, last, depth int)
	list = func(line, first, last, depth int) {
		for step := last; step >= first; step-- {
			for _, b := range t.forks[place{line, step}] {
				head := row{place: place{b.ID, b.Last}, depth: depth, aside: &b}
				if rows = append(rows, head); unfolded[head.heading()] {
					list(b.ID, b.Fork+1, b.Last, depth+1)
				}
			}
			rows = append(rows, row{place: place{line, step}, depth: depth})
		}
	}
	for i, e := range t.eras {
		head := row{place: place{ledger.Present, e.last}, era: &t.eras[i]}
		if rows = append(rows, head); unfolded[head.heading()] {
			list(ledger.Present, e.Step, e.last, 1)
		}
	}
	return rows
}

// eraOf is the heading over a step of the present line.
func (t tree) eraOf(step int) place {
	i := slices.IndexFunc(t.eras, func(e era) bool { return e.Step <= step })
	return place{ledger.Present, t.eras[i].Step}
}

// within counts the branches that grow from some steps of a line, and from those branches in turn.
func (t tree) within(line, first, last int) (count int) {
	for step := first; step <= last; step++ {
		for _, b := range t.forks[place{line, step}] {
			count += 1 + t.within(b.ID, b.Fork+1, b.Last)
		}
	}
	return count
}

// root is the step of the present line at which the way to a branch leaves it.
func (t tree) root(b ledger.Branch) int {
	if parent, nested := t.branches[b.Parent]; nested {
		return t.root(parent)
	}
	return b.Fork
}
