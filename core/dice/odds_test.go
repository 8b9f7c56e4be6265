package dice_test

import (
	"testing"

	"rangerbook/core/dice"
)

func TestOddsAreWholePercentsThatNeverPromiseTooMuch(t *testing.T) {
	for hits, want := range map[int]string{0: "0%", 1: "1%", 199: "50%", 210: "53%", 399: "99%", 400: "100%"} {
		if got := (dice.Odds{Hits: hits, Of: 400}).String(); got != want {
			t.Errorf("%d of 400 is %s, want %s", hits, got, want)
		}
	}
}
