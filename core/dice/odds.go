package dice

import (
	"cmp"
	"fmt"
	"math"

	"rangerbook/core/slice"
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

// Shares gives outcomes that exclude each other, and leave none out, as percents that add up to 100.
// Whichever has gained or lost most by rounding makes up the difference. But chances that round
// alike must read alike, so the sum may then be 1 out.
func Shares(outcomes ...Odds) []int {
	percents, over := make([]int, len(outcomes)), -100
	for i, o := range outcomes {
		percents[i] = o.Percent()
		over += percents[i]
	}
	for over != 0 {
		step, furthest, most := cmp.Compare(over, 0), -1, -1.0
		for i, o := range outcomes {
			off := float64(step*(percents[i]*o.Of-100*o.Hits)) / float64(o.Of)
			if o.Hits > 0 && off >= most && percents[i]-step > 0 {
				furthest, most = i, off
			}
		}
		if furthest < 0 || slice.Count(percents, percents[furthest]) > 1 {
			break
		}
		percents[furthest] -= step
		over -= step
	}
	return percents
}
