package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rangerbook/core/text"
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
	var band []Effect
	for i, b := range e.Bands {
		if i == 0 || o.Best || o.Total >= b.From {
			band = b.Do
		}
	}
	r.Push(slices.Concat(r.Frames(e.Pass, s.Context), r.Frames(band, s.Context))...)
}

// TestName writes a test as players say it: "Pick Lock 8+ or Strength 15+".
func (e *Effect) TestName() string {
	var ways []string
	for _, id := range slices.Sorted(maps.Keys(e.Test)) {
		ways = append(ways, fmt.Sprintf("%s %d+", text.Title(id), e.Test[id]))
	}
	return strings.Join(ways, " or ")
}
