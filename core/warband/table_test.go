package warband_test

import (
	"fmt"
	"math"
	"testing"

	"rangerbook/core/campaign/campaigntest"
	"rangerbook/core/geom"
	"rangerbook/core/sheet"
	"rangerbook/core/slice"
	"rangerbook/core/table"
	"rangerbook/core/warband/command"
	"rangerbook/core/warband/roster"
)

func (g game) paste(band, list string) {
	g.t.Helper()
	g.Do(command.FoundBand{Name: band}, command.PasteModels{Band: band, Text: list})
}

func (g game) rollOn() {
	g.t.Helper()
	for p := g.Runner().Prompt(); p != nil; p = g.Runner().Prompt() {
		g.Do(table.Answer{Frame: p.Frame, Auto: p.CanAuto(), Choice: slice.Find(p.Options, func(o sheet.Option) bool { return o.Label == "No" }).ID})
	}
}

func TestACountMakesNumberedModelsWhereThereAreNoGroups(t *testing.T) {
	g := start(t, "lost-colossus")
	g.paste("Gulls", "2 Divers 7 2 0 10 2 10\nAda, Heritor\nCrewman x2, Crew")
	names := slice.Map(g.band("gulls").Models, func(m roster.ModelState) string { return m.Name + " " + m.Role })
	equal(t, "models", fmt.Sprint(names), "[Divers 1 crewman Divers 2 crewman Ada heritor Crewman 1 crewman Crewman 2 crewman]")
	g.Refused(command.PasteModels{Band: "gulls", Text: "2 x Bo, Warden"}, "has its Warden already")
	g.Refused(command.PasteModels{Band: "gulls", Text: "999999 x Bo, Crew"}, "line 1")
}

func TestOutOnACreatureAsksWhoseCrewKilledIt(t *testing.T) {
	g := start(t, "lost-colossus")
	g.paste("Gulls", "Ada, Heritor")
	g.paste("Terns", "Bo, Heritor")
	g.Do(command.BeginBattle{Scenario: "deaths-garden"})
	g.rollOn()
	g.Do(g.Warband().Tabletop().Piece("mantrap-1").Tile().Exits[0].Command)
	equal(t, "the question", g.Runner().Prompt().Title, "Whose crew killed Mantrap 1?")
}

func TestLikeHenchmenAreOfferedOnceWhereOneIsPicked(t *testing.T) {
	g := start(t, "terrors-in-the-mists")
	g.paste("Reds", "Otto, Leader\n3 Lads")
	g.paste("Blues", "Ulla, Leader\n2 Lads")
	g.Do(command.BeginBattle{})
	g.rollOn()
	g.Do(command.TakeOut{Figure: "lads#3"})
	equal(t, "the news", g.Lines[len(g.Lines)-1].Text, "Lads 3 (Reds) is out of action.")
	equal(t, "its tile", g.Warband().Tabletop().Piece("lads#3").Fate(), "Out of action")

	const want = "[Otto (Reds) One of Lads (Reds) Ulla (Blues) One of Lads (Blues)]"
	spot := slice.Find(g.Warband().Tabletop().Things, func(thing sheet.Thing) bool { return thing.ID == "spot" })
	equal(t, "who can spot", fmt.Sprint(slice.Map(spot.Tries(), func(a sheet.Action) string { return a.Label })), want)
	g.Do(table.AddEnemies{Profile: "giant"}, table.ChangeHealth{Figure: "giant-1", By: -1})
	options := g.View().Prompt().Options
	equal(t, "who can wound", fmt.Sprint(slice.Map(options, func(o sheet.Option) string { return o.Label })), want)
	equal(t, "the one who stands for them", options[1].ID, "lads#2")
}

func TestALossInTheSplinteredLandsIsToldInItsOwnWords(t *testing.T) {
	g := splintered(t, "the-flowering")
	g.enlist("riixs-band", "fox-warrior", 2)
	g.Do(command.BeginBattle{})
	g.plan("flowering", "riixs-band", "probe", 3)
	g.plan("faithful", "braces-band", "probe", 3)
	g.Do(command.Reveal{Side: "flowering"})
	equal(t, "its rules at the table", sheet.Names(g.Warband().Tabletop().Piece("fox-warrior-1").Tile().Passives), "Forester, Scout, Stealth")
	for i, want := range []string{"Killed: Fox Warrior 1 is killed.", "Fled: Fox Warrior 2 flees."} {
		id := fmt.Sprint("fox-warrior-", i+1)
		g.Do(g.Warband().Tabletop().Piece(id).Tile().Exits[i].Command)
		equal(t, id, g.Warband().Tabletop().Piece(id).Fate()+": "+g.Lines[len(g.Lines)-1].Text, want)
	}
}

// Half of all directions lead straight off the edge, so about one model in ten stays by the way out.
func TestTheScatterLeadsMostOfTheBandInland(t *testing.T) {
	var stayed, all int
	for seed := range uint32(20) {
		g := game{campaigntest.Start(t, "lost-in-the-fog", seed), t}
		g.paste("Castaways", "Erenthal\n9 x Pip")
		g.Do(command.BeginBattle{}, command.RollScatter{})
		for _, s := range slice.Filter(g.Warband().Brief("lost-in-the-fog").Diagram.Shapes, func(s geom.Shape) bool { return s.Kind == geom.ShapeAlly }) {
			if all++; math.Hypot(s.X-18, s.Y-36) <= 1 {
				stayed++
			}
		}
	}
	if all != 200 || stayed > all/5 {
		t.Errorf("%d of %d stayed", stayed, all)
	}
}

func TestACasualtyShowsNoConditionUntilItIsPutBack(t *testing.T) {
	g := mists(t)
	shown := func() string {
		piece := g.Warband().Tabletop().Piece("pia")
		return fmt.Sprint(len(piece.Conditions), len(piece.Card().Conditions))
	}
	g.Do(table.SetStatus{Figure: "pia", Status: "running"}, command.TakeOut{Figure: "pia"})
	equal(t, "out of action", shown(), "0 0")
	g.Put(sheet.OnTable, "pia")
	equal(t, "put back", shown(), "1 1")
}
