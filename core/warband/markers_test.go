package warband_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
)

// skulking has three ogres probe against four rats, both at their normal strength.
func skulking(t *testing.T, strength int) game {
	g := splintered(t, "open-war")
	g.Do(command.FoundBand{Name: "Brutes", Side: "west", Strength: strength}, command.FoundBand{Name: "Vermin", Side: "east"})
	g.enlist("brutes", "ogre", 3)
	g.enlist("vermin", "rat-warrior", 4)
	g.Do(command.BeginBattle{})
	g.plan("west", "brutes", "probe", 3, 3)
	g.plan("east", "vermin", "search-and-destroy", 3, 3)
	return g
}

// hiding is the number of the first marker with a name in a side's key. A dummy has none.
func (g game) hiding(side, name string) int {
	return 1 + slices.IndexFunc(g.Warband().Battle.Secrets(side).Key.Markers, func(m sheet.Marker) bool { return m.Name == name })
}

func TestBothSidesHaveTheMarkersThatSuitTheLargerStrength(t *testing.T) {
	for strength, count := range map[int]int{300: 25, 500: 40} {
		for _, side := range skulking(t, strength).View().Table().Markers {
			equal(t, side.Side, len(side.Markers), count)
		}
	}
}

func TestAMarkerIsDeclaredAndRevealedWithoutTheRestOfItsForce(t *testing.T) {
	g := skulking(t, 300)
	g.Do(command.SwapMarkers{Side: "west", Marker: g.hiding("west", "Ogre 2"), With: 7})
	g.Refused(command.DealMarkers{Side: "west", Count: 2}, "from 3 to")
	g.Refused(command.DeclareMarker{Side: "west", Marker: 26}, "from 1 to 25")
	dummy := g.hiding("west", "")
	g.Do(command.DeclareMarker{Side: "west", Marker: dummy}, command.DeclareMarker{Side: "west", Marker: 7})
	equal(t, "a real one says what it is", strings.Contains(jsonOf(t, g.View().Table())+jsonOf(t, g.View().Recent()), "Ogre"), false)
	g.Refused(command.RevealMarker{Side: "west", Marker: dummy}, "no longer on the table")
	g.Refused(command.DealMarkers{Side: "west"}, "the key is fixed")
	g.Do(command.RevealMarker{Side: "west", Marker: 7})
	equal(t, "the journal", g.Told("The West: marker 7 is Ogre 2."), true)
	equal(t, "figures", len(g.View().Table().Figures), 1)
	equal(t, "the strength", g.Warband().Battle.Parties()[0].Strength, "")
}

func TestLossesAndExitsMarkedWhileSealedAreScored(t *testing.T) {
	g := skulking(t, 300)
	g.Do(command.RevealMarker{Side: "west", Marker: g.hiding("west", "Ogre 1"), To: sheet.Down})
	equal(t, "the last known figure ends the game", g.Runner().Prompt() != nil, false)
	g.Do(command.ExitMarker{Side: "west", Marker: g.hiding("west", "Ogre 3")}, command.ExitMarker{Side: "west", Marker: g.hiding("west", "")})
	g.Do(command.RevealMarker{Side: "west", Marker: g.hiding("west", "Ogre 2")}, table.MoveFigure{Figure: "ogre-2", To: sheet.Gone})
	g.debrief("still a marker=ogre-3")
	equal(t, "an unseen exit", g.vp("brutes"), 2)
	equal(t, "a swept table, and 51 points killed", g.vp("vermin"), 10+2)
}

func TestWhatEverybodySeesIsTheSameWhateverTheKey(t *testing.T) {
	g := skulking(t, 300)
	seen := jsonOf(t, g.View().Table())
	rapid.Check(t, func(rt *rapid.T) {
		number := rapid.IntRange(1, 25)
		g.Do(command.SwapMarkers{Side: "east", Marker: number.Draw(rt, "one"), With: number.Draw(rt, "other")}, command.DealMarkers{Side: "west"})
		equal(t, "the table", jsonOf(t, g.View().Table()), seen)
		equal(t, "a rat has a marker", g.hiding("east", "Rat Warrior 4") > 0, true)
		for _, name := range []string{"Ogre 1", "Ogre 2", "Ogre 3"} {
			equal(t, name+" has a marker", g.hiding("west", name) > 0, true)
		}
	})
}
