package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"sync/atomic"
)

// What one command may use. Content that needs more is running away.
const (
	maxSteps = 10000
	maxText  = 512 << 10 // bytes told or stored
	maxHeld  = 2 << 20   // bytes of addresses, names and tags in the steps and figures that it leaves
	// Work is counted in looks at a figure or a trigger. Making a frame takes frameWork of them.
	maxWork   = 3 * maxSteps * frameWork
	frameWork = 100
)

// budget counts what a command has used. Once it is overrun, the runner makes
// no more frames and keeps no more text, and Settle refuses the command.
type budget struct {
	steps, text int
	// worked is atomic because views count too, from any goroutine, though nothing stops them.
	worked atomic.Int64
}

// step counts one step, taken with so many frames pending.
func (b *budget) step(pending int) bool {
	b.steps = max(b.steps+1, pending)
	return b.overrun() == nil
}

func (b *budget) work(amount int) bool { return b.worked.Add(int64(amount)) <= maxWork }

func (b *budget) keep(text string) bool {
	b.text += len(text)
	return b.text <= maxText
}

// Spend counts a Host's own looks at a hero or an item against the command, and refuses once it is overrun.
func (r *Runner) Spend(looks int) error {
	r.budget.work(looks)
	return r.budget.overrun()
}

// checkSize measures the texts that the state shares with its content. They
// cost nothing in memory, but are written out once for each step or figure.
func (s *State) checkSize() error {
	held := 0
	for _, f := range s.Pending {
		held += len(f.At) + len(f.Action) + len(f.Figure) + len(f.Actor)
	}
	for _, f := range cmp.Or(s.Game, &Game{}).Figures {
		held += len(f.ID) + len(f.Name) + len(f.Tags)
		for _, tag := range f.Tags {
			held += len(tag)
		}
	}
	if held > maxHeld {
		return fmt.Errorf("this scenario's figures and steps would fill more than %d MB", maxHeld>>20)
	}
	return nil
}

func (b *budget) overrun() error {
	switch {
	case b.steps > maxSteps || !b.work(0):
		return errors.New("this scenario's effects run on without end")
	case b.text > maxText:
		return fmt.Errorf("this scenario's effects write more than %d kB of text in one step", maxText>>10)
	}
	return nil
}
