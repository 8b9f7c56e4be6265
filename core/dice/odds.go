package dice

import (
	"fmt"
	"math"
)

// Odds is an exact chance: Hits of Of equally likely results.
type Odds struct {
	Hits int `json:"hits"`
	Of   int `json:"of"`
}

// Count tries every face of one die.
func Count(sides int, hit func(face int) bool) Odds {
	var odds Odds
	for face := 1; face <= sides; face++ {
		odds.Add(hit(face))
	}
	return odds
}

// Add counts one more result.
func (o *Odds) Add(hit bool) {
	o.Of++
	if hit {
		o.Hits++
	}
}

// Chance is the odds as a fraction of one.
func (o Odds) Chance() float64 {
	if o.Of == 0 {
		return 0
	}
	return float64(o.Hits) / float64(o.Of)
}

// Percent is the chance as a whole number. Only the impossible is 0, and only the certain 100.
func (o Odds) Percent() int {
	percent := int(math.Round(o.Chance() * 100))
	if o.Hits > 0 && o.Hits < o.Of {
		return max(1, min(percent, 99))
	}
	return percent
}

// String gives the Percent.
func (o Odds) String() string { return fmt.Sprintf("%d%%", o.Percent()) }
