package rangers_test

import (
	"strings"
	"testing"

	"rangerbook/core/rangers/internal/rangerstest"
	"rangerbook/core/rangers/play"
	"rangerbook/core/table"
)

func TestADownedHeroDropsHisTokenAndEndingWarnsOfIt(t *testing.T) {
	n := newParty(t)
	n.face("zombie")
	n.Do(play.CarryToken{Figure: "Tam"})
	n.Refused(play.CarryToken{Figure: "Tam"}, "only one")
	n.Do(table.ChangeHealth{Figure: "Tam", By: -99}, table.EndGame{})
	rangerstest.Same(t, "Tam has it", n.Figure("Tam").Token, false)
	rangerstest.Same(t, "the warning", strings.HasSuffix(n.Runner().Prompt().Text, "1 token lies on the table."), true)
}

func TestTheHealthiestEnemyActsFirst(t *testing.T) {
	n := newParty(t)
	n.face("giant-rat", "ogre", "troll")
	n.Do(table.ChangeHealth{Figure: "troll-1", By: -10})
	var order []string
	for _, f := range n.Rangers().Roster.Figures.ActivationOrder() {
		order = append(order, f.ID)
	}
	rangerstest.Same(t, "the order", strings.Join(order, " "), "ogre-1 troll-1 giant-rat-1")
}

func TestANegativeNumberOfEnemiesIsRefused(t *testing.T) {
	n := newParty(t)
	n.Refused(play.Begin{GameChoice: play.GameChoice{Title: "A walk"}, Enemies: map[string]int{"zombie": -1}}, "A number of enemies")
	n.face("zombie")
	n.Refused(table.AddEnemies{Profile: "zombie", Count: -1}, "1 enemy or more")
}
