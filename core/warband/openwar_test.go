package warband_test

import (
	"strings"
	"testing"

	"rangerbook/core/scenario"
	"rangerbook/core/warband/command"
)

func TestTheSecondWarbandIsOfferedTheStrengthOfTheFirst(t *testing.T) {
	g := splintered(t, "open-war")
	equal(t, "the first's", *g.Warband().Rosters.Sides()[0].Strength, 300)
	g.Do(command.FoundBand{Name: "Setts", Side: "west", Strength: 200})
	equal(t, "the second's", *g.Warband().Rosters.Sides()[1].Strength, 200)
}

func TestNamesakesOnOpposingSidesAreToldApartWithoutNamingTheirBands(t *testing.T) {
	g := splintered(t, "open-war")
	g.Do(command.FoundBand{Name: "Setts", Side: "west"}, command.FoundBand{Name: "Holts", Side: "east"})
	g.enlist("setts", "ogre", 2)
	g.enlist("holts", "ogre", 1)
	g.Do(command.BeginBattle{})
	g.plan("west", "setts", "probe", 3, 3)
	g.plan("east", "holts", "probe", 3, 3)
	g.Do(command.Reveal{Side: "west"}, command.Reveal{Side: "east"})
	equal(t, "the figures", strings.Join(scenario.Names(g.Runner().Game.Figures), ", "), "Ogre 1 (The West), Ogre 2, Ogre 1 (The East)")
}
