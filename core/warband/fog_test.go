package warband_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/geom"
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
	g.Try("search-a", "pip", "against 4=0")
	g.Try("search-a", "pip", "against 4=1", "Awareness at difficulty 3=Failed")
	g.Refused(table.Attempt{Action: "pile", Figure: "pip"}, "cannot do that")
	g.Try("pile", "moss", "Passed")
	g.Try("search-b", "pip", "against 4=1")
	equal(t, "found twice", g.Told("comes only once"), true)
	g.Try("search-a", "pip", "against 5=2", "Awareness at difficulty 3=Passed")
	g.Try("search-a", "bruin", "against 6=3", "Fortitude at difficulty 4=Passed")
	g.Refused(table.Attempt{Action: "squeeze", Figure: "bruin"}, "cannot do that")
	g.Try("squeeze", "pip")
	g.Try("search-b", "tansy", "against 4=7", "Fortitude at difficulty 4=Passed")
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
	g.Try("search-c", "pip", "1", "Passed")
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

func (g game) row(figure string) sheet.GridRow {
	rows := g.View().Table().Grid.Rows
	return rows[slices.IndexFunc(rows, func(r sheet.GridRow) bool { return r.Figure == figure })]
}

func TestTheGridTakesAnOutcomeInOneStepAndRemembersItsModifiers(t *testing.T) {
	g := start(t, "lost-in-the-fog")
	g.found("Castaways", "Erenthal leader", "Pip smaller")
	g.Do(command.EditModel{Model: "pip", Stats: map[string]int{"fortitude": 8}}, command.BeginBattle{})
	g.Refused(command.GiveOutcome{Figure: "pip", Outcome: 1}, "first settle")
	g.Answer("2 3 4")
	g.Do(g.row("pip").Modifiers[0].Command, g.row("pip").Modifiers[1].Command)
	equal(t, "in a ruin, by a friend", g.row("pip").Roll, "d8 +2")
	g.Do(g.row("pip").Outcomes[0].Command)
	equal(t, "the journal", g.Told("Pip: Fortitude +2 against 3. Disastrous roll."), true)
	equal(t, "who is left", g.View().Table().Advice, "Yet to act: Erenthal.")
	g.Refused(command.GiveOutcome{Figure: "pip", Outcome: 3}, "has tested in this turn")
	g.Refused(command.GiveOutcome{Figure: "erenthal", Outcome: 5}, "from 1 to 4")
	g.Refused(command.SetModifier{Figure: "pip", Modifier: 4}, "no modifier 4")
	g.Refused(command.GiveOutcome{Figure: "mist-ghast-1", Outcome: 1}, "takes no such test")

	g.Do(command.GiveOutcome{Figure: "erenthal", Outcome: 2}, command.EndTurnAndRoll{})
	equal(t, "a question is left", g.Runner().Prompt() != nil, false)
	equal(t, "with The Fear, next turn", g.row("pip").Roll+" "+g.row("pip").Why, "d8 +1 The Fear -1")
	equal(t, "with nothing entered", g.row("erenthal").Roll, "+0")
	g.Do(command.GiveOutcome{Figure: "pip", Outcome: 3})
	equal(t, "Pip's conditions", len(g.Figure("pip").Statuses), 0)
	g.Try("over-the-edge", "erenthal")
	equal(t, "Erenthal", g.Figure("erenthal").Place, sheet.Dead)
}

func TestASearchStillTakesAnOutcomeByItsID(t *testing.T) {
	g := fog(t)
	g.Try("search-a", "pip")
	g.Refused(table.Answer{Frame: g.Runner().Prompt().Frame, Choice: "6"}, "from 1 to 5")
	g.Do(table.Answer{Frame: g.Runner().Prompt().Frame, Choice: "3"})
	equal(t, "the margin", g.Told("Beat it by 2."), true)
}

func TestTheScatterKeepsToTheBooksDistancesAndToTheTable(t *testing.T) {
	for seed := range uint32(25) {
		g := game{campaigntest.Start(t, "lost-in-the-fog", seed), t}
		g.found("Castaways", "Erenthal leader", "Pip smaller", "Moss smaller")
		g.Do(command.BeginBattle{}, command.RollScatter{})
		g.Refused(command.RollScatter{}, "has been rolled")
		kinds := map[geom.ShapeKind]int{}
		for _, s := range g.Warband().Brief("lost-in-the-fog").Diagram.Shapes {
			kinds[s.Kind]++
			equal(t, s.Label+" is on the table", min(s.X-s.W/2, s.Y-s.H/2) >= 0 && max(s.X+s.W/2, s.Y+s.H/2) <= 36, true)
			if s.Kind == geom.ShapeBuilding { // a D8 from its quarter's centre, to the nearest inch
				equal(t, s.Label+" is near", math.Hypot(math.Mod(s.X, 18)-9, math.Mod(s.Y, 18)-9) < 8.75, true)
			}
		}
		equal(t, "ruins, models and ghasts", [3]int{kinds[geom.ShapeBuilding], kinds[geom.ShapeAlly], kinds[geom.ShapeEnemy]}, [3]int{4, 3, 4})
		g.Do(command.TakeOut{Figure: "mist-ghast-2"})
		equal(t, "the next ghast has a place", strings.Contains(g.Lines[len(g.Lines)-1].Text, "from the left"), true)
	}
}
