package warband_test

import (
	"strings"
	"testing"

	"rangerbook/core/sheet"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
)

func fog(t *testing.T) game {
	g := start(t, "lost-in-the-fog")
	g.found("Castaways", "Erenthal leader", "Pip smaller", "Moss smaller", "Bruin larger", "Tansy smaller")
	g.Do(command.BeginBattle{})
	g.Answer("Visibility=2 3 4")
	return g
}

func TestTheFortitudeTestAddsItsModifiersAndHasFourOutcomes(t *testing.T) {
	g := fog(t)
	equal(t, "3D6", g.lasting(`Visibility 9"`), true)
	g.Try("activate", "pip", "Inside a ruin,A friend", "Fortitude +2 against 3=Disastrous")
	g.Try("activate", "pip", "An enemy", "Fortitude -2 against 3=Fail", "Still on the table")
	equal(t, "conditions", jsonOf(t, g.Figure("pip").Statuses), `[{"id":"lost-and-alone"}]`)
	g.Try("activate", "pip", "", "Fortitude against 3=Success")
	equal(t, "conditions once found", len(g.Figure("pip").Statuses), 0)
	g.Try("activate", "moss", "", "Perfect")
	g.Try("activate", "bruin", "", "Fail", "Over the edge")
	equal(t, "Bruin", g.Figure("bruin").Place, sheet.Dead)
}

func TestThereAreAlwaysFourMistGhasts(t *testing.T) {
	g := fog(t)
	g.Put(sheet.Down, "mist-ghast-1", "mist-ghast-5")
	equal(t, "ghasts", g.creatures("mist-ghast"), 4)
}

func TestEachFindComesOnceAndMakesItsRuinHarder(t *testing.T) {
	g := fog(t)
	g.Try("search-a", "pip", "against 4=Did not")
	g.Try("search-a", "pip", "against 4=Beat it by 1", "Awareness at difficulty 3=Failed")
	g.Refused(table.Attempt{Action: "pile", Figure: "pip"}, "cannot do that")
	g.Try("pile", "moss", "Passed")
	g.Try("search-b", "pip", "against 4=Beat it by 1")
	equal(t, "found twice", g.Told("comes only once"), true)
	g.Try("search-a", "pip", "against 5=Beat it by 2", "Awareness at difficulty 3=Passed")
	g.Try("search-a", "bruin", "against 6=Beat it by 3", "Fortitude at difficulty 4=Passed")
	g.Refused(table.Attempt{Action: "squeeze", Figure: "bruin"}, "cannot do that")
	g.Try("squeeze", "pip")
	g.Try("search-b", "tansy", "against 4=Beat it by 4", "Fortitude at difficulty 4=Passed")
	g.Try("escape", "pip")
	g.Try("fog-lifts", "")
	g.debrief()
	g.ending("fog lifted")
	for model, xp := range map[string]int{"pip": 2 + 1 + 2*2, "moss": 2 + 2, "tansy": 2 + 2, "bruin": 2, "erenthal": 2} {
		equal(t, model, g.model(model).XP, xp)
	}
	equal(t, "finds", strings.Join(g.Reports[0].Finds, "; "),
		"Moss: Star-brooch; Pip: Warren Percy Prophecy; Pip: Arcane Tome; Erenthal: King's Signet Ring")
	for range 3 {
		g.Do(command.SpendItem{Model: "pip", Item: "arcane-tome"})
	}
	g.Refused(command.SpendItem{Model: "pip", Item: "arcane-tome"}, "no uses left")
}

func TestFindsStayOutOfTheReferenceUntilFound(t *testing.T) {
	g := fog(t)
	equal(t, "before", strings.Contains(jsonOf(t, g.View().Articles()), "brooch"), false)
	g.Try("search-c", "pip", "Beat it by 1", "Passed")
	equal(t, "after", strings.Contains(jsonOf(t, g.View().Articles()), "brooch"), true)
}

func TestTheGameEndsWhenHalfTheBandHasEscaped(t *testing.T) {
	g := fog(t)
	g.Try("escape", "pip")
	g.Try("escape", "moss")
	equal(t, "two of five end it", g.Runner().Prompt() != nil, false)
	equal(t, "re-rolls", g.lasting("beach: 2"), true)
	g.Try("escape", "tansy")
	equal(t, "three of five", g.Runner().Prompt().Text, "Half the band has escaped.")
	g.debrief()
	g.ending("found the beach")
}

func TestTheGameEndsWhenNobodyIsLeft(t *testing.T) {
	g := fog(t)
	g.Put(sheet.Down, "erenthal", "pip", "moss", "bruin", "tansy")
	g.debrief("lost for good=pip")
	g.ending("closed over")
	equal(t, "survivors", len(g.band("castaways").Models), 4)
}

func TestABandsNotesAreOnItsRoster(t *testing.T) {
	g := fog(t)
	g.Do(command.EditBand{Band: "castaways", Notes: new("12 pennies")})
	equal(t, "in the text", strings.Contains(g.Warband().Bands()[0].Text(), "Notes: 12 pennies"), true)
}
