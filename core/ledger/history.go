package ledger

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"rangerbook/core/sheet"
)

// History lists the steps of a line that are numbered above from and up to to.
// Those of the Present line that are numbered above Position are undone.
func (l *Ledger) History(branch, from, to int) ([]ListedStep, error) {
	return l.shelf.store.History(l.ID(), branch, from, to)
}

// Branches lists the lines that have been set aside, the oldest first.
func (l *Ledger) Branches() ([]Branch, error) { return l.shelf.store.Branches(l.ID()) }

// Game is where a game begins in the history.
type Game struct {
	Number int
	Title  string
	Step   int // 0 if the history does not go back so far
}

// Games lists the games begun on the present line, those undone included.
func (l *Ledger) Games() (games []Game, err error) {
	heads, err := l.shelf.store.Journal(l.ID(), 0, math.MaxInt, []sheet.LineKind{sheet.LineChapter})
	if err != nil {
		return nil, err
	}
	reports, err := l.reportsAt(l.Steps())
	for i, chapter := range sheet.NewChronicle(LinesOf(heads), reports).Chapters[:len(heads)] {
		games = append(games, Game{chapter.Number, chapter.Title, heads[i].Step})
	}
	return games, err
}

// LatestBranch rises whenever steps are set aside, to the ID of their branch.
func (l *Ledger) LatestBranch() int { return l.head.Branch }

// Undo takes back the last step and names it.
func (l *Ledger) Undo() (label string, err error) {
	if l.Position() == 0 {
		return "", ErrNoUndo
	}
	label = l.UndoLabel()
	return label, l.GoTo(l.Position() - 1)
}

// Redo brings back the last undone step and names it.
func (l *Ledger) Redo() (label string, err error) {
	if l.Position() == l.Steps() {
		return "", ErrNoRedo
	}
	label = l.RedoLabel()
	return label, l.GoTo(l.Position() + 1)
}

// GoTo undoes or redoes until position steps are done. If another window has
// played meanwhile it only catches up, rather than undo steps never seen here.
func (l *Ledger) GoTo(position int) error {
	if position < 0 || position > l.Steps() {
		return fmt.Errorf("the history runs from step 0 to step %d", l.Steps())
	}
	if position == l.Position() {
		return nil
	}
	return l.upToDate(l.move(position, nil))
}

// BringBack makes a branch the present line and goes to its last step. The
// steps that it displaces are set aside in their turn.
func (l *Ledger) BringBack(id int) error {
	branches, err := l.Branches()
	if err != nil {
		return err
	}
	// The way there passes through every branch that this one grows from.
	var way []Branch
	for next := id; next != Present || way == nil; next = way[0].Parent {
		i := slices.IndexFunc(branches, func(b Branch) bool { return b.ID == next })
		if i < 0 {
			return l.upToDate(fmt.Errorf("there is no set-aside line %d", next))
		}
		way = slices.Insert(way, 0, branches[i])
		branches = slices.Delete(branches, i, i+1)
	}
	return l.upToDate(l.move(way[len(way)-1].Last, way))
}

// upToDate blames a failure on another window, if one has played meanwhile.
func (l *Ledger) upToDate(err error) error {
	if err == nil {
		return nil
	}
	if changed, _ := l.Refresh(); changed {
		return fmt.Errorf("%w; it is now up to date here, so look and try again", ErrStale)
	}
	return err
}

func (l *Ledger) move(position int, way []Branch) error {
	patches, err := l.patchesTo(position, way)
	if err != nil {
		return err
	}
	state, err := ApplyPatches(l.head.State, patches)
	if err != nil {
		return ErrDamagedStep
	}
	next, err := l.shelf.bind(state, l.shelf.packsOf(l.ID()), l.campaign.State.Packs)
	if errors.Is(err, ErrDamaged) {
		return ErrDamagedStep
	} else if err != nil {
		return err
	}
	head, err := l.shelf.store.Move(l.head, state, position, way...)
	if err != nil {
		return err
	}
	l.head, l.campaign = head, next
	return nil
}

// patchesTo follows each line as far as the fork of the next, and the last to the position.
func (l *Ledger) patchesTo(position int, way []Branch) (all [][]byte, err error) {
	line, from := Present, l.Position()
	for _, next := range append(slices.Clip(way), Branch{Fork: position}) {
		patches, err := l.shelf.store.Patches(l.ID(), line, from, next.Fork)
		if err != nil {
			return nil, err
		}
		if len(patches) != max(next.Fork-from, from-next.Fork) {
			return nil, ErrDamagedStep
		}
		all, line, from = append(all, patches...), next.ID, next.Fork
	}
	return all, nil
}
