package tableparts

import (
	"strconv"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// TallyFacts itemises a game's experience, and adds up what everybody shares.
func TallyFacts(run *scenario.Runner) (facts []sheet.Fact, total int) {
	facts, total = run.TallyFacts(), scenario.Total(run.Tally(), "")
	if total != 0 {
		facts = append(facts, sheet.Fact{Label: "In all", Value: strconv.Itoa(total) + " XP"})
	}
	return facts, total
}
