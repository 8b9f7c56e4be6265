package play

import (
	"strconv"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// TallyFacts itemises a game's experience. What one ranger alone earned follows the shared total.
func TallyFacts(run *scenario.Runner) (facts []sheet.Fact, total int) {
	var personal []sheet.Fact
	lines := run.Tally().Lines()
	for i, fact := range run.Tally().Facts() {
		if lines[i].Side == "" {
			facts = append(facts, fact)
		} else {
			personal = append(personal, fact)
		}
	}
	if total = scenario.Total(lines, ""); total != 0 {
		label := "In all"
		if len(personal) > 0 {
			label = "Shared by all"
		}
		facts = append(facts, sheet.Fact{Label: label, Value: strconv.Itoa(total) + " XP"})
	}
	return append(facts, personal...), total
}
