package scenario

import (
	"slices"

	"rangerbook/core/script"
)

// Outcome is how a test went. The Host rolls it; the runner takes the branch.
type Outcome struct {
	Passed bool
	Total  int
	Margin int  // by how much it missed
	Best   bool // the top band, whatever the total
}

// Conclude runs what follows from a test.
func (r *Runner) Conclude(s Step, o Outcome) {
	e := s.Effect
	s.Margin = o.Margin
	if !o.Passed {
		if e.Retry && r.Game != nil && r.Game.Used[s.Action] > 0 {
			r.Game.Used[s.Action]--
		}
		r.Perform(e.Fail, s.Context)
		return
	}
	var band []script.Effect
	for i, b := range e.Bands {
		if i == 0 || o.Best || o.Total >= b.From {
			band = b.Do
		}
	}
	r.Push(slices.Concat(r.Frames(e.Pass, s.Context), r.Frames(band, s.Context))...)
}
