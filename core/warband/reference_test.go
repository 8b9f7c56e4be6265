package warband_test

import (
	"strings"
	"testing"
)

func TestTheReferenceHoldsEveryProfile(t *testing.T) {
	// 107 in the rosters; the Six and Redtail; 8 of the Faithful; 5 of the frontier.
	for game, want := range map[string]int{"splintered-lands": 107 + 7 + 8 + 5, "terrors-in-the-mists": 11} {
		equal(t, game, strings.Count(jsonOf(t, start(t, game).View().Articles()), `"id":"profile/`), want)
	}
}
