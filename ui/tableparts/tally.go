package tableparts

import (
	"strconv"

	"rangerbook/core/scenario"
	"rangerbook/core/sheet"
)

// TallyFacts itemises a game's experience, and adds up what everybody shares.
func TallyFacts(run *scenario.Runner) (facts []sheet.Fact, total int) {
	tally := run.Tally()
	for _, line := range tally {
		fact := line.Fact()
		if f := run.FigureByID(line.Figure); f != nil {
			fact.Label = f.Name + ": " + fact.Label
		}
		facts = append(facts, fact)
	}
	total = scenario.Total(tally, "")
	if total != 0 {
		facts = append(facts, sheet.Fact{Label: "In all", Value: strconv.Itoa(total) + " XP"})
	}
	return facts, total
}
