package rangers_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/play"
	"rangerbook/core/sheet"
	"rangerbook/core/table"
)

func (n party) stages() string {
	names, current := n.Rangers().Aftermath.Steps.Stages()
	names[current] = "[" + names[current] + "]"
	return strings.Join(names, ", ")
}

func TestAScenariosOwnBusinessIsAStepAfterTheSurvivalRolls(t *testing.T) {
	n := newParty(t)
	n.enter("the-deserted-village")
	n.Do(table.Attempt{Action: "clue", Figure: "Mira"})
	n.Answer("Clue marker=14")
	n.Do(table.ChangeHealth{Figure: "Tam", By: -20}, table.EndGame{})
	n.Answer(sheet.EndNow)
	is(t, "during the roll", n.stages(), "[Survival], Loose ends, Recovery, Experience, Treasure, Reorganise")
	n.Answer("Tam survive=20")
	is(t, "while the herbs are shared", n.stages(), "Survival, [Loose ends], Recovery, Experience, Treasure, Reorganise")

	n = newParty(t)
	n.record(play.Record{GameChoice: play.GameChoice{Scenario: "the-deserted-village"}, Downed: []string{"Tam"}})
	is(t, "on paper", n.stages(), "[Survival], Recovery, Experience, Treasure, Reorganise")
}

func TestASurvivorIsDownOnlyUntilHeHasRecovered(t *testing.T) {
	n := newParty(t)
	standing := func() string { return n.View().Table().Piece(n.hero("Tam").ID).Card().Standing }
	n.record(play.Record{Downed: []string{"Tam"}, Tokens: tallies{"Mira": 1}})
	is(t, "before his roll", standing(), "Down")
	n.Answer("Tam survive=20")
	is(t, "the step", strings.Contains(n.stages(), "[Treasure]"), true)
	is(t, "after it", standing(), "")
}
