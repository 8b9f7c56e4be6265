// Package budget stops content that runs away.
package budget

import (
	"errors"
	"fmt"
	"sync/atomic"
)

// What one command may use. Content that needs more is running away.
const (
	MaxSteps = 10000
	MaxText  = 512 << 10 // bytes told or stored
	// Work is counted in looks at a figure or a trigger. Making a frame takes FrameWork of them.
	maxWork   = 3 * MaxSteps * FrameWork
	FrameWork = 100
)

// Budget counts what a command has used. Once it is overrun, the runner makes
// no more frames and keeps no more text, and Settle refuses the command.
type Budget struct {
	steps, text int
	// worked is atomic because views count too, from any goroutine, though nothing stops them.
	worked atomic.Int64
}

// Step counts one step, taken with so many frames pending.
func (b *Budget) Step(pending int) bool {
	b.steps = max(b.steps+1, pending)
	return b.Overrun() == nil
}

// Work counts so many looks, and reports whether they are within the budget.
func (b *Budget) Work(amount int) bool { return b.worked.Add(int64(amount)) <= maxWork }

// Keep counts text that is told or stored, and reports whether it is within the budget.
func (b *Budget) Keep(text string) bool {
	b.text += len(text)
	return b.text <= MaxText
}

// Overrun says what has been used up, if anything.
func (b *Budget) Overrun() error {
	switch {
	case b.steps > MaxSteps || !b.Work(0):
		return errors.New("this scenario's effects run on without end")
	case b.text > MaxText:
		return fmt.Errorf("this scenario's effects write more than %d kB of text in one step", MaxText>>10)
	}
	return nil
}
