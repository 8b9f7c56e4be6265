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

// String gives a percentage, which is exact for one or two d20s.
func (o Odds) String() string {
	return fmt.Sprintf("%g%%", math.Round(o.Chance()*10000)/100)
}
